/* Prints declarations, assignments, and the copies that give parameters and results their values. */
#include "back/glsl/writer.h"

enum { LONGEST_UNROLLED_COPY = 16 };

void put_qualified_declaration(Writer *w, Var *var, const char *qualifier)
{
    var->name = name_local(w, var->wanted);
    if (var->is_precise) {
        output_needs(w, CAN_PRECISE);
        put(w, "precise ");
    }
    put(w, qualifier);
    put_declarator(w, var->type, var->precision, var->name);
}

void put_declaration(Writer *w, Var *var)
{
    put_qualified_declaration(w, var, "");
}

static const char *text_of(Writer *w, const Inst *value, Binding least)
{
    uint32_t start = w->out->count;
    put_value(w, value, least);
    return take_text(w, start);
}

static const char *part_of(Writer *w, const char *whole, const Type *type, uint32_t index)
{
    uint32_t start = w->out->count;
    put(w, whole);
    put_subscript(w, NULL, type, ir_integer(w->module, TYPE_OF_INT, index));
    return take_text(w, start);
}

static void put_copy_of_parts(Writer *w, const char *destination, const char *source, const Type *type);

static void put_copying_loop(Writer *w, const char *destination, const char *source, const Type *type)
{
    uint32_t names = w->locals.count;
    const char *i = name_local(w, "i");
    put_indent(w);
    put_format(w, "for (int %s = 0; %s < %u; %s++) {\n", i, i, type->length, i);
    w->indent++;
    put_copy_of_parts(w, format_string(w->arena, "%s[%s]", destination, i),
                      format_string(w->arena, "%s[%s]", source, i), type->element);
    w->indent--;
    put_indent(w);
    put(w, "}\n");
    release_names(w, names);
}

static void put_copy_of_parts(Writer *w, const char *destination, const char *source, const Type *type)
{
    if (!is_copied_in_parts(w, type)) {
        put_indent(w);
        put_format(w, "%s = %s;\n", destination, source);
    } else if (type->kind == TYPE_ARRAY && type->length > LONGEST_UNROLLED_COPY) {
        put_copying_loop(w, destination, source, type);
    } else {
        for (uint32_t i = 0; i < type->length; i++) {
            const char *part = part_of(w, destination, type, i);
            put_copy_of_parts(w, part, part_of(w, source, type, i), type_part(type, i));
        }
    }
}

/* Of a constant or of a construction. */
static void put_parts(Writer *w, const char *destination, const Inst *value)
{
    for (uint32_t i = 0; i < value->type->length; i++) {
        const Inst *part = value->op == OP_CONSTRUCT
                               ? value->args[i]
                               : ir_constant(w->module, constant_part(w->module->pool,
                                                                      constant_default(value->constant), i));
        put_assignment_to(w, part_of(w, destination, value->type, i), part);
    }
}

void put_assignment_to(Writer *w, const char *destination, const Inst *value)
{
    bool is_split = is_copied_in_parts(w, value->type);
    if (is_split && (value->op == OP_CONSTANT || (value->op == OP_CONSTRUCT && is_inline(value))))
        put_parts(w, destination, value);
    else
        put_copy_of_parts(w, destination, text_of(w, value, is_split ? BINDS_POSTFIX : BINDS_ASSIGNMENT),
                          value->type);
}

/* Whether the value is spelled as what has been put since `start`. */
static bool repeats_destination(Writer *w, uint32_t start, const Inst *value)
{
    if (value->op == OP_CONSTANT ||
        (is_inline(value) && value->op != OP_LOAD && value->op != OP_EXTRACT && value->op != OP_SHUFFLE))
        return false;
    uint32_t middle = w->out->count;
    put_value(w, value, BINDS_POSTFIX);
    bool is_same = w->out->count - middle == middle - start &&
                   memcmp(w->out->items + start, w->out->items + middle, middle - start) == 0;
    w->out->count = middle;
    return is_same;
}

/* The destination has been put since `start`. With `is_spelled`, the value is its expression and not its
 * name. */
