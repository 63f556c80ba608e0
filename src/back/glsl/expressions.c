/* Prints values and places, with no more parentheses than the grammar needs. */
#include "back/glsl/writer.h"

const char *comparison_text(Op op)
{
    static const char texts[][3] = {"==", "!=", "<", "<=", ">", ">="};
    return texts[op - OP_EQ];
}

Op negated_comparison(Op op)
{
    static const uint8_t opposites[] = {OP_NE, OP_EQ, OP_GE, OP_GT, OP_LE, OP_LT};
    return opposites[op - OP_EQ];
}

static Operator comparison(Op op)
{
    return (Operator){comparison_text(op), op <= OP_NE ? BINDS_EQUALITY : BINDS_ORDER};
}

Operator operator_of(const Inst *inst)
{
    const Type *type = inst->type;
    bool is_integer = type->holds & SCALARS_INTEGER, is_logical = type == TYPE_OF_BOOL;
    Operator none = {0};
    if (inst->op >= OP_EQ && inst->op <= OP_GE)
        return is_logical ? comparison(inst->op) : none;
    switch (inst->op) {
    case OP_SAME: return comparison(OP_EQ);
    case OP_DIFFERENT: return comparison(OP_NE);
    case OP_ADD: return (Operator){"+", BINDS_SUM};
    case OP_SUB: return (Operator){"-", BINDS_SUM};
    case OP_MUL: return type->kind == TYPE_MATRIX ? none : (Operator){"*", BINDS_PRODUCT};
    case OP_SCALE:
    case OP_MATMUL: return (Operator){"*", BINDS_PRODUCT};
    case OP_DIV: return (Operator){"/", BINDS_PRODUCT};
    case OP_MOD: return is_integer ? (Operator){"%", BINDS_PRODUCT} : none;
    case OP_SHL: return (Operator){"<<", BINDS_SHIFT};
    case OP_SHR: return (Operator){">>", BINDS_SHIFT};
    case OP_AND:
        return is_integer ? (Operator){"&", BINDS_BIT_AND} : is_logical ? (Operator){"&&", BINDS_AND} : none;
    case OP_OR:
        return is_integer ? (Operator){"|", BINDS_BIT_OR} : is_logical ? (Operator){"||", BINDS_OR} : none;
    case OP_XOR: return is_integer ? (Operator){"^", BINDS_BIT_XOR} : (Operator){"^^", BINDS_XOR};
    default: return none;
    }
}

static void open_if_looser(Writer *w, Binding own, Binding least)
{
    if (own < least)
        put(w, "(");
}

static void close_if_looser(Writer *w, Binding own, Binding least)
{
    if (own < least)
        put(w, ")");
}

static void put_binary(Writer *w, const Inst *inst, Operator spelling, Binding least)
{
    open_if_looser(w, spelling.binding, least);
    put_value(w, inst->args[0], spelling.binding);
    put_format(w, " %s ", spelling.text);
    put_value(w, inst->args[1], spelling.binding + 1);
    close_if_looser(w, spelling.binding, least);
}

static void put_prefixed(Writer *w, const char *prefix, const Inst *operand, Binding least)
{
    open_if_looser(w, BINDS_PREFIX, least);
    put(w, prefix);
    /* Two minus signs would be a decrement. */
    put_value(w, operand, BINDS_POSTFIX);
    close_if_looser(w, BINDS_PREFIX, least);
}

void put_negation(Writer *w, const Inst *condition, Binding least)
{
    Op op = is_inline(condition) ? condition->op : OP_NONE;
    op = op == OP_SAME ? OP_EQ : op == OP_DIFFERENT ? OP_NE : op;
    /* With a NaN, neither an order nor its opposite holds. */
    bool has_opposite =
        op >= OP_EQ && op <= OP_GE && (op <= OP_NE || !(condition->args[0]->type->holds & SCALARS_FLOAT));
    if (op == OP_NOT)
        put_value(w, condition->args[0], least);
    else if (has_opposite)
        put_binary(w, condition, comparison(negated_comparison(op)), least);
    else
        put_prefixed(w, "!", condition, least);
}

static bool is_boolean(const Inst *value, bool which)
{
    return value->type == TYPE_OF_BOOL && ir_known(value) && value->constant->bits[0] == which;
}

