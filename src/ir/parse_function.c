/* Parses functions, regions and instructions. */
#include "ir/reader.h"

typedef VEC(Lexeme) Lexemes;

static void parse_body(Reader *reader, Body *body);

Op reader_find_op(const Lexeme *word)
{
    return word->kind == LEXEME_WORD ? op_named(word->text, OP_NONE, OP_COUNT - 1) : OP_NONE;
}

static bool is_at_operand(const Reader *reader)
{
    return reader->next.kind == '%' || reader->next.kind == '@' || reader_is_at_constant(reader);
}

static Inst *parse_operand(Reader *reader)
{
    if (!is_at_operand(reader))
        reader_expected(reader, "an operand");
    if (reader->next.kind == '%')
        return reader_look_up(reader, &reader->locals, '%');
    if (reader->next.kind == '@')
        return reader_look_up(reader, &reader->globals, '@');
    return ir_constant(reader->module, reader_constant(reader));
}

static void set_operands(Inst *inst, const InstList *operands)
{
    if (operands->count)
        inst->args = operands->items;
    inst->arg_count = operands->count;
}

static void parse_operand_list(Reader *reader, Inst *inst)
{
    InstList operands = {0};
    do {
        Inst *operand = parse_operand(reader);
        vec_push(reader->arena, &operands, operand);
    } while (reader_accept(reader, ','));
    set_operands(inst, &operands);
}

static uint32_t parse_lanes(Reader *reader, uint32_t count)
{
    const Name *digits = reader->next.spelling;
    if (!count || digits->length != count || strspn(digits->text, "01234567") != count)
        reader_expected(reader, "a digit from 0 to 7 for each component");
    uint32_t lanes = 0;
    for (uint32_t i = 0; i < count; i++)
        lanes |= (uint32_t)(digits->text[i] - '0') << 4 * i;
    reader_advance(reader);
    return lanes;
}

static bool accept_field(Reader *reader, const ImmediateField *field, Inst *inst)
{
    if (field->form == FIELD_FLAGS) {
        int bit = reader_accept_one_of(reader, field->words);
        inst->immediate |= bit < 0 ? 0 : 1u << bit << field->shift;
        return bit >= 0;
    }
    if (!reader_accept_key(reader, field->key))
        return false;
    uint32_t value = field->form == FIELD_NUMBER ? reader_count(reader)
                     : field->form == FIELD_LANES
                         ? parse_lanes(reader, inst->type->rows)
                         : reader_expect_one_of(reader, field->words,
                                                format_string(reader->arena, "a value for '%s'", field->key));
    inst->immediate = (inst->immediate & ~(field->mask << field->shift)) | value << field->shift;
    return true;
}

static void parse_attribute(Reader *reader, Inst *inst)
{
    for (const ImmediateField *field = NULL; (field = immediate_next_field(inst->op, field));)
        if (accept_field(reader, field, inst))
            return;
    int hint = op_is(inst->op, OP_REGION) ? reader_accept_one_of(reader, hint_spellings) : -1;
    if (hint >= 0)
        inst->region->hint = (Hint)hint;
    else if (reader_accept_key(reader, "immediate"))
        inst->immediate |= reader_count(reader);
    else
        inst->flags |= (uint16_t)(1u << reader_expect_one_of(reader, inst_flag_spellings, "an attribute"));
}

static void parse_attributes(Reader *reader, Inst *inst)
{
    while (reader_has_attribute(reader))
        parse_attribute(reader, inst);
}

void reader_operands(Reader *reader, Inst *inst)
{
    if (!reader->next.starts_line && is_at_operand(reader))
        parse_operand_list(reader, inst);
    parse_attributes(reader, inst);
}

/* The type and flags of a parameter or a result. */
static Inst *parse_leaf(Reader *reader, Op op, Lexeme label)
{
    Inst *leaf = ir_new(reader->module, op, reader_type(reader), 0);
    leaf->name = label.text;
    leaf->loc = label.loc;
    parse_attributes(reader, leaf);
    reader_define(reader, &reader->locals, label, leaf);
    return leaf;
}

/* A loop's have `first_values`. */
static void parse_params(Reader *reader, InstList *params, InstList *first_values)
{
    reader_expect(reader, '(');
    while (!reader_accept(reader, ')')) {
        if (params->count)
            reader_expect(reader, ',');
        Op op = reader_accept_word(reader, "place") ? OP_PLACE_PARAM : OP_PARAM;
        Lexeme label = reader_expect(reader, '%');
        reader_expect(reader, ':');
        Inst *param = parse_leaf(reader, op, label);
        vec_push(reader->arena, params, param);
        if (first_values) {
            reader_expect(reader, '=');
            Inst *value = parse_operand(reader);
            vec_push(reader->arena, first_values, value);
        }
    }
}

