/* Fits HLSL's layouts to OpenGL's, with every byte where the source put it. A member that std140, or in a
 * storage block std430, cannot describe becomes an array of words under its name, in which its parts are
 * found by their offsets. Members that share a 16-byte row with it in a uniform block go there too. Needs
 * structs to be loaded and stored only member by member, as the HLSL front end does. */
#include "core/layout.h"
#include "passes/rewrite.h"

#include <stdlib.h>

enum { WORD = 4, ROW = 16, BY_COLUMNS = 1, BY_ROWS = 2 };

/* What becomes one member. */
typedef struct Span {
    uint32_t member; /* The first. */
    uint32_t holds, majors;
    uint64_t start, end;
    bool is_words;
} Span;

/* A global's `data`. */
typedef struct Plan {
    const Type *old, *block;
    uint32_t *indices; /* Of the new member that holds each old one. */
    Span *spans;
} Plan;

static bool fits(const Type *type, Layout written, Packing packing, uint32_t *majors)
{
    Layout layout = {packing, written.row_major};
    if (type->kind == TYPE_MATRIX) {
        *majors |= written.row_major ? BY_ROWS : BY_COLUMNS;
        return layout_matrix_stride(type, written) == layout_matrix_stride(type, layout);
    }
    if (type->kind == TYPE_ARRAY)
        return (type->length == 1 ||
                layout_array_stride(type, written) == layout_array_stride(type, layout)) &&
               fits(type->element, written, packing, majors);
    uint64_t end = 0;
    for (uint32_t i = 0, written_end = 0; type->kind == TYPE_STRUCT && i < type->length; i++) {
        Extent extent = layout_extent(type_part(type, i), layout_of_member(type, i, layout));
        end = round_up(end, extent.alignment);
        if (end != layout_next_offset(type, i, written, &written_end) ||
            !fits(type_part(type, i), layout_of_member(type, i, written), packing, majors))
            return false;
        end += extent.size;
    }
    return true;
}

static Span span_of(const Type *block, uint32_t index, Packing packing)
{
    const Type *type = type_part(block, index);
    Layout written = layout_of_member(block, index, (Layout){0});
    Extent extent = layout_extent(type, (Layout){packing, written.row_major});
    Span span = {index, type->holds, .start = block->record->members[index].decorations.values[DECO_OFFSET]};
    span.is_words = span.start % extent.alignment || !fits(type, written, packing, &span.majors) ||
                    span.majors == (BY_COLUMNS | BY_ROWS);
    span.end = span.start + (span.is_words ? layout_extent(type, written) : extent).size;
    return span;
}

static int compare_starts(const void *a, const void *b)
{
    const Span *left = a, *right = b;
    if (left->start != right->start)
        return left->start < right->start ? -1 : 1;
    return left->member < right->member ? -1 : 1;
}

/* Gives how many there are. */
static uint32_t find_spans(const Plan *plan, Packing packing)
{
    uint32_t count = 0, unit = packing == PACKING_STD140 ? ROW : WORD;
    Span *spans = plan->spans;
    for (uint32_t i = 0; i < plan->old->length; i++)
        spans[i] = span_of(plan->old, i, packing);
    qsort(spans, plan->old->length, sizeof *spans, compare_starts);
    for (uint32_t i = 0; i < plan->old->length; i++) {
        Span span = spans[i];
        for (;; count--) {
            if (span.is_words) {
                span.start -= span.start % unit;
                span.end = round_up(span.end, unit);
            }
            if (!count || spans[count - 1].end <= span.start)
                break;
            const Span *last = &spans[count - 1];
            span = (Span){last->member, last->holds | span.holds, 0,
                          last->start,  MAX(last->end, span.end), true};
        }
        spans[count++] = span;
    }
    return count;
}

static uint32_t span_at(const Span *spans, uint32_t count, uint32_t offset)
{
    uint32_t first = 0;
    while (count > 1) {
        uint32_t half = count / 2;
        first += spans[first + half].start <= offset ? half : 0;
        count -= half;
    }
    return first;
}

static Member member_for(Module *module, const Plan *plan, const Span *span, Packing packing)
{
    Member member = plan->old->record->members[span->member];
    member.decorations.flags |= span->majors == BY_ROWS ? IS_ROW_MAJOR : 0;
    if (!span->is_words)
        return member;
    if (span->holds & SCALARS_16_BIT)
        diag_fatal(module->context, member.loc, DIAG_INEXPRESSIBLE,
                   "OpenGL has no layout like that of '%s', with its 16-bit types", member.name);
    uint32_t scalars = span->holds & ((1u << SCALAR_COUNT) - 1),
             unit = packing == PACKING_STD140 ? ROW : WORD;
    Scalar scalar = scalars == 1 << SCALAR_F32                     ? SCALAR_F32
                    : scalars & (1 << SCALAR_U32 | SCALARS_64_BIT) ? SCALAR_U32
                                                                   : SCALAR_I32;
    member.type = type_array(module->pool, type_vector(scalar, unit / WORD),
                             (uint32_t)(span->end - span->start) / unit);
    member.initializer = NULL;
    member.decorations.flags &= ~(uint32_t)IS_ROW_MAJOR;
    set_decoration(&member.decorations, DECO_OFFSET, (uint32_t)span->start);
    return member;
}

