/* Finds swizzles, splats and masked assignments again, by tracing each component to where it came from. */
#include "back/glsl/writer.h"

Lane source_lane(Raiser *r, Inst *value, uint32_t index)
{
    for (;;) {
        bool is_only_use = value->op != OP_CONSTANT && note_of(value)->uses <= 1;
        if (ir_known(value) && value->type->kind == TYPE_VECTOR)
            return (Lane){ir_constant(r->module, constant_part(r->module->pool, value->constant, index))};
        if (value->op == OP_SHUFFLE || (value->op == OP_EXTRACT && value->args[0]->type->kind == TYPE_VECTOR))
            return (Lane){value->args[0], shuffle_lane(value->immediate, index)};
        if (!is_only_use || (value->op != OP_CONSTRUCT && value->op != OP_SPLAT))
            return (Lane){value, index};
        Inst *const *part = value->args;
        index = value->op == OP_SPLAT ? 0 : index;
        for (; index >= (*part)->type->rows; part++)
            index -= (*part)->type->rows;
        if ((*part)->op == OP_CONSTRUCT)
            return (Lane){*part, index};
        value = *part;
    }
}

/* How many of the lanes, from the first on, one swizzle gives. */
static uint32_t run_length(const Lane *lanes, uint32_t count)
{
    uint32_t length = 1;
    while (length < count && lanes[length].source == lanes->source &&
           lanes->source->type->kind == TYPE_VECTOR)
        length++;
    return length;
}

static Inst *swizzle(Raiser *r, const Lane *lanes, uint32_t count)
{
    Inst *source = lanes->source;
    uint32_t immediate = 0;
    for (uint32_t i = 0; i < count; i++)
        immediate |= lanes[i].index << 4 * i;
    if (count == source->type->rows && immediate == (IDENTITY_LANES & ((1u << 4 * count) - 1)))
        return source;
    return raise_new(r, count == 1 ? OP_EXTRACT : OP_SHUFFLE, type_vector(source->type->scalar, count),
                     &source, 1, immediate);
}

Inst *gather_lanes(Raiser *r, const Lane *lanes, uint32_t count)
{
    const Type *type = type_vector(lanes->source->type->scalar, count);
    Inst *parts[4];
    uint32_t part_count = 0;
    bool repeats = true;
    for (uint32_t i = 0, length; i < count; i += length) {
        length = run_length(lanes + i, count - i);
        parts[part_count] = swizzle(r, lanes + i, length);
        repeats &= parts[part_count++] == parts[0] && length == 1;
    }
    Inst *known = part_count == 1 ? parts[0] : ir_fold(r->module, OP_CONSTRUCT, type, parts, part_count, 0);
    return known ? known
                 : raise_new(r, repeats ? OP_SPLAT : OP_CONSTRUCT, type, parts, repeats ? 1 : part_count, 0);
}

static bool is_same_place(const Inst *a, const Inst *b, uint32_t ignored)
{
    if (a->op != OP_ACCESS || b->op != OP_ACCESS || a->arg_count != b->arg_count)
        return a == b;
    return memcmp(a->args, b->args, (a->arg_count - ignored) * sizeof(Inst *)) == 0;
}

bool is_written_back(const Raiser *r, const Inst *inst, const Inst *value)
{
    const Inst *store = inst->next;
    if (store->op != OP_STORE || store->args[1] != inst || note_of(inst)->uses != 1 || value->op != OP_LOAD)
        return false;
    const Inst *root = ir_root(value->args[0]);
    return note_of(value)->at == r->clock && (root->op != OP_LOCAL || root->name) &&
           is_same_place(value->args[0], store->args[0], 0);
}

static bool is_variable(const Inst *value)
{
    return value->op == OP_RESULT || value->op == OP_INSERT ||
           (value->op == OP_PARAM && note_of(value)->region);
}

