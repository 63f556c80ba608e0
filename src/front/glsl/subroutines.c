/* Subroutines (GLSL 4.60, 6.1.2). A subroutine uniform holds the index of a function. Each subroutine type
 * has a dispatcher, which takes such an index and calls the function; its body is written when all are known.
 */
#include "front/glsl/checker.h"

enum { MOST_SUBROUTINES = 256, MOST_SUBROUTINE_LOCATIONS = 1024 };

/* NULL after an error. */
static const SubroutineType *find_type(Checker *c, const Token *name)
{
    const Symbol *symbol = name->name->symbol;
    if (!symbol)
        report_undeclared(c, name, "subroutine type");
    else if (symbol->kind == SYMBOL_SUBROUTINE_TYPE)
        return symbol->subroutine_type;
    else if (symbol->kind != SYMBOL_ERROR)
        error_at(c, name->loc, DIAG_SUBROUTINE, "'%s' is not a subroutine type", name->name->text);
    return NULL;
}

static const char *type_text(const SubroutineType *type)
{
    return type->signature->routine->name;
}

static Routine *new_dispatcher(Checker *c, const Routine *prototype)
{
    Routine *routine = NEW(c->arena, Routine);
    routine->name = format_string(c->arena, "call_%s", prototype->name);
    routine->result = prototype->result;
    routine->precision = prototype->precision;
    routine->loc = prototype->loc;
    vec_push(c->arena, &routine->params,
             new_variable(c, "chosen", TYPE_OF_UINT, STORAGE_LOCAL, routine->loc));
    vec_each (i, &prototype->params)
        vec_push(c->arena, &routine->params, prototype->params.items[i]);
    return routine;
}

static void parse_subroutine_type(Checker *c, Qualifiers *qualifiers, const Type *result, const Token *name)
{
    restrict_qualifiers(c, qualifiers, ALLOW_SUBROUTINE, "a subroutine type");
    Routine *prototype = parse_prototype(c, qualifiers, result, name);
    SubroutineType *type = NEW(c->arena, SubroutineType);
    type->signature = new_signature(c, prototype);
    c->routines.count--; /* It is no function. */
    type->dispatcher = new_signature(c, new_dispatcher(c, prototype));
    vec_push(c->arena, &c->subroutine_types, type);
    declare(c, name, SYMBOL_SUBROUTINE_TYPE)->subroutine_type = type;
    expect_semicolon(c);
}

bool has_same_prototype(const Checker *c, const Routine *a, const Routine *b)
{
    if (a->params.count != b->params.count)
        return false;
    vec_each (i, &a->params) {
        const Type *left = a->params.items[i]->type, *right = b->params.items[i]->type;
        if (left != right && !is_error_type(left) && !is_error_type(right))
            return false;
    }
    return !prototype_difference(c, a, b);
}

static void parse_subroutine_function(Checker *c, Qualifiers *qualifiers, const Type *result,
                                      const Token *name)
{
    Settings settings = resolve_layout(c, qualifiers, STORAGE_LOCAL, ON_SUBROUTINE);
    Subroutine description = {name->name->text, settings.values[SET_SUBROUTINE_INDEX],
                              has_setting(&settings, SET_SUBROUTINE_INDEX)};
    bool defines = after_brackets(c->token)->kind == TOKEN_LEFT_BRACE;
    if (!defines)
        error_at(c, name->loc, DIAG_SUBROUTINE, "subroutine '%s' needs its body here", description.name);
    else if (description.index >= MOST_SUBROUTINES)
        error_at(c, name->loc, DIAG_LIMIT, "a subroutine's index must be less than %d", MOST_SUBROUTINES);
    Routine *routine = parse_function(c, qualifiers, result, name);

    for (const Token *item = qualifiers->subroutine + 2; item->kind == TOKEN_NAME; item += 2) {
        const SubroutineType *type = find_type(c, item);
        if (type && !has_same_prototype(c, type->signature->routine, routine)) {
            error_at(c, item->loc, DIAG_SUBROUTINE, "'%s' does not fit '%s'", routine->name,
                     signature_text(c, type_text(type), type->signature));
            note_at(c, type->signature->routine->loc, "the subroutine type is declared here");
        } else if (type) {
            vec_push(c->arena, &description.types, type_text(type));
        }
        if (item[1].kind != TOKEN_COMMA)
            break;
    }
    if (defines && description.index < MOST_SUBROUTINES)
        vec_push(c->arena, &c->subroutines, (SubroutineFunction){description, routine});
}