static void put_choice(Writer *w, const Inst *condition, const Inst *if_true, const Inst *if_false,
                       Binding least)
{
    bool is_and = is_boolean(if_false, false) || is_boolean(if_true, false);
    bool is_or = !is_and && (is_boolean(if_true, true) || is_boolean(if_false, true));
    Binding own = is_and ? BINDS_AND : is_or ? BINDS_OR : BINDS_CHOICE;
    open_if_looser(w, own, least);
    if (is_and || is_or) {
        bool is_negated = !is_boolean(is_and ? if_false : if_true, is_or);
        (is_negated ? put_negation : put_value)(w, condition, own);
        put(w, is_and ? " && " : " || ");
        put_value(w, is_and == is_negated ? if_false : if_true, own + 1);
    } else {
        put_value(w, condition, BINDS_OR);
        put(w, " ? ");
        put_value(w, if_true, BINDS_OR);
        put(w, " : ");
        put_value(w, if_false, BINDS_CHOICE);
    }
    close_if_looser(w, own, least);
}

void put_swizzle(Writer *w, uint32_t lanes, uint32_t count)
{
    char text[6] = ".";
    for (uint32_t i = 0; i < count; i++)
        text[i + 1] = "xyzw"[shuffle_lane(lanes, i)];
    put(w, text);
}

static void put_part(Writer *w, const Type *type, uint32_t index)
{
    if (type->kind == TYPE_VECTOR) {
        put_swizzle(w, index, 1);
    } else if (type->kind == TYPE_STRUCT) {
        put_format(w, ".%s", names_of_type(w, type).members[index]);
    } else {
        put_format(w, "[%u]", index);
    }
}

/* The passes have removed these where they could. */
static void check_dynamic_subscript(Writer *w, const Inst *whole, const Type *type, const Inst *index)
{
    const Inst *root = ir_root(whole);
    Storage storage = op_is(whole->op, OP_PLACE) ? ir_storage(root) : STORAGE_LOCAL;
    const Type *element = type_without_arrays(type);
    bool is_resource = element->kind == TYPE_IMAGE || (type_is_block(element) && storage > STORAGE_OUTPUT);
    if (is_resource && whole->flags & INST_NONUNIFORM)
        output_needs(w, CAN_NONUNIFORM);
    if (w->has_counted_loops) {
        bool is_free =
            w->stage == SHALE_STAGE_VERTEX && storage == STORAGE_LOOSE && !(type->holds & HOLDS_OPAQUE);
        if (!is_free && !note_of(index)->index_size)
            output_needs(w, CAN_DYNAMIC_SUBSCRIPTS);
    } else if (is_resource ? storage == STORAGE_BUFFER || element->image & IMAGE_STORAGE
                           : storage == STORAGE_OUTPUT && w->stage == SHALE_STAGE_FRAGMENT &&
                                 type->kind == TYPE_ARRAY &&
                                 root->global->decorations.builtin != BUILTIN_SAMPLE_MASK) {
        output_needs(w, CAN_STORAGE_SUBSCRIPTS);
    } else if (is_resource && w->version >= 130) {
        output_needs(w, CAN_RESOURCE_SUBSCRIPTS);
    }
}

/* Its value if it is spelled as a constant expression, which unoptimized code may hold; else NULL. */
static const Constant *spelled_constant(Writer *w, const Inst *value)
{
    const Constant *args[4];
    if (value->op == OP_CONSTANT)
        return constant_default(value->constant);
    if (value->op < OP_CONSTRUCT || !op_is(value->op, OP_PURE) || !is_inline(value) ||
        value->arg_count > COUNT_OF(args))
        return NULL;
    for (uint32_t i = 0; i < value->arg_count; i++)
        if (!(args[i] = spelled_constant(w, value->args[i])))
            return NULL;
    return constant_evaluate(w->module->pool, value->op, value->type, args, value->arg_count,
                             value->immediate);
}

void put_subscript(Writer *w, const Inst *whole, const Type *type, const Inst *index)
{
    /* GLSL refuses a constant one that is out of range, even where it never runs. */
    const Constant *constant = spelled_constant(w, index);
    if (constant) {
        uint64_t known = constant->bits[0];
        put_part(w, type, known >= (type->length ? type->length : INT32_MAX) ? 0 : (uint32_t)known);
        return;
    }
    check_dynamic_subscript(w, whole, type, index);
    put(w, "[");
    put_value(w, index, BINDS_ASSIGNMENT);
    put(w, "]");
}

