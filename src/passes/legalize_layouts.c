/* Gives each block a packing that OpenGL has, with every byte where the source put it. Members are put in the
 * order of their offsets; where the target cannot state an offset, unused members fill the gaps. A block that
 * neither std140 nor std430 can describe is refused. */
#include "core/layout.h"
#include "passes/rewrite.h"

#include <stdlib.h>

enum { WORD = 4, ROW = 16 };

typedef struct Placed {
    uint32_t index, offset;
} Placed;

typedef struct Arranger {
    Module *module;
    InterfaceNames names;
    VEC(Member) members;
} Arranger;

static bool is_laid_out_alike(const Type *type, Layout a, Layout b)
{
    if (type->kind == TYPE_MATRIX)
        return layout_matrix_stride(type, a) == layout_matrix_stride(type, b);
    if (type->kind == TYPE_ARRAY)
        return (type->length == 1 || layout_array_stride(type, a) == layout_array_stride(type, b)) &&
               (a.packing == b.packing || is_laid_out_alike(type->element, a, b));
    for (uint32_t i = 0, a_end = 0, b_end = 0;
         type->kind == TYPE_STRUCT && a.packing != b.packing && i < type->length; i++)
        if (layout_next_offset(type, i, a, &a_end) != layout_next_offset(type, i, b, &b_end) ||
            !is_laid_out_alike(type_part(type, i), a, b))
            return false;
    return true;
}

/* Whether --specialize has given an array in it another length than the block has room for. */
static bool is_resized(const Type *type)
{
    if (type->kind == TYPE_ARRAY)
        return type->length != type->reserved_length || is_resized(type->element);
    for (uint32_t i = 0; type->kind == TYPE_STRUCT && type->holds & HOLDS_ARRAY && i < type->length; i++)
        if (is_resized(type_part(type, i)))
            return true;
    return false;
}

static int compare_offsets(const void *a, const void *b)
{
    const Placed *left = a, *right = b;
    if (left->offset != right->offset)
        return left->offset < right->offset ? -1 : 1;
    return left->index < right->index ? -1 : 1;
}

static Placed *in_memory_order(Arena *arena, const Type *block)
{
    Placed *order = NEW_ARRAY(arena, Placed, block->length);
    for (uint32_t i = 0, end = 0; i < block->length; i++)
        order[i] = (Placed){i, layout_next_offset(block, i, (Layout){0}, &end)};
    qsort(order, block->length, sizeof *order, compare_offsets);
    return order;
}

/* The first member that the packing cannot describe, or NULL. `*has_gaps`: whether any needs its offset. */
static const Member *find_misfit(const Type *block, const Placed *order, Packing packing, bool *has_gaps)
{
    uint64_t end = 0;
    *has_gaps = false;
    for (uint32_t i = 0; i < block->length; i++) {
        const Member *member = &block->record->members[order[i].index];
        const Type *type = member->type;
        Layout written = layout_of_member(block, order[i].index, (Layout){0}),
               layout = {packing, written.row_major};
        Extent extent = layout_extent(type, layout);
        bool may_resize = i + 1 == block->length && type->kind == TYPE_ARRAY;
        if (order[i].offset < end || order[i].offset % extent.alignment ||
            !is_laid_out_alike(type, written, layout) || is_resized(may_resize ? type->element : type))
            return member;
        *has_gaps |= order[i].offset != round_up(end, extent.alignment) || order[i].index != i;
        end = (uint64_t)order[i].offset + extent.size;
    }
    return NULL;
}

static void add_member(Arranger *a, Member member, uint32_t offset)
{
    set_decoration(&member.decorations, DECO_OFFSET, offset);
    vec_push(a->module->arena, &a->members, member);
}

static void add_padding(Arranger *a, const Type *block, uint32_t start, uint32_t end)
{
    Module *module = a->module;
    while (start < end) {
        uint32_t rows = start % ROW ? 0 : (end - start) / ROW;
        const Type *type = type_vector(SCALAR_F32, rows ? ROW / WORD : 1);
        const char *name = joined_name(module, &a->names, block->record->name,
                                       format_string(module->arena, "padding%u", start));
        add_member(a, (Member){name, rows > 1 ? type_array(module->pool, type, rows) : type}, start);
        start += rows ? rows * ROW : WORD;
    }
}

/* The global's `data` becomes the new index of each member. */
static void rearrange(Arranger *a, Inst *global, const Placed *order, Packing packing, bool pads)
{
    Pool *pool = a->module->pool;
    const Type *block = type_without_arrays(global->type);
    uint32_t *indices = global->data = NEW_ARRAY(pool->arena, uint32_t, block->length);
    memset(&a->members, 0, sizeof a->members);
    for (uint32_t i = 0, end = 0; i < block->length; i++) {
        const Member *member = &block->record->members[order[i].index];
        Extent extent =
            layout_extent(member->type, (Layout){packing, member->decorations.flags & IS_ROW_MAJOR});
        if (pads && order[i].offset != round_up(end, extent.alignment))
            add_padding(a, block, (uint32_t)round_up(end, WORD), order[i].offset);
        indices[order[i].index] = a->members.count;
        add_member(a, *member, order[i].offset);
        end = order[i].offset + extent.size;
    }
    Type *type = type_struct_like(pool, block, a->members.items, a->members.count);
    type->record->packing = packing;
    global->type = type_arrays_like(pool, global->type, type);
}

static void legalize_block(Arranger *a, const Target *target, Inst *global)
{
    const Type *block = type_without_arrays(global->type);
    const Placed *order = in_memory_order(a->module->arena, block);
    bool is_buffer = global->global->storage == STORAGE_BUFFER, has_gaps;
    Packing packing = is_buffer && block->record->packing != PACKING_STD140 ? PACKING_STD430 : PACKING_STD140;
    const Member *misfit = find_misfit(block, order, packing, &has_gaps);
    if (misfit)
        diag_error(a->module->context, misfit->loc ? misfit->loc : global->loc, DIAG_INEXPRESSIBLE,
                   "the layout of '%s' in block '%s' is not one that %s can give it, and no version of "
                   "OpenGL has another",
                   misfit->name, block->record->name, is_buffer ? "std140 or std430" : "std140");
    else if (has_gaps || packing != block->record->packing)
        rearrange(a, global, order, packing, !target_has(target, HAS_MEMBER_OFFSETS));
}

static void renumber(void *module, Inst *inst)
{
    const Inst *root = inst->op == OP_ACCESS ? inst->args[0] : NULL;
    if (!root || root->op != OP_GLOBAL || !root->data)
        return;
    uint32_t position = 1;
    for (const Type *type = root->type; type->kind == TYPE_ARRAY; type = type->element)
        position++;
    const uint32_t *indices = root->data;
    if (position < inst->arg_count)
        inst->args[position] =
            ir_integer(module, TYPE_OF_INT, indices[inst->args[position]->constant->bits[0]]);
}

bool pass_legalize_layouts(Module *module, Job *job)
{
    Arranger arranger = {module};
    bool changed = false;
    vec_each (i, &module->globals) {
        Inst *inst = module->globals.items[i];
        inst->data = NULL;
        if (inst->global->storage == STORAGE_UNIFORM || inst->global->storage == STORAGE_BUFFER)
            legalize_block(&arranger, &job->target, inst);
        changed |= inst->data != NULL;
    }
    if (changed)
        ir_visit_module(module, renumber, module);
    return changed;
}
