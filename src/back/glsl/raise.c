/* Rewrites instructions into the shapes that GLSL has syntax for; writer.h lists them. What this leaves
 * unused is dropped when the code is placed. Here a note's `uses` are those before raising, and its `at` is
 * the clock when it was kept, so that an equal clock means that nothing has been written since. */
#include "back/glsl/writer.h"
#include "ir/loop_shape.h"

enum { LARGEST_INDEX_EXPRESSION = 600 };

Note *add_note(Writer *w, Inst *inst)
{
    Note *note = inst->data = NEW(w->arena, Note);
    note->inst = inst;
    return note;
}

void add_leaf_notes(Writer *w, const InstList *leaves, Inst *region)
{
    vec_each (i, leaves) {
        Inst *leaf = leaves->items[i];
        Note *note = add_note(w, leaf);
        note->region = region;
        if (leaf->op != OP_RESULT && leaf->type->kind != TYPE_STRUCT && !(leaf->type->holds & SCALARS_BOOL))
            note->precision = (uint8_t)precision_of_flags(leaf->flags);
        tally_precision(w, leaf->type, note->precision);
    }
}

static void count_uses(void *user, Inst *inst)
{
    add_note(user, inst);
    for (uint32_t i = 0; i < inst->arg_count; i++)
        if (inst->args[i]->op != OP_CONSTANT &&
            !(i && inst->op == OP_SHUFFLE && inst->args[0] == inst->args[1]))
            note_of(inst->args[i])->uses++;
    if (op_is(inst->op, OP_REGION)) {
        add_leaf_notes(user, &inst->region->params, inst);
        add_leaf_notes(user, &inst->region->results, inst);
    }
}

/* GLSL ES 1.00, Appendix A.5: made of constants and loop indices. */
static uint16_t index_size(const Inst *inst)
{
    uint32_t size = 1;
    if (inst->op < OP_CONSTRUCT || inst->op > OP_INVERSE || inst->op == OP_INSERT ||
        inst->op == OP_INSERT_AT || inst->type->holds & HOLDS_ARRAY)
        return 0;
    for (uint32_t i = 0; i < inst->arg_count; i++) {
        const Inst *arg = inst->args[i];
        uint32_t part = arg->op == OP_CONSTANT ? 1 : note_of(arg)->index_size;
        if (!part || (size += part) > LARGEST_INDEX_EXPRESSION)
            return 0;
    }
    return (uint16_t)size;
}

static bool is_unnamed_local(const Inst *place)
{
    return place->op == OP_LOCAL && !place->name;
}

Inst *raise_keep(Raiser *r, Inst *inst)
{
    Note *note = note_of(inst);
    /* A constant that cannot be spelled as a whole is put together in a variable. */
    bool takes_parts =
        inst->op <= OP_REPEAT || inst->op == OP_STORE || inst->op == OP_CONSTRUCT || inst->op == OP_HINT;
    for (uint32_t i = 0; i < inst->arg_count && !takes_parts; i++)
        if (inst->args[i]->op == OP_CONSTANT && is_copied_in_parts(r->w, inst->args[i]->type))
            inst->args[i] = raise_copy(r, inst->args[i]);
    if (r->w->has_counted_loops)
        note->index_size = index_size(inst);
    if (r->w->is_es)
        settle_precision(r, inst);
    note->is_kept |= inst->op == OP_HINT || inst->op == OP_INSERT || inst->op == OP_INSERT_AT;
    if (inst->op == OP_LOCAL)
        note->home = r->body;
    if (inst->op == OP_STORE && ir_root(inst->args[0])->op == OP_LOCAL &&
        !note_of(ir_root(inst->args[0]))->first_use)
        note_of(ir_root(inst->args[0]))->first_use = inst;
    note->at = r->clock;
    r->clock += op_is(inst->op, OP_WRITES | OP_REGION | OP_ENDS) &&
                !(inst->op == OP_STORE && is_unnamed_local(inst->args[0]));
    ir_append(r->body, inst);
    return inst;
}

static Inst *make(Raiser *r, Op op, const Type *type, Inst *const *args, uint32_t count, uint32_t immediate)
{
    Inst *inst = ir_new(r->module, op, type, count);
    for (uint32_t i = 0; i < count; i++)
        inst->args[i] = args[i];
    inst->immediate = immediate;
    inst->loc = r->current->loc;
    inst->flags = r->current->flags;
    add_note(r->w, inst)->uses = 1;
    return inst;
}