static void put_access(Writer *w, const Inst *access)
{
    const Inst *root = access->args[0];
    const Note *global = root->op == OP_GLOBAL ? note_of(root) : NULL;
    const Type *type = root->type;
    uint32_t first = 1;
    if (global && global->array) {
        put(w, global->array);
        put_subscript(w, access, type, access->args[first++]);
        put_format(w, ".%s", global->text);
    } else if (global && !global->text) {
        put(w, names_of_type(w, type).members[access->args[first++]->constant->bits[0]]);
    } else {
        put_value(w, root, BINDS_POSTFIX);
    }
    for (uint32_t i = 1; i < access->arg_count; i++) {
        if (i >= first)
            put_subscript(w, access, type, access->args[i]);
        type = ir_indexed_type(type, access->args[i]);
    }
}

void put_arguments(Writer *w, const Inst *inst)
{
    put(w, "(");
    for (uint32_t i = 0; i < inst->arg_count; i++) {
        if (i)
            put(w, ", ");
        put_value(w, inst->args[i], BINDS_ASSIGNMENT);
    }
    put(w, ")");
}

static void put_load(Writer *w, const Inst *place)
{
    const Inst *root = ir_root(place);
    put_value(w, place, BINDS_POSTFIX);
    if (root->op == OP_GLOBAL && root->global->decorations.flags & IS_SUBROUTINE)
        put(w, "()");
}

static void put_operation(Writer *w, const Inst *inst, Binding least)
{
    const Inst *first = inst->arg_count ? inst->args[0] : inst;
    switch (inst->op) {
    case OP_ACCESS: put_access(w, inst); break;
    case OP_DEREF: output_needs(w, CAN_REFERENCES); break;
    case OP_LOAD: put_load(w, first); break;
    case OP_HINT: put_value(w, first, least); break;
    case OP_IF:
        put_choice(w, first, inst->region->arms[0].last->args[0], inst->region->arms[1].last->args[0], least);
        break;
    case OP_SELECT: put_choice(w, first, inst->args[1], inst->args[2], least); break;
    case OP_NEG: put_prefixed(w, "-", first, least); break;
    case OP_ARRAY_LENGTH:
        put(w, "uint(");
        put_value(w, first, BINDS_POSTFIX);
        put(w, ".length())");
        break;
    case OP_EXTRACT:
    case OP_EXTRACT_AT:
    case OP_SHUFFLE:
        put_value(w, first, BINDS_POSTFIX);
        if (inst->op == OP_EXTRACT)
            put_part(w, first->type, inst->immediate);
        else if (inst->op == OP_SHUFFLE)
            put_swizzle(w, inst->immediate, inst->type->rows);
        else
            put_subscript(w, first, first->type, inst->args[1]);
        break;
    case OP_CONSTRUCT:
    case OP_SPLAT:
    case OP_RESIZE:
    case OP_CONVERT:
        put_type(w, inst->type);
        put_arguments(w, inst);
        break;
    case OP_CALL:
        put(w, routine_of(inst->callee)->name);
        put_arguments(w, inst);
        break;
    default: put_builtin_call(w, inst);
    }
}

static bool is_signed_length(const Inst *inst)
{
    return (inst->op == OP_CONVERT || inst->op == OP_BITCAST) && inst->type == TYPE_OF_INT &&
           inst->args[0]->op == OP_ARRAY_LENGTH && is_inline(inst->args[0]);
}

void put_expression(Writer *w, const Inst *inst, Binding least)
{
    Loc outer = w->loc;
    w->loc = inst->loc ? inst->loc : outer;
    Operator spelling = operator_of(inst);
    if (inst->type->holds & SCALARS_INTEGER &&
        (inst->op == OP_MOD || (inst->op >= OP_NOT && inst->op <= OP_SHR)))
        output_needs(w, CAN_INTEGER_OPERATORS);
    if (spelling.text) {
        put_binary(w, inst, spelling, least);
    } else if (inst->op == OP_NOT && inst->type->holds & SCALARS_INTEGER) {
        put_prefixed(w, "~", inst->args[0], least);
    } else if (inst->op == OP_NOT && inst->type == TYPE_OF_BOOL) {
        put_prefixed(w, "!", inst->args[0], least);
    } else if (is_signed_length(inst)) {
        put_value(w, inst->args[0]->args[0], BINDS_POSTFIX);
        put(w, ".length()");
    } else {
        put_operation(w, inst, least);
    }
    w->loc = outer;
}

void put_value(Writer *w, const Inst *value, Binding least)
{
    const Note *note = note_of(value);
    if (value->op == OP_CONSTANT)
        put_constant(w, value->constant, least);
    else if (value->op == OP_GLOBAL)
        put(w, note->text ? note->text : "");
    else if (note->form == FORM_INLINE)
        put_expression(w, value->op == OP_RESULT ? note->region : value, least);
    else
        put(w, note->var->name);
}
