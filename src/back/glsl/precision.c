/* GLSL ES evaluates an operation at the highest precision of its operands (ES 3.00, 4.5.2), while the IR says
 * what each operation needs. Where folding or forwarding has removed the operand that gave an operation its
 * precision, one of those that are left is copied into a variable that has it. */
#include "back/glsl/writer.h"

#include <math.h>

Precision precision_of_flags(uint32_t inst_flags)
{
    return !(inst_flags & INST_RELAXED) ? HIGHP : inst_flags & INST_LOW ? LOWP : MEDIUMP;
}

Precision precision_of_decorations(const Decorations *decorations)
{
    return !(decorations->flags & IS_RELAXED) ? HIGHP : decorations->flags & IS_LOW ? LOWP : MEDIUMP;
}

Precision precision_of_result(const Function *function)
{
    return !function->is_relaxed ? HIGHP : function->is_low ? LOWP : MEDIUMP;
}

static bool has_precision(const Type *type)
{
    type = type_without_arrays(type);
    return type->kind == TYPE_IMAGE || type_is_of(type, SCALARS_FLOAT | SCALARS_INTEGER);
}

void tally_precision(Writer *w, const Type *type, Precision precision)
{
    w->uses_high |= precision == HIGHP && has_precision(type);
    if (type_is_of(type_without_arrays(type), SCALARS_FLOAT | SCALARS_INTEGER))
        w->tally[!!(type->holds & SCALARS_INTEGER)][precision]++;
}

void choose_default_precisions(Writer *w)
{
    /* A fragment shader of ES 1.00 need not have highp (4.5.2), so it is not brought in for nothing. */
    bool avoids_high = w->version == 100 && w->stage == SHALE_STAGE_FRAGMENT && !w->uses_high;
    w->highest = avoids_high ? MEDIUMP : HIGHP;
    for (int i = 0; i < 2; i++) {
        const uint32_t *tally = w->tally[i][HIGHP] + w->tally[i][MEDIUMP] ? w->tally[i] : w->tally[0];
        w->defaults[i] = tally[MEDIUMP] + tally[LOWP] >= MAX(tally[HIGHP], 1) ? MEDIUMP : w->highest;
    }
}

static Precision precision_of_value(const Inst *value)
{
    return value->op == OP_CONSTANT ? NO_PRECISION : note_of(value)->precision;
}

Precision precision_of_place(const Inst *place)
{
    const Inst *root = ir_root(place);
    Precision precision = root->op == OP_GLOBAL ? precision_of_decorations(&root->global->decorations)
                                                : precision_of_flags(root->flags);
    const Type *type = root->type;
    for (uint32_t i = 1; place != root && i < place->arg_count; i++) {
        if (type->kind == TYPE_STRUCT)
            precision = precision_of_decorations(
                &type->record->members[place->args[i]->constant->bits[0]].decorations);
        type = ir_indexed_type(type, place->args[i]);
    }
    return precision;
}

void set_precision(Inst *inst, Precision precision)
{
    inst->flags &= (uint16_t)~INST_PRECISION;
    inst->flags |= precision == HIGHP ? 0 : precision == LOWP ? INST_PRECISION : INST_RELAXED;
}

/* Whether every implementation holds it exactly. */
static bool fits(const Constant *constant, Precision precision)
{
    const Type *type = constant->type;
    for (uint32_t i = 0; type_is_numeric(type) && i < type->scalar_count; i++) {
        double value = scalar_to_double(type->scalar, constant->bits[i]);
        double steps = type_is_of(type, SCALARS_FLOAT) ? value * 256 : value;
        if (precision == LOWP
                ? fabs(steps) > 256 || steps != floor(steps)
                : fabs(value) > 1024 ||
                      value != scalar_to_double(SCALAR_F16, scalar_from_double(SCALAR_F16, value)))
            return false;
    }
    return true;
}

static bool only_moves(Op op)
{
    return op <= OP_FLATTEN || op == OP_CONVERT || op == OP_NEG || op == OP_TRANSPOSE;
}

/* The operands that count are the first few. */
static uint32_t deciding_operands(const Inst *inst)
{
    switch (inst->op) {
    case OP_EXTRACT_AT:
    case OP_SHL:
    case OP_SHR:
    case OP_LDEXP:
    case OP_MODF:
    case OP_BIT_EXTRACT: return 1;
    case OP_INSERT_AT:
    case OP_BIT_INSERT: return 2;
    default: return inst->arg_count;
    }
}