Inst *raise_new(Raiser *r, Op op, const Type *type, Inst *const *args, uint32_t count, uint32_t immediate)
{
    return raise_keep(r, make(r, op, type, args, count, immediate));
}

Inst *raise_copy(Raiser *r, Inst *value)
{
    return raise_new(r, OP_HINT, value->type, &value, 1, 0);
}

/* Whether a function may write there directly. A variable that is only read back does not count. */
static bool is_plain_destination(const Inst *place)
{
    Storage storage = ir_storage(place);
    return (storage == STORAGE_LOCAL || storage == STORAGE_PRIVATE || storage == STORAGE_OUTPUT) &&
           !is_unnamed_local(ir_root(place));
}

/* The place that `value`, which has no other use, is stored in at once; or NULL. */
static Inst *destination_of(const Inst *value)
{
    const Inst *store = value->next;
    bool is_stored = store->op == OP_STORE && store->args[1] == value && note_of(value)->uses == 1;
    return is_stored && is_plain_destination(store->args[0]) ? store->args[0] : NULL;
}

/* Lowering copies an output through a temporary, which GLSL does itself (4.60, 6.1.1). */
static void raise_call(Raiser *r, Inst *call)
{
    Inst *load = call->next;
    for (uint32_t i = 0; i < call->arg_count; i++) {
        Inst *temporary = call->args[i];
        if (!op_is(temporary->op, OP_PLACE) || temporary->type->holds & HOLDS_OPAQUE)
            continue;
        Note *note = note_of(temporary);
        bool is_fresh = temporary->op == OP_LOCAL && note->home == r->body;
        Inst *copy_in = is_fresh ? note->first_use : NULL;
        note_of(call->callee->params.items[i])->is_read |= !is_fresh || copy_in;
        if (is_fresh)
            note->first_use = copy_in ? copy_in : call;

        Inst *place = is_fresh && !temporary->name && load->op == OP_LOAD && load->args[0] == temporary
                          ? destination_of(load)
                          : NULL;
        const Inst *given =
            copy_in && copy_in->op == OP_STORE && copy_in->args[0] == temporary ? copy_in->args[1] : NULL;
        bool passes_in =
            given && given->op == OP_LOAD && given->args[0] == place && note_of(given)->at == r->clock;
        if (!place || note->uses != 2u + passes_in)
            continue;
        call->args[i] = place;
        if (place->op == OP_LOCAL && !note_of(place)->first_use)
            note_of(place)->first_use = call;
        if (passes_in)
            copy_in->op = OP_NONE;
        load->op = load->next->op = OP_NONE;
        load = load->next->next;
    }
}

static Inst *output_for(Raiser *r, Inst *inst, uint32_t part)
{
    Inst *extract = inst->next;
    bool is_part = extract->op == OP_EXTRACT && extract->args[0] == inst && extract->immediate == part;
    Inst *place = is_part ? destination_of(extract) : NULL;
    if (!place)
        return raise_new(r, OP_LOCAL, type_part(inst->type, part), NULL, 0, 0);
    extract->next->op = OP_NONE;
    return place;
}

/* A function gives the second of two values through a parameter; a multiplication gives both so. */
static Inst *raise_pair(Raiser *r, Inst *inst)
{
    const Type *pair = inst->type;
    Inst *second = output_for(r, inst, 1), *first = NULL;
    uint32_t at = inst->arg_count;
    /* A bias or a component comes after it. */
    at -= inst->op >= OP_SAMPLE && inst->immediate & (1 << IMAGE_OPERAND_BIAS | 1 << IMAGE_OPERAND_COMPONENT);
    Inst *call = make(r, inst->op, type_part(pair, 0), inst->args, inst->arg_count, inst->immediate);
    *ir_add_args(r->module, call, 1) = inst->args[inst->arg_count - 1];
    call->args[at] = second;
    if (inst->op == OP_MUL_EXTENDED) {
        *ir_add_args(r->module, call, 1) = first = output_for(r, inst, 0);
        call->type = TYPE_OF_VOID;
    }
    raise_keep(r, call);
    r->clock++;
    Inst *parts[2] = {first ? raise_new(r, OP_LOAD, first->type, &first, 1, 0) : call};
    parts[1] = raise_new(r, OP_LOAD, second->type, &second, 1, 0);
    return raise_new(r, OP_CONSTRUCT, pair, parts, 2, 0);
}