/* A shuffle that leaves some components of one operand where they are can assign the others. */
static Inst *raise_update(Raiser *r, Inst *shuffle, uint32_t side)
{
    Inst *base = shuffle->args[side];
    Lane lanes[4];
    uint32_t mask = 0, count = 0, changes = 0;
    for (uint32_t i = 0; i < shuffle->type->rows; i++) {
        uint32_t lane = shuffle_lane(shuffle->immediate, i);
        changes += i && lane / 4 != shuffle_lane(shuffle->immediate, i - 1) / 4;
        if (lane / 4 == side && lane % 4 != i)
            return NULL;
    }
    /* In the order of the other operand's components, which then needs no swizzle. */
    for (uint32_t from = 0; from < 4; from++) {
        for (uint32_t i = 0; i < shuffle->type->rows; i++) {
            if (shuffle_lane(shuffle->immediate, i) == 4 * !side + from) {
                mask |= i << 4 * count;
                lanes[count++] = source_lane(r, shuffle->args[!side], from);
            }
        }
    }
    bool is_stored = is_written_back(r, shuffle, base);
    if (base->type != shuffle->type || !count || count == base->type->rows || base->op == OP_CONSTANT ||
        !(is_stored || is_variable(base) || (changes > 1 && base->op != OP_LOAD)))
        return NULL;
    Inst *args[2] = {base, gather_lanes(r, lanes, count)};
    if (!is_stored)
        return raise_new(r, OP_INSERT, base->type, args, 2, mask_immediate(mask, count));
    shuffle->next->immediate = mask_immediate(mask, count);
    return args[1];
}

static Inst *raise_shuffle(Raiser *r, Inst *inst)
{
    for (uint32_t side = 0; side < 2 && inst->args[0] != inst->args[1]; side++) {
        Inst *update = raise_update(r, inst, side);
        if (update)
            return update;
    }
    Lane lanes[4];
    for (uint32_t i = 0; i < inst->type->rows; i++) {
        uint32_t lane = shuffle_lane(inst->immediate, i);
        lanes[i] = source_lane(r, inst->args[lane / 4], lane % 4);
    }
    return gather_lanes(r, lanes, inst->type->rows);
}

/* The matrix whose upper left corner the columns are, or NULL. */
static Inst *enclosing_matrix(const Inst *construct)
{
    Inst *matrix = NULL;
    for (uint32_t i = 0; i < construct->arg_count; i++) {
        const Inst *column = construct->args[i];
        if (column->op == OP_SHUFFLE &&
            column->immediate == (IDENTITY_LANES & ((1u << 4 * column->type->rows) - 1)))
            column = column->args[0];
        if (column->op != OP_EXTRACT || column->immediate != i ||
            column->args[0]->type->kind != TYPE_MATRIX || (i && column->args[0] != matrix))
            return NULL;
        matrix = column->args[0];
    }
    return matrix;
}

static Inst *raise_construct(Raiser *r, Inst *inst)
{
    if (inst->type->kind == TYPE_MATRIX) {
        Inst *matrix = version_has(r->w, CAN_MATRIX_RESIZING) ? enclosing_matrix(inst) : NULL;
        return matrix ? raise_new(r, OP_RESIZE, inst->type, &matrix, 1, 0) : NULL;
    }
    if (inst->type->kind != TYPE_VECTOR)
        return NULL;
    Lane lanes[4];
    uint32_t count = 0;
    bool repeats = inst->arg_count == inst->type->rows;
    for (uint32_t i = 0; i < inst->arg_count; i++)
        repeats &= inst->args[i] == inst->args[0];
    if (repeats)
        return raise_new(r, OP_SPLAT, inst->type, inst->args, 1, 0);
    for (uint32_t i = 0; i < inst->arg_count; i++) {
        Inst *part = inst->args[i];
        for (uint32_t j = 0; j < part->type->rows; j++)
            lanes[count++] = part->op == OP_SPLAT ? (Lane){part, j} : source_lane(r, part, j);
    }
    return gather_lanes(r, lanes, count);
}

Inst *raise_composite(Raiser *r, Inst *inst)
{
    Inst *whole = inst->args[0], *replacement = NULL;
    if (inst->op == OP_SHUFFLE)
        replacement = raise_shuffle(r, inst);
    else if (inst->op == OP_CONSTRUCT)
        replacement = raise_construct(r, inst);
    else if (inst->op == OP_EXTRACT && whole->op == OP_CONSTRUCT && whole->type->kind == TYPE_STRUCT)
        return whole->args[inst->immediate];
    else if (inst->op == OP_INSERT && whole->type->kind == TYPE_VECTOR)
        inst->immediate = mask_immediate(inst->immediate, 1);
    /* Its uses are now those of what replaces it. */
    if (replacement && replacement->op != OP_CONSTANT)
        note_of(replacement)->uses += note_of(inst)->uses - (note_of(inst)->uses > 0);
    return replacement;
}