static Plan *plan_block(Module *module, Inst *global)
{
    const Type *old = type_without_arrays(global->type);
    Packing packing = global->global->storage == STORAGE_BUFFER ? PACKING_STD430 : PACKING_STD140;
    Plan *plan = NEW(module->arena, Plan);
    Type *block = type_struct(module->pool, old->record->name);
    *plan = (Plan){old, block, NEW_ARRAY(module->arena, uint32_t, old->length),
                   NEW_ARRAY(module->arena, Span, old->length)};
    uint32_t count = find_spans(plan, packing);
    Member *members = NEW_ARRAY(module->arena, Member, count);
    for (uint32_t i = 0; i < count; i++)
        members[i] = member_for(module, plan, &plan->spans[i], packing);
    for (uint32_t i = 0; i < old->length; i++)
        plan->indices[i] =
            span_at(plan->spans, count, old->record->members[i].decorations.values[DECO_OFFSET]);
    block->record->is_block = true;
    block->record->packing = packing;
    type_set_members(block, members, count);
    global->type = type_arrays_like(module->pool, global->type, block);
    return plan;
}

/* A place among words. */
typedef struct Cursor {
    Inst *root, *path[2]; /* To the array. */
    uint32_t path_length;
    const Type *type;
    Layout layout;
    Inst *offset; /* In words, or NULL; `bytes` more. */
    uint32_t bytes, component_stride;
} Cursor;

static Inst *with_number(Builder *builder, Op op, Inst *left, uint32_t right)
{
    if (right == (op == OP_MUL || op == OP_DIV) && op != OP_AND)
        return left;
    return ir_binary(builder, op, TYPE_OF_UINT, left, ir_integer(builder->module, TYPE_OF_UINT, right));
}

static Cursor step(Builder *builder, Cursor at, Inst *index)
{
    const Type *type = at.type;
    uint32_t size = scalar_bits(type->scalar) / 8, stride = at.component_stride ? at.component_stride : size;
    at.type = ir_indexed_type(type, index);
    if (type->kind == TYPE_STRUCT) {
        uint32_t member = (uint32_t)index->constant->bits[0];
        at.bytes += type->record->members[member].decorations.values[DECO_OFFSET];
        at.layout = layout_of_member(type, member, at.layout);
        return at;
    }
    if (type->kind == TYPE_ARRAY) {
        stride = layout_array_stride(type, at.layout);
    } else if (type->kind == TYPE_MATRIX) {
        uint32_t line = layout_matrix_stride(type, at.layout);
        stride = at.layout.row_major ? size : line;
        at.component_stride = at.layout.row_major ? line : size;
    }
    if (ir_known(index)) {
        at.bytes += (uint32_t)index->constant->bits[0] * stride;
        return at;
    }
    index = with_number(builder, OP_MUL, ir_convert(builder, TYPE_OF_UINT, index), stride / WORD);
    at.offset = at.offset ? ir_binary(builder, OP_ADD, TYPE_OF_UINT, at.offset, index) : index;
    return at;
}

static Inst *word_at(Builder *builder, const Cursor *at, uint32_t extra)
{
    uint32_t words = at->bytes / WORD + extra;
    Inst *index = at->offset ? with_number(builder, OP_ADD, at->offset, words)
                             : ir_integer(builder->module, TYPE_OF_UINT, words);
    Inst *path[4] = {at->path[0], at->path[1]};
    bool has_rows = at->root->global->storage == STORAGE_UNIFORM;
    path[at->path_length] = has_rows ? with_number(builder, OP_SHR, index, 2) : index;
    path[at->path_length + 1] = has_rows ? with_number(builder, OP_AND, index, 3) : NULL;
    return ir_access(builder, at->root, path, at->path_length + 1 + has_rows);
}

static Inst *retyped(Builder *builder, const Type *type, Inst *value)
{
    /* GLSL only joins and splits unsigned words as an unsigned number. */
    if (type->scalar == SCALAR_I64 || value->type->scalar == SCALAR_I64)
        value = ir_unary(builder, OP_BITCAST, type_scalar(SCALAR_U64), value);
    bool is_bool = type == TYPE_OF_BOOL || value->type == TYPE_OF_BOOL;
    return value->type == type ? value : ir_unary(builder, is_bool ? OP_CONVERT : OP_BITCAST, type, value);
}