/* A subscript in ES 1.00 cannot call a helper, and is small enough for a float. */
static Inst *raise_through_floats(Raiser *r, Inst *inst)
{
    Inst *args[3];
    for (uint32_t i = 0; i < inst->arg_count; i++) {
        const Type *type = type_with_scalar(inst->args[i]->type, SCALAR_F32);
        args[i] = ir_fold(r->module, OP_CONVERT, type, &inst->args[i], 1, 0);
        args[i] = args[i] ? args[i] : raise_new(r, OP_CONVERT, type, &inst->args[i], 1, 0);
    }
    Inst *value = raise_new(r, inst->op, type_with_scalar(inst->type, SCALAR_F32), args, inst->arg_count, 0);
    return raise_new(r, OP_CONVERT, inst->type, &value, 1, 0);
}

static bool is_small(const Inst *value)
{
    const Constant *known = ir_known(value);
    return known && value->type->kind == TYPE_SCALAR && known->bits[0] + 1024 <= 2048;
}

static Inst *raise_arithmetic(Raiser *r, Inst *inst)
{
    Op op = inst->op;
    if (op == OP_XOR && inst->type->holds & SCALARS_BOOL && inst->type->rows > 1)
        inst->op = OP_NE;
    if (op == OP_SELECT && inst->args[0]->type->rows > 1) {
        Inst *condition = inst->args[0];
        inst->args[0] = inst->args[2];
        inst->args[2] = condition;
        inst->op = OP_MIX;
        return NULL;
    }
    if ((op == OP_ALL || op == OP_ANY) && inst->args[0]->op == (op == OP_ALL ? OP_EQ : OP_NE))
        return raise_new(r, op == OP_ALL ? OP_SAME : OP_DIFFERENT, TYPE_OF_BOOL, inst->args[0]->args, 2, 0);
    /* `x++` whose old value is used too is still an update of x. */
    if (op <= OP_SHR && op >= OP_ADD && is_written_back(r, inst, inst->args[0]) &&
        note_of(inst->args[0])->uses > 1 && is_plain_destination(inst->args[0]->args[0]))
        inst->args[0] = raise_new(r, OP_LOAD, inst->args[0]->type, inst->args[0]->args, 1, 0);
    narrow_operands(r, inst);
    bool has_float_form = op == OP_ABS || op == OP_SIGN || (op >= OP_MIN && op <= OP_CLAMP);
    if (has_float_form && inst->type->holds & SCALARS_INTEGER && !version_has(r->w, CAN_MATH_130) &&
        ((r->w->has_counted_loops && index_size(inst)) ||
         (op == OP_CLAMP && is_small(inst->args[1]) && is_small(inst->args[2]))))
        return raise_through_floats(r, inst);
    return NULL;
}

static void raise_image_atomic(Raiser *r, Inst *inst)
{
    const Inst *texel = inst->args[0], *image = ir_root(texel->args[0]);
    if (image->op == OP_GLOBAL && !format_is_atomic(image->global->decorations.format))
        diag_error(r->module->context, inst->loc, DIAG_ARGUMENT,
                   "an atomic function needs an image whose format is r32i, r32ui or r32f");
    Inst *args[5] = {texel->args[0], texel->args[1], texel->args[2]};
    uint32_t count = texel->args[0]->type->image & IMAGE_MULTISAMPLED ? 3 : 2;
    for (uint32_t i = 1; i < inst->arg_count; i++)
        args[count++] = inst->args[i];
    inst->args = arena_copy(r->w->arena, args, sizeof args);
    inst->arg_count = count;
    note_of(ir_root(args[0]))->is_read = note_of(ir_root(args[0]))->is_written = true;
}

