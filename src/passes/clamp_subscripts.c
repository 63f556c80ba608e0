/* Clamps each subscript of an array, a matrix or a vector that may be out of range (WebGL 1.0, 4.5). Those
 * that the bounds of a counted loop prove to be in range are left alone. A clamped subscript depends on
 * nothing new, so it stays a constant-index-expression, and folds when its loop is unrolled. Memory whose
 * size cannot be known is an error. Recognizes loops as lowering makes them, so it runs before `promote`. */
#include "ir/loop_shape.h"
#include "passes/passes.h"

enum {
    LARGEST_TRUSTED = INT16_MAX, /* Beyond it a mediump integer may wrap. */
    LARGEST_RELAXED = 1024,      /* Where integers are clamped as mediump floats, they are exact up to it. */
};

typedef struct Range {
    int32_t low, high;
} Range;

static const Range anything = {INT32_MIN, INT32_MAX};

/* An instruction's `mark` and `number` hold its Range. A local's `mark` first counts its writes; from its
 * declaration on, its `data` is the Range of its contents if it may be a loop's index, and else NULL. */
typedef struct Clamper {
    Builder builder;
    bool has_unsigned; /* Else the target spells them as signed, and they may be negative. */
    bool changed, has_refused;
} Clamper;

static bool is_integer(const Type *type)
{
    return type == TYPE_OF_INT || type == TYPE_OF_UINT;
}

static bool is_known(Range range)
{
    return range.high != anything.high;
}

static Range make_range(const Type *type, int64_t low, int64_t high)
{
    int64_t lowest = type == TYPE_OF_UINT ? 0 : -LARGEST_TRUSTED;
    return is_integer(type) && low >= lowest && low <= high && high <= LARGEST_TRUSTED
               ? (Range){(int32_t)low, (int32_t)high}
               : anything;
}

static Range range_of(const Inst *value)
{
    const Constant *known = is_integer(value->type) ? ir_known(value) : NULL;
    if (known)
        return make_range(value->type, (int64_t)known->bits[0], (int64_t)known->bits[0]);
    return op_is(value->op, OP_LEAF | OP_PLACE) ? anything
                                                : (Range){(int32_t)value->mark, (int32_t)value->number};
}

static Range loaded_range(const Module *module, const Inst *place)
{
    if (place->op == OP_LOCAL && place->data)
        return *(const Range *)place->data;
    /* GLSL wants this one bare, where it picks the vertex that a tessellation control shader writes. */
    if (place->op == OP_GLOBAL && place->global->decorations.builtin == BUILTIN_INVOCATION_ID &&
        module->execution.stage == SHALE_STAGE_TESS_CONTROL)
        return make_range(place->type, 0, (int64_t)module->execution.vertices - 1);
    return anything;
}

static Range find_range(const Module *module, const Inst *inst)
{
    const Type *type = inst->type;
    if (!is_integer(type) || !inst->arg_count)
        return anything;
    if (inst->op == OP_LOAD)
        return loaded_range(module, inst->args[0]);
    Range a = range_of(inst->args[0]), b = range_of(inst->args[inst->arg_count - 1]);
    if (inst->op == OP_AND && is_known(b) && b.low >= 0)
        return (Range){0, b.high};
    if (!is_known(a) || !is_known(b))
        return anything;
    bool is_natural = a.low >= 0 && b.low >= 0;
    switch (inst->op) {
    case OP_CONVERT: return make_range(type, a.low, a.high);
    case OP_ADD: return make_range(type, a.low + b.low, a.high + b.high);
    case OP_SUB: return make_range(type, a.low - b.high, a.high - b.low);
    case OP_MUL:
        return is_natural ? make_range(type, (int64_t)a.low * b.low, (int64_t)a.high * b.high) : anything;
    case OP_DIV: return is_natural && b.low ? make_range(type, a.low / b.high, a.high / b.low) : anything;
    case OP_MOD: return is_natural && b.low ? make_range(type, 0, b.high - 1) : anything;
    default: return anything;
    }
}

