/* Function prototypes and definitions (GLSL 4.60, 6.1). */
#include "front/glsl/module.h"

enum { MOST_PARAMETERS = 255 };

static const Type *check_parameter_type(Checker *c, const Type *type, uint32_t passing, Loc loc)
{
    if (type == TYPE_OF_VOID)
        error_at(c, loc, DIAG_TYPE, "a parameter cannot be 'void'");
    else if (type->holds & HOLDS_UNSIZED)
        error_at(c, loc, DIAG_ARRAY_SIZE, "an array parameter must have a size");
    else if (type->holds & HOLDS_OPAQUE && passing & PASSES_OUT &&
             type_without_arrays(type)->kind != TYPE_RAY_QUERY)
        error_at(c, loc, DIAG_QUALIFIER, "a parameter of type '%s' cannot be an output", type_name(c, type));
    else if (is_storage_only(c, type))
        refuse_storage_only(c, type, loc);
    else if (type->kind != TYPE_ARRAY || !(passing & PASSES_OUT) || c->is_es ||
             require(c, F_ARRAY_VALUES, loc, "an array as an output parameter"))
        return type;
    return TYPE_OF_ERROR;
}

static Variable *parse_parameter(Checker *c)
{
    Qualifiers qualifiers = parse_qualifiers(c);
    Loc loc = c->token->loc;
    if (keyword_of(c, c->token) == KW_STRUCT)
        error_at(c, loc, DIAG_TYPE, "a struct cannot be defined in a parameter list");
    const Type *type = parse_type(c);
    const Token *name = at(c, TOKEN_NAME) ? expect_name(c, "',' or ')'") : NULL;
    if (name)
        type = parse_array_suffix(c, type);

    uint32_t passing = qualifiers.passing ? qualifiers.passing : PASSES_IN;
    uint32_t allowed = allowed_flags(c, STORAGE_LOCAL, type) | (qualifiers.passing ? ALLOW_STORAGE : 0);
    restrict_qualifiers(c, &qualifiers, allowed | (passing & PASSES_OUT ? 0 : ALLOW_CONST), "this parameter");
    type = check_parameter_type(c, type, passing, loc);
    Variable *param =
        new_variable(c, name ? name->name->text : NULL, type, STORAGE_LOCAL, name ? name->loc : loc);
    param->passing = (uint8_t)(type->holds & HOLDS_OPAQUE ? PASSES_IN : passing);
    param->precision = resolve_precision(c, type, qualifiers.precision, loc);
    param->is_read_only = qualifiers.is_const;
    param->decorations.flags = qualifiers.flags;
    param->expr_flags = qualifiers.is_nonuniform ? EXPR_IS_NONUNIFORM : 0;
    if (!name)
        declare_nameless(c, !c->is_lost);
    else if (c->is_lost)
        declare_error(c, name);
    else
        declare(c, name, SYMBOL_VARIABLE)->variable = param;
    return param;
}

static void parse_parameters(Checker *c, Routine *routine)
{
    expect(c, TOKEN_LEFT_PAREN);
    if (token_is_word(c->token, "void") && c->token[1].kind == TOKEN_RIGHT_PAREN)
        c->token++;
    else if (!at(c, TOKEN_RIGHT_PAREN))
        do {
            Variable *param = parse_parameter(c);
            vec_push(c->arena, &routine->params, param);
        } while (accept(c, TOKEN_COMMA));
    if (routine->params.count > MOST_PARAMETERS)
        error_at(c, routine->loc, DIAG_LIMIT, "a function may have at most %d parameters", MOST_PARAMETERS);
    bool is_damaged = c->is_lost || !at(c, TOKEN_RIGHT_PAREN);
    close_header(c, false);
    /* A parameter of the error type stands for those that may have been lost. */
    if (is_damaged)
        vec_push(c->arena, &routine->params,
                 new_variable(c, NULL, TYPE_OF_ERROR, STORAGE_LOCAL, routine->loc));
}

/* Overloads are indexed by their name and the types of their parameters. */
typedef struct OverloadKey {
    const char *name;
    Expr *const *args;       /* Either these, */
    Variable *const *params; /* or these. */
    uint32_t count;
} OverloadKey;

