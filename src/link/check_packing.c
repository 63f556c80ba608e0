/* WebGL refuses a program unless its uniforms and its varyings fit their grids of four-component rows when
 * they are packed as GLSL ES 1.00 describes (Appendix A, 7), and unless it has room for its attributes. */
#include "core/layout.h"
#include "link/compare.h"

#include <stdlib.h>

/* A rectangle of the grid. */
typedef struct Piece {
    uint32_t width, height, order;
    const Variable *variable;
} Piece;

typedef struct Packer {
    Arena *arena;
    uint32_t rows;
    VEC(Piece) pieces;
    const Variable *too_large;
} Packer;

/* Each member of each struct is a variable of its own. */
static void add_pieces(Packer *packer, const Variable *variable, const Type *type, uint64_t count)
{
    if (packer->too_large || !(type->holds & (SCALARS_INTEGER | SCALARS_FLOAT | SCALARS_BOOL)))
        return;
    if (type->kind == TYPE_ARRAY && !(type->holds & HOLDS_STRUCT)) {
        add_pieces(packer, variable, type->element, saturate_u32(count * type->length));
    } else if (type_is_aggregate(type)) {
        for (uint32_t i = 0; i < type->length && !packer->too_large; i++)
            add_pieces(packer, variable, type_part(type, i), 1);
    } else if (packer->pieces.count / 4 >= packer->rows) {
        packer->too_large = variable;
    } else {
        /* GLSL ES 3.00, 11: a matrix is as large as its greater side, and a mat2 takes two whole rows. */
        uint32_t side = MAX(type->rows, type->columns), is_matrix = type->kind == TYPE_MATRIX;
        vec_push(packer->arena, &packer->pieces,
                 (Piece){is_matrix && side == 2 ? 4 : side, saturate_u32(count * (is_matrix ? side : 1)),
                         packer->pieces.count, variable});
    }
}

static int compare_pieces(const void *a, const void *b)
{
    const Piece *left = a, *right = b;
    if (left->width != right->width)
        return left->width > right->width ? -1 : 1;
    if (left->height != right->height)
        return left->height > right->height ? -1 : 1;
    return left->order < right->order ? -1 : 1;
}

/* The free rows of each column stay together, so their number says all. */
static bool place(uint32_t free_rows[4], const Piece *piece)
{
    uint32_t column = piece->width == 2 && free_rows[0] < piece->height ? 2 : 0;
    for (uint32_t i = 1; piece->width == 1 && i < 4; i++)
        if (free_rows[i] >= piece->height &&
            (free_rows[column] < piece->height || free_rows[i] < free_rows[column]))
            column = i;
    if (free_rows[column] < piece->height)
        return false;
    for (uint32_t i = 0; i < piece->width; i++)
        free_rows[column + i] -= piece->height;
    return true;
}

static void check_grid(const Linker *linker, const Unit *unit, Storage storage, uint32_t rows,
                       const char *what)
{
    Packer packer = {linker->arena, rows};
    vec_each (i, &unit->interface) {
        const Variable *variable = unit->interface.items[i];
        if (variable->storage == storage && variable->is_used && !variable->decorations.builtin)
            add_pieces(&packer, variable, variable->type, 1);
    }
    if (packer.pieces.count)
        qsort(packer.pieces.items, packer.pieces.count, sizeof(Piece), compare_pieces);
    uint32_t free_rows[] = {rows, rows, rows, rows};
    for (uint32_t i = 0; i < packer.pieces.count && !packer.too_large; i++)
        if (!place(free_rows, &packer.pieces.items[i]))
            packer.too_large = packer.pieces.items[i].variable;
    if (packer.too_large)
        diag_error(linker->context, packer.too_large->loc, DIAG_WEBGL,
                   "'%s' does not fit: the %s of the %s stage must pack into %u vectors",
                   packer.too_large->name, what, stage_info[unit->execution.stage].description, rows);
}

static void check_attributes(const Linker *linker, const Unit *unit)
{
    uint64_t count = 0;
    vec_each (i, &unit->interface) {
        const Variable *variable = unit->interface.items[i];
        if (variable->storage != STORAGE_INPUT || !variable->is_used || variable->decorations.builtin)
            continue;
        count += layout_location_count(variable->type);
        if (count > unit->attribute_count) {
            diag_error(linker->context, variable->loc, DIAG_WEBGL,
                       "'%s' does not fit: there are only %u attributes", variable->name,
                       unit->attribute_count);
            return;
        }
    }
}

void check_packing(const Linker *linker, const Unit *unit)
{
    check_grid(linker, unit, STORAGE_LOOSE, unit->uniform_vectors, "uniforms");
    if (unit->execution.stage == SHALE_STAGE_VERTEX)
        check_attributes(linker, unit);
    else
        check_grid(linker, unit, STORAGE_INPUT, unit->varying_vectors, "varyings");
}