static Precision settle_operation(Raiser *r, Inst *inst)
{
    Precision wanted = precision_of_flags(inst->flags), given = NO_PRECISION;
    uint32_t count = deciding_operands(inst);
    for (uint32_t i = 0; i < count; i++)
        given = MAX(given, precision_of_value(inst->args[i]));
    if (given == NO_PRECISION || given >= wanted)
        return MIN(given, wanted);

    Inst **raised = NULL;
    for (uint32_t i = 0; i < count; i++) {
        const Constant *known = ir_known(inst->args[i]);
        if (has_precision(inst->args[i]->type) &&
            (only_moves(inst->op) ? known && !fits(known, given) : known || !raised))
            raised = &inst->args[i];
    }
    if (!raised)
        return given;
    *raised = raise_copy(r, *raised);
    set_precision(*raised, wanted);
    note_of(*raised)->precision = (uint8_t)wanted;
    return wanted;
}

/* `?:` has the precision of its operands, so an `if` whose result needs more stays a statement. */
static void settle_results(Writer *w, const Inst *inst)
{
    vec_each (i, &inst->region->results) {
        Inst *result = inst->region->results.items[i];
        Precision wanted = precision_of_flags(result->flags),
                  given = inst->op == OP_IF ? NO_PRECISION : wanted;
        ir_each_arm (arm, inst)
            if (arm->last->op == OP_BR && arm->last->target == inst)
                given = MAX(given, precision_of_value(arm->last->args[i]));
        if (!has_precision(result->type))
            continue;
        note_of(result)->is_kept = given != NO_PRECISION && given < wanted;
        note_of(result)->precision = (uint8_t)(given ? wanted : NO_PRECISION);
        tally_precision(w, result->type, note_of(result)->precision);
    }
}

static bool follows_operands(Op op)
{
    bool is_fixed = op == OP_BITCAST || (op >= OP_FREXP && op <= OP_MUL_EXTENDED) ||
                    (op >= OP_BIT_REVERSE && op <= OP_UNPACK_HALF2);
    return op >= OP_CONSTRUCT && op <= OP_FWIDTH_COARSE && op != OP_HINT && !is_fixed;
}

/* ES fixes the precision of some built-ins, whatever the source's language gave them (ES 3.20, 7.1 and 8). */
static Precision precision_limit(const Writer *w, const Inst *inst)
{
    if (inst->op >= OP_BIT_COUNT && inst->op <= OP_FIND_MSB)
        return LOWP;
    if (inst->op >= OP_UNPACK_UNORM4 && inst->op <= OP_UNPACK_HALF2)
        return MEDIUMP;
    const Inst *root = inst->op == OP_LOAD ? ir_root(inst->args[0]) : inst;
    switch (root->op == OP_GLOBAL ? root->global->decorations.builtin : 0) {
    case BUILTIN_SAMPLE_ID: return LOWP;
    case BUILTIN_POINT_COORD:
    case BUILTIN_SAMPLE_POSITION: return MEDIUMP;
    case BUILTIN_FRAG_COORD: return w->version == 100 ? MEDIUMP : HIGHP;
    default: return HIGHP;
    }
}

void settle_precision(Raiser *r, Inst *inst)
{
    if (op_is(inst->op, OP_REGION))
        settle_results(r->w, inst);
    if (!has_precision(inst->type) || inst->op == OP_ACCESS)
        return;
    Note *note = note_of(inst);
    const Type *whole = inst->op == OP_EXTRACT ? inst->args[0]->type : inst->type;
    if (inst->op == OP_LOAD)
        set_precision(inst, precision_of_place(inst->args[0]));
    else if (inst->op == OP_CALL)
        set_precision(inst, precision_of_result(inst->callee));
    else if (whole->kind == TYPE_STRUCT)
        set_precision(inst, precision_of_decorations(&whole->record->members[inst->immediate].decorations));
    bool follows = whole->kind != TYPE_STRUCT && follows_operands(inst->op);
    Precision precision = follows ? settle_operation(r, inst) : precision_of_flags(inst->flags);
    Precision limit = precision_limit(r->w, inst);
    /* A narrow integer wraps even when it is only negated or made unsigned, so it is widened at once. */
    bool is_widened = precision > limit && type_is_of(inst->type, SCALARS_INTEGER);
    note->is_kept |= is_widened;
    note->precision = (uint8_t)(is_widened ? precision : MIN(precision, limit));
    r->w->uses_high |= note->precision == HIGHP;
    if (inst->op == OP_LOCAL || inst->op == OP_HINT)
        tally_precision(r->w, inst->type, note->precision);
}