static const Type *key_type(const OverloadKey *key, uint32_t index)
{
    return key->args ? key->args[index]->type : key->params[index]->type;
}

static uint32_t hash_key(const OverloadKey *key)
{
    uint32_t hash = hash_pointer(0, key->name);
    for (uint32_t i = 0; i < key->count; i++)
        hash = hash_mix(hash, key_type(key, i)->id);
    return hash;
}

static bool matches_key(const void *item, const void *wanted)
{
    const Signature *signature = item;
    const OverloadKey *key = wanted;
    if (signature->routine->name != key->name || signature->count != key->count)
        return false;
    for (uint32_t i = 0; i < key->count; i++)
        if (signature->params[i].type != key_type(key, i) || is_error_type(key_type(key, i)))
            return false;
    return true;
}

const Signature *exact_overload(const Checker *c, const Name *name, Expr *const *args, uint32_t count)
{
    OverloadKey key = {name->text, args, NULL, count};
    return table_find(&c->overloads, hash_key(&key), matches_key, &key);
}

const char *prototype_difference(const Checker *c, const Routine *a, const Routine *b)
{
    if (a->result != b->result && !is_error_type(a->result) && !is_error_type(b->result))
        return "only in its return type";
    /* Vulkan's conformance tests let the result's precision differ; OpenGL's do not. */
    if (c->is_es && !is_vulkan(c) && a->precision != b->precision && a->result == b->result)
        return "in the precision of its result";
    vec_each (i, &a->params) {
        const Variable *left = a->params.items[i], *right = b->params.items[i];
        if (left->passing != right->passing || left->is_read_only != right->is_read_only ||
            (c->is_es && left->precision != right->precision) ||
            (!is_vulkan(c) && (left->decorations.flags ^ right->decorations.flags) & MEMORY_FLAGS))
            return "in a parameter's qualifiers";
    }
    return NULL;
}

static void check_redeclaration(Checker *c, Signature *signature, const Routine *routine, bool defines)
{
    const Routine *earlier = signature->routine;
    const char *problem = prototype_difference(c, earlier, routine);
    if (problem)
        problem = format_string(c->arena, "differs from an earlier declaration %s", problem);
    else if (defines && earlier->is_defined)
        problem = signature->is_virtual ? "is defined twice; to replace it, write 'override' before the body"
                                        : "is defined twice";
    else if (!defines && signature->has_prototype && c->has[F_ES_100])
        problem = "has two prototypes, and GLSL ES 1.00 allows one";
    signature->has_prototype |= !defines;
    if (problem) {
        error_at(c, routine->loc, DIAG_REDEFINITION, "function '%s' %s", routine->name, problem);
        note_at(c, earlier->loc, "the earlier declaration is here");
    }
}

Signature *new_signature(Checker *c, Routine *routine)
{
    Signature *signature = NEW(c->arena, Signature);
    *signature = (Signature){routine->result, NEW_ARRAY(c->arena, Parameter, routine->params.count),
                             routine->params.count, routine};
    vec_each (i, &routine->params)
        signature->params[i] = (Parameter){routine->params.items[i]->type, routine->params.items[i]->passing};
    routine->id = c->unit->routine_count++;
    vec_push(c->arena, &c->routines, routine);
    return signature;
}

static void list_overload(Symbol *symbol, Signature *signature)
{
    signature->symbol = symbol;
    signature->next = NULL;
    if (symbol->overloads)
        symbol->overloads->last->next = signature;
    else
        symbol->overloads = signature;
    symbol->overloads->last = signature;
}