/* Interpolates the whole vector, and takes the component of that. */
static Inst *raise_interpolation(Raiser *r, Inst *inst)
{
    Inst *place = inst->args[0];
    if (place->op != OP_ACCESS || version_has(r->w, CAN_PARTIAL_INTERPOLANTS))
        return NULL;
    uint32_t last = place->arg_count - 1;
    const Type *type = place->args[0]->type;
    for (uint32_t i = 1; i < last; i++)
        type = ir_indexed_type(type, place->args[i]);
    if (type->kind != TYPE_VECTOR)
        return NULL;
    inst->args[0] = last > 1 ? raise_new(r, OP_ACCESS, type, place->args, last, 0) : place->args[0];
    Inst *parts[] = {raise_new(r, inst->op, type, inst->args, inst->arg_count, 0), place->args[last]};
    return raise_new(r, OP_EXTRACT_AT, inst->type, parts, 2, 0);
}

/* What else uses the value of an assignment can read the variable, as in `return total += x`. */
static Inst *raise_assignment(Raiser *r, Inst *store)
{
    Inst *place = store->args[0], *value = store->args[1], *root = ir_root(place);
    if (root->op != OP_GLOBAL)
        root->flags |= store->flags & INST_PRECISE;
    bool is_named = root->op == OP_GLOBAL ? root->global->storage == STORAGE_PRIVATE : root->name != NULL;
    bool is_reused =
        value == r->body->last && value->op != OP_LOAD && note_of(value)->uses > 1 && !store->immediate;
    raise_store(r, store);
    if (!is_reused || !is_named || note_of(value)->index_size || place != root ||
        !type_is_numeric(value->type) ||
        (r->w->is_es && precision_of_place(place) < precision_of_flags(value->flags)))
        return NULL;
    raise_keep(r, store);
    value->replacement = raise_new(r, OP_LOAD, value->type, &place, 1, 0);
    note_of(value->replacement)->uses = note_of(value)->uses - 1;
    return store;
}

static void raise_body(Raiser *r, Body *body);

/* Returns what replaces it, itself if it has been kept already, or NULL. */
static Inst *raise_instruction(Raiser *r, Inst *inst)
{
    Op op = inst->op;
    Inst *replacement = NULL;
    if (op_is(op, OP_REGION)) {
        if (op == OP_LOOP)
            raise_loop(r, inst);
        r->clock++;
        ir_each_arm (arm, inst)
            raise_body(r, arm);
    } else if (op == OP_REPEAT) {
        raise_repeat(r, inst);
    } else if (op == OP_CALL) {
        raise_call(r, inst);
    } else if (op == OP_STORE) {
        return raise_assignment(r, inst);
    } else if (op >= OP_CONSTRUCT && op <= OP_SHUFFLE) {
        return raise_composite(r, inst);
    } else if (op >= OP_SAMPLE && op <= OP_IMAGE_WRITE) {
        replacement = raise_image(r, inst);
    } else if (op_is(op, OP_ON_PLACE) && inst->args[0]->op == OP_TEXEL) {
        raise_image_atomic(r, inst);
    } else if (op >= OP_AT_CENTROID && op <= OP_AT_OFFSET) {
        replacement = raise_interpolation(r, inst);
    } else if (op == OP_PRINTF) {
        diag_warning(r->module->context, inst->loc, DIAG_INEXPRESSIBLE,
                     "OpenGL has no 'debugPrintfEXT'; the call is left out");
        inst->op = OP_NONE;
    } else if (op >= OP_SELECT && op <= OP_INVERSE) {
        replacement = raise_arithmetic(r, inst);
    }
    return inst->type->kind == TYPE_STRUCT && inst->type->record->is_pair && op > OP_SELECT
               ? raise_pair(r, inst)
               : replacement;
}

static void raise_body(Raiser *r, Body *body)
{
    Body *outer = r->body;
    r->body = body;
    ir_each_taken (inst, body) {
        if (inst->op == OP_NONE)
            continue;
        ir_resolve_args(inst);
        r->current = inst;
        Inst *replacement = raise_instruction(r, inst);
        r->current = inst;
        if (!replacement && inst->op != OP_NONE)
            raise_keep(r, inst);
        else if (replacement != inst)
            inst->replacement = replacement;
    }
    r->body = outer;
}

void raise_module(Writer *w)
{
    Raiser raiser = {w, w->module};
    ir_promote_loop_indices(w->module);
    vec_each (i, &w->module->functions) {
        Function *function = w->module->functions.items[i];
        add_leaf_notes(w, &function->params, NULL);
        tally_precision(w, function->result, precision_of_result(function));
        ir_visit(&function->body, count_uses, w);
        raise_body(&raiser, &function->body);
    }
}