static void put_rest_of_update(Writer *w, uint32_t start, const Inst *value, bool is_spelled)
{
    Operator spelling =
        is_spelled && !(value->type->holds & SCALARS_BOOL) ? operator_of(value) : (Operator){0};
    if (spelling.text && value->args[0]->type == value->type &&
        repeats_destination(w, start, value->args[0])) {
        const Constant *step = ir_known(value->args[1]);
        if (spelling.binding != BINDS_SUM && spelling.text[0] != '*' && spelling.text[0] != '/')
            output_needs(w, CAN_INTEGER_OPERATORS);
        if (spelling.binding == BINDS_SUM && value->type->kind == TYPE_SCALAR && step &&
            constant_is_all(step, 1)) {
            put_format(w, "%s%s", spelling.text, spelling.text);
        } else {
            put_format(w, " %s= ", spelling.text);
            put_value(w, value->args[1], BINDS_ASSIGNMENT);
        }
        return;
    }
    put(w, " = ");
    (is_spelled ? put_expression : put_value)(w, value, BINDS_ASSIGNMENT);
}

static void put_rest_of_copy(Writer *w, uint32_t start, const Inst *value)
{
    put_rest_of_update(w, start, value, is_inline(value) && value->op != OP_RESULT);
}

void put_update(Writer *w, const Var *var, const Inst *value)
{
    uint32_t start = w->out->count;
    put(w, var->name);
    put_rest_of_copy(w, start, value);
}

void put_declaration_line(Writer *w, Var *var)
{
    put_indent(w);
    put_declaration(w, var);
    put(w, ";\n");
}

static void put_copy(Writer *w, Var *var, const Inst *value, bool declares)
{
    if (var_of(value) == var)
        return;
    if (is_copied_in_parts(w, var->type)) {
        if (declares)
            put_declaration_line(w, var);
        put_assignment_to(w, var->name, value);
        return;
    }
    put_indent(w);
    if (declares) {
        put_declaration(w, var);
        put(w, " = ");
        put_value(w, value, BINDS_ASSIGNMENT);
    } else {
        put_update(w, var, value);
    }
    put(w, ";\n");
}

void put_stored_update(Writer *w, const Inst *store)
{
    uint32_t start = w->out->count;
    put_value(w, store->args[0], BINDS_POSTFIX);
    if (store->immediate)
        put_swizzle(w, store->immediate, mask_count(store->immediate));
    put_rest_of_copy(w, start, store->args[1]);
}

static void put_store(Writer *w, const Inst *store)
{
    const Inst *place = store->args[0], *value = store->args[1];
    if (place->op == OP_LOCAL && !store->immediate) {
        const Note *local = note_of(place);
        put_copy(w, local->var, value, local->form == FORM_UNUSED && local->first_use == store);
    } else if (is_copied_in_parts(w, value->type)) {
        put_assignment_to(w, text_of(w, place, BINDS_POSTFIX), value);
    } else {
        put_indent(w);
        put_stored_update(w, store);
        put(w, ";\n");
    }
}

static void put_insertion(Writer *w, const Inst *inst, Var *var, bool declares)
{
    const Inst *part = inst->args[1];
    put_copy(w, var, inst->args[0], declares);
    if (is_copied_in_parts(w, part->type)) {
        put_assignment_to(w, part_of(w, var->name, inst->type, inst->immediate), part);
        return;
    }
    put_indent(w);
    uint32_t start = w->out->count;
    put(w, var->name);
    if (inst->op == OP_INSERT && inst->type->kind == TYPE_VECTOR)
        put_swizzle(w, inst->immediate, mask_count(inst->immediate));
    else
        put_subscript(w, inst, inst->type,
                      inst->op == OP_INSERT ? ir_integer(w->module, TYPE_OF_INT, inst->immediate)
                                            : inst->args[2]);
    put_rest_of_copy(w, start, part);
    put(w, ";\n");
}