static void parse_cases(Reader *reader, Region *region)
{
    VEC(Body) arms = {0};
    reader_expect(reader, '{');
    for (bool is_default = false; !is_default;) {
        is_default = reader_expect_one_of(reader, "case\0default\0", "'case' or 'default'");
        for (bool has_more = reader->next.kind != '{'; has_more; has_more = reader_accept(reader, ',')) {
            const Constant *value = reader_constant(reader);
            vec_push(reader->arena, &region->cases, (Case){value, arms.count});
        }
        vec_push(reader->arena, &arms, (Body){0});
        parse_body(reader, &vec_last(&arms));
    }
    reader_expect(reader, '}');
    region->arms = arms.items;
    region->arm_count = arms.count;
}

static void parse_region_header(Reader *reader, Inst *inst, const Lexemes *results)
{
    if (reader->next.kind == '^')
        reader_define(reader, &reader->locals, reader_advance(reader), inst);
    if (inst->arg_count) {
        inst->args[0] = parse_operand(reader);
    } else if (inst->op == OP_LOOP && reader->next.kind == '(') {
        InstList first_values = {0};
        parse_params(reader, &inst->region->params, &first_values);
        set_operands(inst, &first_values);
    }
    parse_attributes(reader, inst);
    vec_each (i, results) {
        reader_expect(reader, i ? ',' : LEXEME_ARROW);
        Inst *result = parse_leaf(reader, OP_RESULT, results->items[i]);
        vec_push(reader->arena, &inst->region->results, result);
    }
}

static Inst *parse_region(Reader *reader, Op op, const Lexemes *results)
{
    Inst *inst = ir_new_region(reader->module, op, op == OP_IF ? 2 : 1), *outer = reader->region;
    parse_region_header(reader, inst, results);
    reader->region = inst;
    if (op == OP_SWITCH)
        parse_cases(reader, inst->region);
    else
        parse_body(reader, &inst->region->arms[0]);
    if (op == OP_IF) {
        reader_expect_one_of(reader, "else\0", "'else'");
        parse_body(reader, &inst->region->arms[1]);
    }
    reader->region = outer;
    return inst;
}

/* Without a label it is the innermost region. */
static void parse_target(Reader *reader, Inst *jump)
{
    jump->target = reader->next.kind == '^' || !reader->region ? reader_look_up(reader, &reader->locals, '^')
                                                               : reader->region;
    jump->target->region->exit_count += jump->op == OP_BR;
}

static void parse_call(Reader *reader, Inst *call)
{
    call->callee = reader_look_up(reader, &reader->functions, '@');
    reader_expect(reader, '(');
    if (reader->next.kind != ')')
        parse_operand_list(reader, call);
    reader_expect(reader, ')');
    parse_attributes(reader, call);
}

static Inst *parse_operation(Reader *reader, Op op, const Lexemes *results)
{
    if (results->count > 1)
        reader_fail(reader, results->items[1].loc, DIAG_SYNTAX, "only a region has several results");
    Inst *inst = ir_new(reader->module, op, results->count ? reader_type(reader) : TYPE_OF_VOID, 0);
    if (op == OP_BR || op == OP_REPEAT)
        parse_target(reader, inst);
    (op == OP_CALL ? parse_call : reader_operands)(reader, inst);
    if (results->count) {
        reader_define(reader, &reader->locals, results->items[0], inst);
        if (op == OP_LOCAL)
            inst->name = results->items[0].text;
    }
    return inst;
}

static Inst *parse_instruction(Reader *reader)
{
    Lexemes results = {0};
    if (reader->next.kind == '%') {
        do {
            Lexeme label = reader_expect(reader, '%');
            vec_push(reader->arena, &results, label);
        } while (reader_accept(reader, ','));
        reader_expect(reader, '=');
    }
    Op op = reader_find_op(&reader->next);
    if (op == OP_NONE || op_is(op, OP_LEAF))
        reader_expected(reader, results.count ? "an operation" : "an instruction or '}'");
    Loc loc = reader_advance(reader).loc;
    Inst *inst = (op_is(op, OP_REGION) ? parse_region : parse_operation)(reader, op, &results);
    inst->loc = loc;
    reader_end_line(reader);
    return inst;
}

static void parse_body(Reader *reader, Body *body)
{
    reader_enter(reader);
    reader_expect(reader, '{');
    while (!reader_accept(reader, '}'))
        ir_append(body, parse_instruction(reader));
    reader->depth--;
}

void reader_function(Reader *reader)
{
    Lexeme label = reader_expect(reader, '@');
    Function *function = NEW(reader->arena, Function);
    function->name = label.text ? label.text : "";
    function->loc = label.loc;
    reader_define(reader, &reader->functions, label, function);
    vec_push(reader->arena, &reader->module->functions, function);

    parse_params(reader, &function->params, NULL);
    function->result = reader_accept(reader, LEXEME_ARROW) ? reader_type(reader) : TYPE_OF_VOID;
    function->is_relaxed = reader_accept_word(reader, "relaxed");
    function->is_low = reader_accept_word(reader, "low");
    parse_body(reader, &function->body);
    reader->locals = (Table){0};
}
