/* What HLSL's statements have beyond the control flow that all the languages share. */
#include "front/hlsl/grammar.h"
#include "front/hlsl/resources.h"

/* What has no value of its own, such as a whole array of resources, is only named. */
static Expr *effect_of(Hlsl *h, Value *value)
{
    bool is_name =
        value->expr->kind == EXPR_VARIABLE || value->expr->type->holds & (HOLDS_OPAQUE | HOLDS_UNSIZED);
    return is_name ? hlsl_index(h, 0, value->loc) : value->expr;
}

static void parse_expression_statement(Hlsl *h)
{
    const Token *start = h->token;
    /* `x = 1;` of an unknown name is most often a declaration that lacks its type. */
    if (at(h, TOKEN_NAME) && start[1].kind == TOKEN_EQUAL && !keyword_of(h, start) && !start->name->word &&
        !hlsl_find(h, start->name) && !name_is(start->name, "this")) {
        hlsl_report_undeclared(h, start->name, start->loc, "name");
        hlsl_skipped_name(&h->parser, start);
    }
    if (at(h, TOKEN_SEMICOLON))
        return;
    Expr *effect = effect_of(h, hlsl_parse_expression(h));
    add_statement(h, STMT_EXPRESSION, start->loc)->expr = effect;
}

static void parse_loop_start(Parser *parser)
{
    Hlsl *h = (Hlsl *)parser;
    if (!hlsl_starts_declaration(h)) {
        parse_expression_statement(h);
        return;
    }
    Specifiers specifiers = hlsl_parse_specifiers(h, (Attributes){0});
    h->declares_loop_index = h->loop_index_outlives_loop;
    hlsl_parse_variables(h, &specifiers);
    h->declares_loop_index = false;
}

static Expr *parse_condition(Parser *parser, bool may_declare)
{
    Hlsl *h = (Hlsl *)parser;
    const Token *after = may_declare ? hlsl_after_type(h, h->token) : NULL;
    if (!after || after->kind != TOKEN_NAME || after[1].kind != TOKEN_EQUAL)
        return hlsl_condition(h, hlsl_parse_expression(h));
    Specifiers specifiers = hlsl_parse_specifiers(h, (Attributes){0});
    hlsl_parse_variables(h, &specifiers);
    const HlslSymbol *declared = hlsl_find(h, after->name);
    return hlsl_condition(h, declared && declared->kind == NAMES_VALUE
                                 ? declared->value
                                 : hlsl_error(h, &hlsl_error_type, after->loc));
}

static Expr *parse_step(Parser *parser)
{
    Hlsl *h = (Hlsl *)parser;
    return effect_of(h, hlsl_parse_expression(h));
}

static Expr *parse_selector(Parser *parser)
{
    Hlsl *h = (Hlsl *)parser;
    Value *value = hlsl_concrete(h, hlsl_parse_expression(h));
    const HlslType *type = value->type;
    if (is_error(value))
        return value->expr;
    if (!is_numeric(type) || type->count > 1 || (is_floating(type->element) && !h->is_fxc))
        return hlsl_fail(h, value->loc, DIAG_SWITCH, "a switch needs an integer, not '%s'",
                         hlsl_type_name(h, type))
            ->expr;
    return hlsl_convert_elements(h, value,
                                 is_floating(type->element) ? ELEMENT_INT : MAX(type->element, ELEMENT_INT))
        ->expr;
}

static Expr *parse_case_label(Parser *parser, const Type *selector)
{
    Hlsl *h = (Hlsl *)parser;
    Value *label = hlsl_parse_conditional(h);
    int64_t number;
    if (!hlsl_constant_integer(h, label, "a case label", &number) || selector == TYPE_OF_ERROR)
        return expr_error(h->arena, TYPE_OF_ERROR, label->loc);
    return expr_value(h->arena, constant_integer(h->pool, selector, number), label->loc);
}

static void parse_return(Hlsl *h)
{
    Loc loc = h->token++->loc;
    const Declarator *result = &h->function->result;
    Expr *returned = NULL;
    h->has_return = true;
    if (at(h, TOKEN_SEMICOLON) || at(h, TOKEN_RIGHT_BRACE)) {
        if (result->type->form < FORM_VOID)
            error_at(h, loc, DIAG_RETURN, "'%s' must return a '%s'", result->name->text,
                     hlsl_type_name(h, result->type));
    } else if (result->type->form != FORM_VOID) {
        returned = hlsl_coerce(h, hlsl_parse_expression(h), result->type, "a return")->expr;
    } else {
        Value *value = hlsl_parse_expression(h);
        if (!is_error(value) && (h->is_fxc || value->type->form != FORM_VOID))
            error_at(h, loc, DIAG_RETURN, "'%s' is void and cannot return a value", result->name->text);
        add_statement(h, STMT_EXPRESSION, loc)->expr = value->expr;
    }
    add_statement(h, STMT_RETURN, loc)->expr = returned;
    expect_semicolon(h);
}

static void parse_discard(Hlsl *h)
{
    Loc loc = h->token++->loc;
    hlsl_require_stage(h, IN_FRAGMENT, loc, "'discard'");
    add_statement(h, STMT_EXPRESSION, loc)->expr = hlsl_void_expr(h, OP_DISCARD, loc);
    expect_semicolon(h);
}