static bool loads(const Inst *value, const Inst *place)
{
    return value->op == OP_LOAD && value->args[0] == place;
}

/* What a round adds to the index just before it repeats; 0 if that is not known. */
static int32_t find_step(const Body *body, const Inst *index)
{
    const Inst *store = body->first;
    while (store->next != body->last)
        store = store->next;
    if (body->last->op != OP_REPEAT || store->op != OP_STORE || store->args[0] != index)
        return 0;
    const Inst *sum = store->args[1];
    if ((sum->op != OP_ADD && sum->op != OP_SUB) || !loads(sum->args[0], index) || !ir_known(sum->args[1]) ||
        sum->args[0]->next != sum || sum->next != store)
        return 0;
    Range step = range_of(sum->args[1]);
    return !is_known(step) ? 0 : sum->op == OP_ADD ? step.low : -step.low;
}

/* For `for (i = start; i < bound; i += step)` and its kin: the values of `i` once the test has passed. */
static Range count_loop(const Inst *start, const Inst *loop)
{
    const Body *body = loop->region->arms;
    const Inst *index = start->args[0], *compare = body->first->next, *test = compare ? compare->next : NULL;
    if (!test || !loads(body->first, index) || compare->op < OP_NE || compare->op > OP_GE ||
        compare->args[0] != body->first || !ir_known(compare->args[1]) || !ir_known(start->args[1]) ||
        !ir_exit_test(test, loop) || test->args[0] != compare || test->region->arms[1].first->target != loop)
        return anything;
    Range first = range_of(start->args[1]), bound = range_of(compare->args[1]);
    int32_t step = find_step(body, index);
    if (!step || !is_known(first) || !is_known(bound))
        return anything;

    Op op = compare->op;
    bool meets_bound = op == OP_NE ? (bound.low - first.low) % step == 0 : (op <= OP_LE) == (step > 0);
    int32_t limit = op == OP_LE || op == OP_GE ? bound.low : bound.low - (step > 0 ? 1 : -1);
    int32_t last = limit - (limit - first.low) % step;
    if (!meets_bound || !is_known(make_range(index->type, last + step, last + step)) ||
        (step > 0 ? limit < first.low : limit > first.low))
        return anything;
    return make_range(index->type, MIN(first.low, last), MAX(first.low, last));
}

static void refuse(Clamper *clamper, const char *what)
{
    if (!clamper->has_refused)
        diag_error(clamper->builder.module->context, clamper->builder.loc, DIAG_UNSUPPORTED,
                   "safe output cannot keep %s within bounds; -fno-safe-output allows it", what);
    clamper->has_refused = true;
}

/* As a u32, of what the access's operand at `position` indexes; NULL after an error. */
static Inst *run_time_length(Clamper *clamper, const Inst *access, uint32_t position)
{
    if (position == 1 || ir_storage(access) != STORAGE_BUFFER) {
        refuse(clamper, "a subscript of an array whose length is not known");
        return NULL;
    }
    Builder *builder = &clamper->builder;
    builder->flags = access->flags & INST_NONUNIFORM;
    Inst *array = ir_access(builder, access->args[0], access->args + 1, position - 1);
    builder->flags = 0;
    Inst *length = ir_unary(builder, OP_ARRAY_LENGTH, TYPE_OF_UINT, array);
    return ir_binary(builder, OP_MAX, TYPE_OF_UINT, length, ir_integer(builder->module, TYPE_OF_UINT, 1));
}