static void declare_selector(Checker *c, const Token *name, const SubroutineType *type, const Type *shape,
                             const Settings *settings)
{
    Variable *variable = new_variable(c, name->name->text, shape, STORAGE_UNIFORM, name->loc);
    variable->precision = PRECISION_HIGH;
    variable->decorations = settings->decorations;
    variable->decorations.flags |= IS_SUBROUTINE;
    if (shape->holds & HOLDS_UNSIZED)
        error_at(c, name->loc, DIAG_ARRAY_SIZE, "an array of subroutine uniforms needs a size");
    else if ((uint64_t)settings->decorations.values[DECO_LOCATION] + shape->scalar_count >
             MOST_SUBROUTINE_LOCATIONS)
        error_at(c, name->loc, DIAG_LIMIT, "'%s' goes past the %d locations of subroutine uniforms",
                 variable->name, MOST_SUBROUTINE_LOCATIONS);
    if (!type || is_error_type(shape)) {
        declare_error(c, name);
        return;
    }
    check_global(c, variable, settings);
    Selector *selector = arena_copy(c->arena, &(Selector){variable, type}, sizeof *selector);
    vec_push(c->arena, &c->selectors, selector);
    declare(c, name, SYMBOL_SUBROUTINE_UNIFORM)->selector = selector;
}

static void parse_selectors(Checker *c, Qualifiers *qualifiers)
{
    restrict_qualifiers(c, qualifiers, ALLOW_SUBROUTINE | ALLOW_STORAGE | ALLOW_LAYOUT,
                        "a subroutine uniform");
    Settings settings = resolve_layout(c, qualifiers, STORAGE_UNIFORM, ON_VARIABLE);
    const Token *name = expect_name(c, "a subroutine type");
    const SubroutineType *type = name ? find_type(c, name) : NULL;
    const Type *shape = parse_array_suffix(c, TYPE_OF_UINT);
    while ((name = expect_name(c, "a name"))) {
        declare_selector(c, name, type, parse_array_suffix(c, shape), &settings);
        if (!accept(c, TOKEN_COMMA))
            break;
    }
    expect_semicolon(c);
}

void parse_subroutine_declaration(Checker *c, Qualifiers *qualifiers)
{
    bool has_list = qualifiers->subroutine[1].kind == TOKEN_LEFT_PAREN;
    if (qualifiers->storage == STORAGE_UNIFORM && !has_list) {
        parse_selectors(c, qualifiers);
        return;
    }
    const Type *result = parse_type(c);
    const Token *name = expect_name(c, "a name");
    if (name && !at(c, TOKEN_LEFT_PAREN))
        syntax_error(c, "'('");
    if (!name || c->is_lost)
        expect_semicolon(c);
    else if (has_list)
        parse_subroutine_function(c, qualifiers, result, name);
    else
        parse_subroutine_type(c, qualifiers, result, name);
}

static Expr *call_through(Checker *c, const Token *name, const SubroutineType *type, Expr *chosen)
{
    uint32_t first = c->args.count;
    vec_push(c->arena, &c->args, chosen);
    parse_call_arguments(c);
    Expr **args = c->args.items + first;
    uint32_t count = c->args.count - first;
    c->args.count = first;

    /* Messages speak of the call as it is written. */
    uint32_t calls = c->routine->calls.count;
    Expr *written = call_signature(c, name, type->signature, args + 1, count - 1);
    if (c->routine->calls.count == calls)
        return written;
    Expr *expr = expr_new(c->arena, EXPR_CALL, written->type, name->loc, args, count);
    expr->routine = vec_last(&c->routine->calls).callee = type->dispatcher->routine;
    expr->flags &= EXPR_HAS_ERROR;
    expr->precision = written->precision;
    return expr;
}

Expr *parse_subroutine_use(Checker *c)
{
    const Token *name = c->token++;
    const Selector *selector = name->name->symbol->selector;
    Expr *chosen = expr_variable(c->arena, selector->variable, name->loc);
    while (at(c, TOKEN_LEFT_BRACKET)) {
        Loc loc = c->token++->loc;
        Expr *index = parse_expression(c);
        expect_closing(c, TOKEN_RIGHT_BRACKET);
        chosen = check_subscript(c, loc, chosen, index);
    }
    bool is_array = chosen->type->kind == TYPE_ARRAY;
    if (is_array && at(c, TOKEN_DOT))
        return chosen; /* Only length() can follow. */
    if (!at(c, TOKEN_LEFT_PAREN))
        return fail_at(c, name->loc, DIAG_SUBROUTINE, "'%s' is a subroutine uniform, and can only be called",
                       name->name->text);
    if (is_array)
        error_at(c, name->loc, DIAG_SUBROUTINE, "'%s' is an array; call one of its elements",
                 name->name->text);
    return call_through(c, name, selector->type, chosen);
}

static bool has_type(const Subroutine *subroutine, const SubroutineType *type)
{
    vec_each (i, &subroutine->types)
        if (subroutine->types.items[i] == type_text(type))
            return true;
    return false;
}