static void put_definition_in_parts(Writer *w, const Inst *inst, Var *var, bool declares)
{
    if (declares)
        put_declaration_line(w, var);
    if (inst->op == OP_CONSTRUCT) {
        put_parts(w, var->name, inst);
    } else if (inst->op == OP_HINT) {
        put_assignment_to(w, var->name, inst->args[0]);
    } else {
        uint32_t start = w->out->count;
        put_expression(w, inst, BINDS_POSTFIX);
        put_copy_of_parts(w, var->name, take_text(w, start), inst->type);
    }
}

void put_statement(Writer *w, const Inst *inst)
{
    Note *note = note_of(inst->op == OP_IF ? inst->region->results.items[0] : inst);
    Var *var = note->var;
    bool declares = var && var->owner == note;
    if (inst->op == OP_STORE) {
        put_store(w, inst);
    } else if (inst->op == OP_LOCAL) {
        put_declaration_line(w, var);
    } else if (var && (inst->op == OP_INSERT || inst->op == OP_INSERT_AT)) {
        put_insertion(w, inst, var, declares);
    } else if (var && is_copied_in_parts(w, var->type)) {
        put_definition_in_parts(w, inst, var, declares);
    } else {
        put_indent(w);
        uint32_t start = w->out->count;
        if (declares) {
            put_declaration(w, var);
            put(w, " = ");
        }
        if (var && !declares) {
            put(w, var->name);
            put_rest_of_update(w, start, inst, true);
        } else {
            put_expression(w, inst, BINDS_ASSIGNMENT);
        }
        put(w, ";\n");
    }
}

typedef struct Copy {
    Note *receiver;
    const Inst *value;
    const char *saved; /* The temporary that holds the value, to break a cycle. */
} Copy;

typedef struct Readers {
    const Var *own;
    uint32_t change;
} Readers;

static void count_reader(void *user, Note *read)
{
    const Readers *readers = user;
    if (read->var && read->var != readers->own)
        read->var->readers += readers->change;
}

static void count_readers(const Copy *copy, uint32_t change)
{
    each_read(copy->value, count_reader, &(Readers){copy->receiver->var, change});
}

static bool is_copied(const Inst *receiver, const Inst *value)
{
    return var_of(receiver) && var_of(receiver) != var_of(value);
}

bool has_copies(const Inst *inst)
{
    for (uint32_t i = 0; i < inst->arg_count; i++)
        if (is_copied(receivers_of(inst)->items[i], inst->args[i]))
            return true;
    return false;
}

/* The copies happen at once, so a variable is only written when no other copy still reads it. */
void put_copies(Writer *w, const Inst *inst, const Inst *skipped)
{
    VEC(Copy) copies = {0};
    const InstList *receivers = receivers_of(inst);
    vec_each (i, receivers)
        if (receivers->items[i] != skipped && is_copied(receivers->items[i], inst->args[i]))
            vec_push(w->arena, &copies, (Copy){note_of(receivers->items[i]), inst->args[i]});
    vec_each (i, &copies)
        count_readers(&copies.items[i], 1);
    enum { FORWARDS, BACKWARDS, BREAKING_CYCLES, RESTORING, ROUNDS };
    for (uint32_t round = FORWARDS; round < ROUNDS; round++) {
        vec_each (i, &copies) {
            Copy *copy = &copies.items[round == BACKWARDS ? copies.count - 1 - i : i];
            Var *var = copy->receiver->var;
            if (round == RESTORING && copy->saved)
                put_copy_of_parts(w, var->name, copy->saved, var->type);
            if (!copy->value || (var->readers && round < BREAKING_CYCLES))
                continue;
            Var temporary = {var->type, .precision = var->precision};
            put_copy(w, var->readers ? &temporary : var, copy->value,
                     var->readers || (inst->op == OP_LOOP && var->owner == copy->receiver));
            count_readers(copy, UINT32_MAX);
            *copy = (Copy){copy->receiver, NULL, temporary.name};
        }
    }
}