/* Whether the routine may take the place of `same`, the earlier one with its parameters or NULL. */
static bool check_override(Checker *c, const Symbol *symbol, const Signature *same, const Routine *routine,
                           bool defines)
{
    const char *problem = same ? prototype_difference(c, same->routine, routine) : NULL;
    const Signature *other = same ? same : symbol->overloads;
    if (problem)
        problem = format_string(c->arena, "differs from the function that it overrides %s", problem);
    else if (!same)
        problem = other ? "overrides nothing: no earlier function of this name has these parameters"
                        : "overrides nothing: there is no earlier function of this name";
    else if (!same->is_virtual)
        problem = "overrides a function that is not 'virtual'";
    else if (!defines)
        problem = "needs a body to override";
    if (!problem)
        return true;
    if (!routine->params.count || !is_error_type(vec_last(&routine->params)->type)) {
        error_at(c, routine->loc, DIAG_OVERRIDE, "'%s' %s", routine->name, problem);
        if (other)
            note_at(c, other->routine->loc, "the earlier declaration is here");
    }
    return false;
}

/* Calls hold the routine, so the earlier ones reach the new body too. */
static Routine *replace_routine(Checker *c, Routine *earlier, Routine *routine)
{
    for (uint32_t i = 0; earlier->is_defined && i < c->module->top_levels.count; i++)
        c->module->top_levels.items[i].is_overridden |= c->module->top_levels.items[i].routine == earlier;
    routine->id = earlier->id;
    *earlier = *routine;
    return earlier;
}

/* Gives the routine that calls of this signature reach. */
static Routine *add_overload(Checker *c, Symbol *symbol, Routine *routine, bool defines, bool overrides)
{
    bool is_virtual = c->declares_virtual;
    c->declares_virtual = false;
    OverloadKey key = {routine->name, NULL, routine->params.items, routine->params.count};
    Signature *same = symbol->overloads || c->has[F_GLSL_110]
                          ? table_find(&c->overloads, hash_key(&key), matches_key, &key)
                          : NULL;
    if (overrides && check_override(c, symbol, same, routine, defines) && same)
        return replace_routine(c, same->routine, routine);
    if (overrides && same) {
        routine->id = same->routine->id;
        return routine;
    }
    if (!same) {
        Signature *signature = new_signature(c, routine);
        signature->is_virtual = is_virtual;
        signature->has_prototype = !defines;
        table_add(c->arena, &c->overloads, hash_key(&key), signature);
        list_overload(symbol, signature);
        return routine;
    }
    /* In GLSL 1.10 each scope may have a prototype of its own. */
    if (same->symbol != symbol) {
        const Signature *listed = symbol->overloads;
        while (listed && listed->routine != same->routine)
            listed = listed->next;
        if (!listed)
            list_overload(symbol, arena_copy(c->arena, same, sizeof *same));
    }
    Routine *earlier = same->routine;
    check_redeclaration(c, same, routine, defines);
    same->is_virtual |= is_virtual;
    if (!defines || earlier->is_defined || earlier->result != routine->result) {
        earlier->is_defined |= defines;
        routine->id = earlier->id;
        return routine;
    }
    return replace_routine(c, earlier, routine);
}

static Routine *new_routine(Checker *c, Qualifiers *qualifiers, const Type *result, const Token *name)
{
    uint32_t allowed = qualifiers->subroutine && !c->depth ? ALLOW_SUBROUTINE | ALLOW_LAYOUT : 0;
    restrict_qualifiers(c, qualifiers, allowed | IS_PRECISE | (c->is_es || !is_vulkan(c) ? 0 : ALLOW_CONST),
                        "a function");
    if (result->holds & (HOLDS_OPAQUE | HOLDS_UNSIZED)) {
        error_at(c, name->loc, DIAG_FUNCTION, "a function cannot return '%s'", type_name(c, result));
        result = TYPE_OF_ERROR;
    } else if (is_storage_only(c, result)) {
        refuse_storage_only(c, result, name->loc);
    } else if (c->is_es && result->holds & HOLDS_ARRAY) {
        require(c, F_ARRAY_VALUES, name->loc, "a result that holds an array");
    }
    Routine *routine = NEW(c->arena, Routine);
    routine->name = name->name->text;
    routine->result = result;
    routine->loc = name->loc;
    routine->precision = resolve_precision(c, result, qualifiers->precision, qualifiers->loc);
    routine->is_precise = qualifiers->flags & IS_PRECISE;
    return routine;
}