static void clamp_operand(Clamper *clamper, Inst *inst, uint32_t position, const Type *whole)
{
    Builder *builder = &clamper->builder;
    Module *module = builder->module;
    Inst *index = inst->args[position];
    const Type *type = index->type;
    const Constant *specialized = whole->kind == TYPE_ARRAY ? whole->specialized_length : NULL;
    uint32_t fixed = specialized ? 0 : whole->length;
    Range range = range_of(index);
    if (is_known(range) && range.low >= 0 && (uint32_t)range.high < MAX(fixed, 1))
        return;

    builder->flags = 0;
    Inst *length = fixed         ? ir_integer(module, type, fixed)
                   : specialized ? ir_constant(module, specialized)
                                 : run_time_length(clamper, inst, position);
    if (!length)
        return;
    length = ir_convert(builder, type, length);
    Inst *last = ir_binary(builder, OP_SUB, type, length, ir_integer(module, type, 1));
    builder->flags =
        index->flags & (INST_NONUNIFORM | (fixed && fixed <= LARGEST_RELAXED ? INST_RELAXED : 0));
    Inst *clamped =
        fixed == 1 ? last
        : type_is_of(type, SCALARS_UNSIGNED) && clamper->has_unsigned
            ? ir_binary(builder, OP_MIN, type, index, last)
            : ir_build(builder, OP_CLAMP, type, (Inst *[]){index, ir_zero(module, type), last}, 3, 0);
    if (!op_is(clamped->op, OP_LEAF)) {
        Range within = make_range(type, 0, (int64_t)fixed - 1);
        clamped->mark = (uint32_t)within.low;
        clamped->number = (uint32_t)within.high;
    }
    inst->args[position] = clamped;
    clamper->changed = true;
}

static void clamp_operands(Clamper *clamper, Inst *inst)
{
    if (inst->op == OP_DEREF)
        refuse(clamper, "a buffer reference");
    if (inst->op == OP_EXTRACT_AT || inst->op == OP_INSERT_AT)
        clamp_operand(clamper, inst, inst->arg_count - 1, inst->args[0]->type);
    if (inst->op != OP_ACCESS)
        return;
    const Type *type = inst->args[0]->type;
    for (uint32_t i = 1; i < inst->arg_count; i++) {
        if (type->kind != TYPE_STRUCT)
            clamp_operand(clamper, inst, i, type);
        type = ir_indexed_type(type, inst->args[i]);
    }
}

/* From the first `if` of the body on, `index` holds `rounds`. */
static void clamp_body(Clamper *clamper, Body *body, Range *index, Range rounds)
{
    Module *module = clamper->builder.module;
    const Inst *previous = NULL;
    ir_each_taken (inst, body) {
        clamper->builder.body = body;
        clamper->builder.loc = inst->loc;
        clamp_operands(clamper, inst);
        ir_append(body, inst);
        if (inst->op == OP_LOCAL) {
            bool may_count = inst->mark == 2 && is_integer(inst->type) && !(inst->flags & INST_LOW);
            inst->data = may_count ? arena_copy(module->arena, &anything, sizeof anything) : NULL;
        } else {
            Range range = find_range(module, inst);
            inst->mark = (uint32_t)range.low;
            inst->number = (uint32_t)range.high;
        }
        if (index && inst->op == OP_IF)
            *index = rounds;
        bool follows_start = previous && previous->op == OP_STORE && previous->args[0]->op == OP_LOCAL;
        Range *inner = inst->op == OP_LOOP && follows_start ? previous->args[0]->data : NULL;
        if (op_is(inst->op, OP_REGION))
            ir_each_arm (arm, inst)
                clamp_body(clamper, arm, inner, inner ? count_loop(previous, inst) : anything);
        previous = inst;
    }
    if (index)
        *index = anything;
}

static void count_writes(void *user, Inst *inst)
{
    (void)user;
    if (inst->op == OP_LOCAL)
        inst->mark = 0;
    for (uint32_t i = 0; inst->op != OP_LOAD && i < inst->arg_count; i++)
        if (inst->args[i]->op == OP_LOCAL)
            inst->args[i]->mark++;
}

bool pass_clamp_subscripts(Module *module, Job *job)
{
    Clamper clamper = {{module}, target_has(&job->target, HAS_INTEGER_OPERATIONS)};
    ir_visit_module(module, count_writes, NULL);
    vec_each (i, &module->functions)
        clamp_body(&clamper, &module->functions.items[i]->body, NULL, anything);
    return clamper.changed;
}