/* The statements that pass the dispatcher's parameters on, and return. */
static void forward_call(Checker *c, Routine *dispatcher, Routine *callee)
{
    Loc loc = callee->loc;
    Expr **args = NEW_ARRAY(c->arena, Expr *, callee->params.count);
    vec_each (i, &callee->params)
        args[i] = expr_variable(c->arena, dispatcher->params.items[i + 1], loc);
    Expr *call = expr_new(c->arena, EXPR_CALL, callee->result, loc, args, callee->params.count);
    call->routine = callee;
    vec_push(c->arena, &dispatcher->calls, (CallSite){callee, loc});
    add_statement(c, callee->result == TYPE_OF_VOID ? STMT_EXPRESSION : STMT_RETURN, loc)->expr = call;
}

/* A chain of `else if`, which ends with the last function whatever the index. */
static void write_dispatcher(Checker *c, const SubroutineType *type)
{
    Routine *dispatcher = type->dispatcher->routine;
    const SubroutineFunction *waiting = NULL;
    dispatcher->is_defined = true;
    c->tail = &dispatcher->body;
    vec_each (i, &c->subroutines) {
        /* After an error, two types may have one name. */
        if (!has_type(&c->subroutines.items[i].description, type) ||
            !has_same_prototype(c, type->signature->routine, c->subroutines.items[i].routine))
            continue;
        if (waiting) {
            Loc loc = waiting->routine->loc;
            const Constant *index = constant_integer(c->pool, TYPE_OF_UINT, waiting->description.index);
            Expr *args[] = {expr_variable(c->arena, dispatcher->params.items[0], loc),
                            expr_value(c->arena, index, loc)};
            Stmt *test = add_statement(c, STMT_IF, loc);
            test->expr = operation(c, OP_EQ, TYPE_OF_BOOL, loc, args, 2);
            c->tail = &test->body;
            forward_call(c, dispatcher, waiting->routine);
            c->tail = &test->other;
        }
        waiting = &c->subroutines.items[i];
    }
    if (waiting)
        forward_call(c, dispatcher, waiting->routine);
}

static void number_subroutines(Checker *c)
{
    const Routine **owners = NEW_ARRAY(c->arena, const Routine *, MOST_SUBROUTINES);
    vec_each (i, &c->subroutines) {
        const SubroutineFunction *function = &c->subroutines.items[i];
        const Routine **owner = &owners[function->description.index];
        if (function->description.has_stated_index && *owner) {
            error_at(c, function->routine->loc, DIAG_OVERLAP, "subroutine index %u is already taken by '%s'",
                     function->description.index, (*owner)->name);
            note_at(c, (*owner)->loc, "it is declared here");
        } else if (function->description.has_stated_index) {
            *owner = function->routine;
        }
    }
    for (uint32_t i = 0, next = 0; i < c->subroutines.count; i++) {
        Subroutine *description = &c->subroutines.items[i].description;
        if (description->has_stated_index)
            continue;
        while (owners[next])
            next++;
        description->index = next++;
    }
}

/* The host finds a subroutine by its name alone. */
static void check_unique_name(Checker *c, const Routine *subroutine)
{
    vec_each (i, &c->routines) {
        const Routine *other = c->routines.items[i];
        if (other->name == subroutine->name && other->id != subroutine->id && other->is_defined) {
            error_at(c, other->loc, DIAG_SUBROUTINE, "'%s' is a subroutine, and cannot be overloaded",
                     other->name);
            note_at(c, subroutine->loc, "the subroutine is here");
            return;
        }
    }
}

static void describe_selector(Checker *c, Subroutines *all, const Selector *selector, bool needs_function)
{
    const char *name = selector->variable->name;
    vec_each (i, &all->uniforms)
        if (all->uniforms.items[i].name == name)
            return;
    vec_push(c->arena, &all->uniforms, (SubroutineUniform){name, type_text(selector->type)});
    if (needs_function && !selector->type->dispatcher->routine->body)
        error_at(c, selector->variable->loc, DIAG_SUBROUTINE,
                 "no function is a '%s', so '%s' has nothing to call", type_text(selector->type), name);
}

void finish_subroutines(Checker *c)
{
    if (c->subroutines.count > MOST_SUBROUTINES) {
        error_at(c, c->subroutines.items[MOST_SUBROUTINES].routine->loc, DIAG_LIMIT,
                 "a stage may have at most %d subroutines", MOST_SUBROUTINES);
        c->subroutines.count = MOST_SUBROUTINES;
    }
    Subroutines *all = NEW(c->arena, Subroutines);
    number_subroutines(c);
    vec_each (i, &c->subroutines) {
        check_unique_name(c, c->subroutines.items[i].routine);
        vec_push(c->arena, &all->functions, c->subroutines.items[i].description);
    }
    vec_each (i, &c->subroutine_types)
        write_dispatcher(c, c->subroutine_types.items[i]);
    bool needs_functions = c->needs_entry_point && !c->context->error_count;
    vec_each (i, &c->selectors)
        describe_selector(c, all, c->selectors.items[i], needs_functions);
    c->unit->execution.subroutines = all;
}