/* The scalar that is in every component, or NULL. */
static Inst *scalar_of(Raiser *r, Inst *value)
{
    const Constant *known = ir_known(value);
    if (value->op == OP_SPLAT)
        return value->args[0];
    if (value->op == OP_CONSTRUCT && value->type->kind == TYPE_MATRIX) {
        for (uint32_t i = 1; i < value->arg_count; i++)
            if (value->args[i] != value->args[0])
                return NULL;
        return scalar_of(r, value->args[0]);
    }
    for (uint32_t i = 1; (known || value->op == OP_SHUFFLE) && i < value->type->scalar_count; i++)
        if (known ? known->bits[i] != known->bits[0]
                  : shuffle_lane(value->immediate, i) != shuffle_lane(value->immediate, 0))
            return NULL;
    if (known)
        return ir_constant(r->module,
                           constant_numeric(r->module->pool, type_scalar(value->type->scalar), known->bits));
    return value->op == OP_SHUFFLE ? swizzle(r, &(Lane){value->args[0], shuffle_lane(value->immediate, 0)}, 1)
                                   : NULL;
}

/* Narrows the operands from `first` to `last`, or none of them. */
static bool narrow(Raiser *r, Inst *inst, uint32_t first, uint32_t last)
{
    Inst *first_scalar = scalar_of(r, inst->args[first]);
    Inst *last_scalar = first == last ? first_scalar : scalar_of(r, inst->args[last]);
    if (!first_scalar || !last_scalar)
        return false;
    inst->args[first] = first_scalar;
    inst->args[last] = last_scalar;
    return true;
}

void narrow_operands(Raiser *r, Inst *inst)
{
    if (inst->type->kind == TYPE_SCALAR || !type_is_of(inst->type, SCALARS_FLOAT | SCALARS_INTEGER))
        return;
    switch (inst->op) {
    case OP_ADD:
    case OP_SUB:
    case OP_MUL:
    case OP_DIV:
    case OP_AND:
    case OP_OR:
    case OP_XOR:
        if ((narrow(r, inst, 1, 1) || narrow(r, inst, 0, 0)) && inst->op == OP_MUL)
            inst->op = OP_SCALE;
        break;
    case OP_MOD:
    case OP_SHL:
    case OP_SHR:
    case OP_MIN:
    case OP_MAX: narrow(r, inst, 1, 1); break;
    case OP_CLAMP: narrow(r, inst, 1, 2); break;
    case OP_MIX: narrow(r, inst, 2, 2); break;
    case OP_STEP: narrow(r, inst, 0, 0); break;
    case OP_SMOOTHSTEP: narrow(r, inst, 0, 1); break;
    default: break;
    }
}

/* The vector's type, if the place is a known component of one. */
static const Type *vector_around(const Inst *place)
{
    if (place->op != OP_ACCESS || !ir_known(place->args[place->arg_count - 1]))
        return NULL;
    const Type *type = place->args[0]->type;
    for (uint32_t i = 1; i + 1 < place->arg_count; i++)
        type = ir_indexed_type(type, place->args[i]);
    return type->kind == TYPE_VECTOR ? type : NULL;
}

/* Components of memory that others can see are stored one by one. All but the last of such a run are dropped,
 * and each hands what it has gathered on to the next, in its `source` and its immediate. */
void raise_store(Raiser *r, Inst *store)
{
    Inst *place = store->args[0], *next = store->next;
    const Type *vector = vector_around(place);
    if (!vector)
        return;
    uint32_t lane = (uint32_t)place->args[place->arg_count - 1]->constant->bits[0],
             count = mask_count(store->immediate);
    uint32_t mask = (store->immediate & 0xffff) | lane << 4 * count++;
    while (next->op == OP_ACCESS || next->op == OP_EXTRACT)
        next = next->next;
    bool goes_on =
        next->op == OP_STORE && is_same_place(place, next->args[0], 1) && vector_around(next->args[0]);
    for (uint32_t i = 0; goes_on && i < count; i++)
        goes_on = shuffle_lane(mask, i) != next->args[0]->args[place->arg_count - 1]->constant->bits[0];
    if (goes_on) {
        next->immediate = mask_immediate(mask, count);
        note_of(next)->source = note_of(store);
        store->op = OP_NONE;
    } else if (count > 1) {
        Lane lanes[4];
        const Note *note = note_of(store);
        for (uint32_t i = count; i--; note = note->source)
            lanes[i] = source_lane(r, note->inst->args[1], 0);
        set_precision(store, precision_of_place(place));
        store->args[1] = gather_lanes(r, lanes, count);
        store->args[0] = place->arg_count > 2
                             ? raise_new(r, OP_ACCESS, vector, place->args, place->arg_count - 1, 0)
                             : place->args[0];
        store->immediate = mask_immediate(mask, count);
    }
}