static void parse_body(Checker *c, Routine *routine)
{
    Routine *outer = c->routine;
    Stmt **outer_tail = c->tail;
    uint32_t errors = c->context->error_count;
    c->routine = routine;
    c->tail = &routine->body;
    c->has_return = false;
    routine->is_defined = true;
    /* GLSL ES 1.00, 4.2.2. Everywhere else, and in browsers, the body is in the scope of the parameters. */
    bool has_own_scope = c->has[F_ES_100] && !c->has[F_WEBGL];
    uint32_t mark = has_own_scope ? open_scope(c) : 0;
    enter_nesting(c);
    parse_statements(c);
    leave_nesting(c);
    if (has_own_scope)
        close_scope(c, mark);
    if (!c->has_return && routine->result != TYPE_OF_VOID && c->context->error_count == errors &&
        !is_error_type(routine->result))
        error_at(c, routine->loc, DIAG_RETURN, "'%s' must return a '%s', but has no return statement",
                 routine->name, type_name(c, routine->result));
    c->routine = outer;
    c->tail = outer_tail;
}

Routine *parse_prototype(Checker *c, Qualifiers *qualifiers, const Type *result, const Token *name)
{
    Routine *routine = new_routine(c, qualifiers, result, name);
    uint32_t mark = open_scope(c);
    parse_parameters(c, routine);
    close_scope(c, mark);
    return routine;
}

Routine *parse_function(Checker *c, Qualifiers *qualifiers, const Type *result, const Token *name)
{
    const Token unnamed = {TOKEN_NAME, .loc = c->token->loc, .name = name ? NULL : name_of(c, "?")};
    if (!name) {
        declare_nameless(c, false);
        name = &unnamed;
    }
    bool is_local = c->depth, may_be_local = c->has[F_GLSL_110];
    if (is_local && !may_be_local)
        error_at(c, name->loc, DIAG_FUNCTION, "a function cannot be declared inside another");
    Routine *routine = new_routine(c, qualifiers, result, name);
    Symbol *symbol = visible_symbol(c, name->name, true);
    if (!symbol || symbol->kind != SYMBOL_FUNCTION || name == &unnamed ||
        (may_be_local && symbol->depth != c->depth))
        symbol = declare(c, name, SYMBOL_FUNCTION);

    uint32_t mark = open_scope(c);
    parse_parameters(c, routine);
    bool overrides = c->module && token_is_word(c->token, "override");
    c->token += overrides;
    parse_attributes(c, true);
    bool takes_any = routine->params.count && !is_error_type(vec_last(&routine->params)->type);
    if (name_is(name->name, "main") && (takes_any || result->kind < TYPE_VOID))
        error_at(c, name->loc, DIAG_ENTRY_POINT, "'main' must be declared as 'void main()'");
    if (c->is_es)
        check_builtin_overload(c, name, routine);
    bool defines = at(c, TOKEN_LEFT_BRACE);
    if (defines && is_local && may_be_local)
        error_at(c, name->loc, DIAG_FUNCTION, "a function cannot be defined inside another");
    routine = add_overload(c, symbol, routine, defines, overrides);
    if (defines) {
        parse_body(c, routine);
        c->defined = routine;
    }
    close_scope(c, mark);
    if (!defines)
        expect_semicolon(c);
    return routine;
}

void finish_functions(Checker *c)
{
    Routine *entry = export_functions(c, c->entry && c->entry->is_defined ? c->entry : NULL);
    uint8_t *visits = NEW_ARRAY(c->arena, uint8_t, c->unit->routine_count);
    if (entry) {
        vec_each (i, &c->startup->calls)
            vec_push(c->arena, &entry->calls, c->startup->calls.items[i]);
        if (c->needs_entry_point)
            visit_calls(c, visits, entry, true, true);
    } else if (c->needs_entry_point && !c->has_syntax_error && !c->may_hide_entry &&
               !c->options->export_count) {
        error_at(c, c->token->loc, DIAG_ENTRY_POINT, "the shader does not define 'void main()'");
    }
    /* A WebGL shader is a whole stage, and browsers want a body for each function that any other calls. */
    vec_each (i, &c->routines)
        if (c->routines.items[i]->calls.count)
            visit_calls(c, visits, c->routines.items[i], false, c->has[F_WEBGL]);
}