static Inst *move_scalar(Builder *builder, const Cursor *at, Inst *value)
{
    uint32_t count = at->type->holds & SCALARS_64_BIT ? 2 : 1;
    Inst *words[2] = {word_at(builder, at, 0)};
    if (count > 1)
        words[1] = word_at(builder, at, 1);
    const Type *bits = type_vector(words[0]->type->scalar, count);
    value = value ? retyped(builder, bits, value) : NULL;
    for (uint32_t i = 0; i < count; i++)
        words[i] = value ? ir_store(builder, words[i], ir_swizzle(builder, value, i, 1))
                         : ir_load(builder, words[i]);
    return value ? NULL
                 : retyped(builder, at->type,
                           count > 1 ? ir_build(builder, OP_CONSTRUCT, bits, words, 2, 0) : words[0]);
}

/* Stores the value, or without one loads. */
static Inst *move(Builder *builder, Cursor at, Inst *value)
{
    if (at.type->kind == TYPE_SCALAR)
        return move_scalar(builder, &at, value);
    Inst **parts = NEW_ARRAY(builder->module->arena, Inst *, at.type->length);
    for (uint32_t i = 0; i < at.type->length; i++) {
        Cursor part = step(builder, at, ir_integer(builder->module, TYPE_OF_INT, i));
        parts[i] = move(builder, part, value ? ir_extract(builder, value, i) : NULL);
    }
    return value ? NULL : ir_build(builder, OP_CONSTRUCT, at.type, parts, at.type->length, 0);
}

static Inst *rewrite_atomic(Builder *builder, const Cursor *at, Inst *inst)
{
    Inst *args[3] = {word_at(builder, at, 0)};
    const Type *word = args[0]->type;
    if (inst->type->holds & SCALARS_64_BIT ||
        (word != inst->type && (inst->op == OP_ATOMIC_MIN || inst->op == OP_ATOMIC_MAX)))
        diag_fatal(builder->module->context, inst->loc, DIAG_INEXPRESSIBLE,
                   "OpenGL has no layout like this buffer's, and cannot do this operation on its words");
    for (uint32_t i = 1; i < inst->arg_count; i++)
        args[i] = retyped(builder, word, inst->args[i]);
    return retyped(builder, inst->type,
                   ir_build(builder, inst->op, word, args, inst->arg_count, inst->immediate));
}

/* Where an access names the member. */
static uint32_t member_position(const Inst *access)
{
    return access->args[0]->type->kind == TYPE_ARRAY ? 2 : 1;
}

static const Plan *plan_of(const Inst *place)
{
    const Inst *root = place->op == OP_ACCESS ? place->args[0] : NULL;
    return root && root->op == OP_GLOBAL && member_position(place) < place->arg_count ? root->data : NULL;
}

static Inst *rewrite_use(Builder *builder, Inst *inst, const Plan *plan)
{
    Inst *access = inst->args[0];
    uint32_t position = member_position(access),
             index = plan->indices[access->args[position]->constant->bits[0]];
    Cursor at = {access->args[0],
                 {access->args[1]},
                 position,
                 plan->old,
                 .bytes = 0 - (uint32_t)plan->spans[index].start};
    at.path[position - 1] = ir_integer(builder->module, TYPE_OF_INT, index);
    builder->flags |= access->flags & INST_NONUNIFORM;
    for (uint32_t i = position; i < access->arg_count; i++)
        at = step(builder, at, access->args[i]);
    if (inst->op == OP_LOAD || inst->op == OP_STORE)
        return move(builder, at, inst->op == OP_STORE ? inst->args[1] : NULL);
    if (inst->op != OP_ARRAY_LENGTH)
        return rewrite_atomic(builder, &at, inst);
    Inst *words = ir_unary(builder, OP_ARRAY_LENGTH, TYPE_OF_UINT,
                           ir_access(builder, at.root, at.path, at.path_length));
    return with_number(builder, OP_DIV, words, layout_array_stride(at.type, at.layout) / WORD);
}

/* An access that leads among words is dropped, and its `mark` set. */
static Inst *rewrite(void *user, Builder *builder, Inst *inst)
{
    (void)user;
    const Plan *plan = plan_of(inst);
    if (plan) {
        Inst **member = &inst->args[member_position(inst)];
        uint32_t index = plan->indices[(*member)->constant->bits[0]];
        inst->mark = plan->spans[index].is_words;
        if (!inst->mark)
            *member = ir_integer(builder->module, TYPE_OF_INT, index);
        return inst->mark ? NULL : inst;
    }
    plan = op_is(inst->op, OP_ON_PLACE) ? plan_of(inst->args[0]) : NULL;
    return plan && inst->args[0]->mark ? rewrite_use(builder, inst, plan) : inst;
}

bool pass_expose_words(Module *module, Job *job)
{
    (void)job;
    bool changed = false;
    vec_each (i, &module->globals) {
        Inst *inst = module->globals.items[i];
        Storage storage = inst->global->storage;
        inst->data =
            storage == STORAGE_UNIFORM || storage == STORAGE_BUFFER ? plan_block(module, inst) : NULL;
        changed |= inst->data != NULL;
    }
    if (changed)
        rewrite_module(module, rewrite, NULL);
    return changed;
}