static Hint hint_of(Hlsl *h, const Attributes *attributes)
{
    static const char names[][8] = {[HINT_UNROLL] = "unroll",
                                    [HINT_DONT_UNROLL] = "loop",
                                    [HINT_FLATTEN] = "flatten",
                                    [HINT_DONT_FLATTEN] = "branch"};
    Keyword keyword = keyword_of(h, h->token);
    Hint first = keyword == KW_IF || keyword == KW_SWITCH ? HINT_FLATTEN : HINT_UNROLL;
    const Attribute *yes = hlsl_find_attribute(attributes, names[first]),
                    *no = hlsl_find_attribute(attributes, names[first + 1]);
    no = no || first != HINT_UNROLL ? no : hlsl_find_attribute(attributes, "fastopt");
    if (yes && no)
        error_at(h, no->loc, DIAG_ATTRIBUTE, "'%s' and '%s' cannot be used together", yes->name, no->name);
    return yes ? first : no ? first + 1 : HINT_NONE;
}

static void note_loop(Parser *parser, Stmt *loop, Stmt *start)
{
    Hlsl *h = (Hlsl *)parser;
    (void)start;
    if (h->awaited_loop)
        *h->awaited_loop = loop;
    h->awaited_loop = NULL;
}

/* With [unroll(n)] a loop runs at most n times. */
static void parse_limited_loop(Hlsl *h, uint32_t limit, Loc loc)
{
    const HlslType *type = hlsl_scalar(h, ELEMENT_INT);
    Stmt *loop = NULL, *declaration = add_statement(h, STMT_DECLARE, loc);
    declaration->variable = hlsl_new_variable(h, "rounds", type->core, STORAGE_LOCAL, loc);
    declaration->expr = hlsl_index(h, 0, loc);
    h->awaited_loop = &loop;
    parse_control_flow(h, HINT_UNROLL);
    assert(loop);
    Value *rounds =
        hlsl_lvalue(h, hlsl_variable_expr(h, declaration->variable, loc), type, loc, ACCESS_WRITABLE);
    Value *done = hlsl_increment(h, &(Token){TOKEN_PLUS_PLUS, .loc = loc}, rounds, true);
    Value *is_over =
        hlsl_binary(h, TOKEN_EQUAL_EQUAL, loc, done, hlsl_number(h, type, MIN(limit, INT32_MAX), loc));
    loop->body = stmt_new(h->arena, STMT_IF, loc, is_over->expr, loop->body);
    loop->body->body = stmt_new(h->arena, STMT_BREAK, loc, NULL, NULL);
}

static bool parse_attributed(Hlsl *h, const Attributes *attributes)
{
    Keyword keyword = keyword_of(h, h->token);
    Hint hint = hint_of(h, attributes);
    const Attribute *unroll = hint == HINT_UNROLL ? hlsl_find_attribute(attributes, "unroll") : NULL;
    uint32_t limit = 0;
    if (unroll && unroll->args.count)
        hlsl_attribute_number(h, unroll, 0, &limit);
    if (!limit || keyword < KW_FOR || keyword > KW_DO)
        return parse_control_flow(h, hint);
    parse_limited_loop(h, limit, unroll->loc);
    return true;
}

static void parse_statement(Parser *parser)
{
    Hlsl *h = (Hlsl *)parser;
    begin_statement(h);
    Attributes attributes = hlsl_parse_attributes(h);
    if (attributes.count ? parse_attributed(h, &attributes) : parse_control_flow(h, HINT_NONE))
        return;
    Keyword keyword = keyword_of(h, h->token);
    if (keyword == KW_RETURN) {
        parse_return(h);
    } else if (keyword == KW_OPERATION) {
        parse_discard(h);
    } else if (hlsl_starts_declaration(h)) {
        hlsl_parse_declaration(h, attributes);
    } else {
        parse_expression_statement(h);
        expect_semicolon(h);
    }
}

static const WordTable *const tables[] = {[HLSL_KEYWORD] = &hlsl_keyword_table,
                                          [HLSL_RESOURCE_TYPE] = &hlsl_resource_type_table,
                                          [HLSL_STAGE_TYPE] = &hlsl_stage_type_table,
                                          [HLSL_INTRINSIC] = &hlsl_intrinsic_table,
                                          [HLSL_RESOURCE_FUNCTION] = &hlsl_resource_function_table,
                                          [HLSL_STAGE_FUNCTION] = &hlsl_stage_function_table,
                                          [HLSL_CONSTANT] = &hlsl_constant_table,
                                          [HLSL_NUMERIC] = NULL};

const Grammar hlsl_grammar = {.tables = tables,
                              .keyword_here = hlsl_keyword_here,
                              .before_statement = hlsl_apply_directives,
                              .skipped_name = hlsl_skipped_name,
                              .open_scope = hlsl_open_scope,
                              .close_scope = hlsl_close_scope,
                              .parse_statement = parse_statement,
                              .parse_loop_start = parse_loop_start,
                              .parse_condition = parse_condition,
                              .parse_step = parse_step,
                              .parse_selector = parse_selector,
                              .parse_case_label = parse_case_label,
                              .check_loop = note_loop};
