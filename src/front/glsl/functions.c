/* Function prototypes and definitions, and the graph of their calls (GLSL 4.60, 6.1). */
#include "front/glsl/builtins.h"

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
    else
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
        declare_unchecked(c, name->name, SYMBOL_ERROR, name->loc);
    else
        declare(c, name, SYMBOL_VARIABLE)->variable = param;
    return param;
}

static void parse_parameters(Checker *c, Routine *routine)
{
    expect(c, TOKEN_LEFT_PAREN);
    if (at(c, TOKEN_NAME) && name_is(c->token->name, "void") && c->token[1].kind == TOKEN_RIGHT_PAREN)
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

static void check_redeclaration(Checker *c, const Routine *earlier, const Routine *routine, bool defines)
{
    const char *problem = defines && earlier->is_defined ? "is defined twice" : NULL;
    if (earlier->result != routine->result && !is_error_type(earlier->result) &&
        !is_error_type(routine->result))
        problem = "differs from an earlier declaration only in its return type";
    vec_each (i, &routine->params) {
        const Variable *a = earlier->params.items[i], *b = routine->params.items[i];
        if (!problem && (a->passing != b->passing || a->is_read_only != b->is_read_only ||
                         (c->is_es && a->precision != b->precision)))
            problem = "differs from an earlier declaration in a parameter's qualifiers";
    }
    if (problem) {
        error_at(c, routine->loc, DIAG_REDEFINITION, "function '%s' %s", routine->name, problem);
        note_at(c, earlier->loc, "the earlier declaration is here");
    }
}

static Signature *new_signature(Checker *c, Routine *routine)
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

/* Gives the routine that calls of this signature reach. */
static Routine *add_overload(Checker *c, Symbol *symbol, Routine *routine, bool defines)
{
    OverloadKey key = {routine->name, NULL, routine->params.items, routine->params.count};
    const Signature *same =
        symbol->overloads ? table_find(&c->overloads, hash_key(&key), matches_key, &key) : NULL;
    if (!same) {
        Signature *signature = new_signature(c, routine);
        table_add(c->arena, &c->overloads, hash_key(&key), signature);
        if (symbol->overloads)
            symbol->overloads->last->next = signature;
        else
            symbol->overloads = signature;
        symbol->overloads->last = signature;
        return routine;
    }
    Routine *earlier = same->routine;
    check_redeclaration(c, earlier, routine, defines);
    if (!defines || earlier->is_defined || earlier->result != routine->result) {
        earlier->is_defined |= defines;
        return routine;
    }
    routine->id = earlier->id;
    *earlier = *routine;
    return earlier;
}

static Routine *new_routine(Checker *c, Qualifiers *qualifiers, const Type *result, const Token *name)
{
    restrict_qualifiers(c, qualifiers, IS_PRECISE | (c->is_es ? 0 : ALLOW_CONST), "a function");
    if (result->holds & (HOLDS_OPAQUE | HOLDS_UNSIZED)) {
        error_at(c, name->loc, DIAG_FUNCTION, "a function cannot return '%s'", type_name(c, result));
        result = TYPE_OF_ERROR;
    } else if (is_storage_only(c, result)) {
        refuse_storage_only(c, result, name->loc);
    }
    const FunctionRow *builtin = word_row(c, name->name, WORD_FUNCTION);
    if (c->is_es && builtin && c->has[builtin->feature])
        error_at(c, name->loc, DIAG_REDEFINITION, "GLSL ES cannot redefine or overload the built-in '%s'",
                 builtin->name);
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
    enter_nesting(c);
    parse_statements(c);
    leave_nesting(c);
    if (!c->has_return && routine->result != TYPE_OF_VOID && c->context->error_count == errors &&
        !is_error_type(routine->result))
        error_at(c, routine->loc, DIAG_RETURN, "'%s' must return a '%s', but has no return statement",
                 routine->name, type_name(c, routine->result));
    c->routine = outer;
    c->tail = outer_tail;
}

void parse_function(Checker *c, Qualifiers *qualifiers, const Type *result, const Token *name)
{
    const Token unnamed = {TOKEN_NAME, .loc = c->token->loc,
                           .name = name ? NULL : intern(c->context, "?", 1)};
    if (!name) {
        declare_nameless(c, false);
        name = &unnamed;
    }
    if (c->depth)
        error_at(c, name->loc, DIAG_FUNCTION, "a function cannot be declared inside another");
    Routine *routine = new_routine(c, qualifiers, result, name);
    Symbol *symbol = name->name->symbol;
    if (!symbol || symbol->kind != SYMBOL_FUNCTION || name == &unnamed)
        symbol = declare(c, name, SYMBOL_FUNCTION);

    ScopeMark mark = open_scope(c);
    parse_parameters(c, routine);
    parse_attributes(c, true);
    bool takes_any = routine->params.count && !is_error_type(vec_last(&routine->params)->type);
    if (name_is(name->name, "main") && (takes_any || result->kind < TYPE_VOID))
        error_at(c, name->loc, DIAG_ENTRY_POINT, "'main' must be declared as 'void main()'");
    bool defines = at(c, TOKEN_LEFT_BRACE);
    routine = add_overload(c, symbol, routine, defines);
    if (defines)
        parse_body(c, routine);
    close_scope(c, mark);
    if (!defines)
        expect_semicolon(c);
}

typedef enum Visit { UNSEEN, IN_PROGRESS, DONE } Visit;

typedef struct Frame {
    Routine *routine;
    uint32_t next_call;
} Frame;

/* Depth first and without recursion, as a chain of calls may be long. */
static void visit_calls(Checker *c, uint8_t *visits, Routine *root, bool is_reachable)
{
    VEC(Frame) stack = {0};
    if (visits[root->id] == UNSEEN)
        vec_push(c->arena, &stack, (Frame){root});
    while (stack.count) {
        Frame *frame = &vec_last(&stack);
        Routine *routine = frame->routine;
        visits[routine->id] = IN_PROGRESS;
        if (frame->next_call == routine->calls.count) {
            visits[routine->id] = DONE;
            stack.count--;
            if (is_reachable)
                vec_push(c->arena, &c->unit->routines, routine);
            continue;
        }
        const CallSite *call = &routine->calls.items[frame->next_call++];
        if (visits[call->callee->id] == IN_PROGRESS)
            error_at(c, call->loc, DIAG_RECURSION,
                     "this call makes '%s' recursive, which GLSL does not allow", call->callee->name);
        if (visits[call->callee->id] != UNSEEN)
            continue;
        if (is_reachable && !call->callee->is_defined && !c->has_syntax_error) {
            error_at(c, call->loc, DIAG_UNDEFINED_FUNCTION, "'%s' is called but never defined",
                     call->callee->name);
            note_at(c, call->callee->loc, "it is declared here");
        }
        vec_push(c->arena, &stack, (Frame){call->callee});
    }
}

Routine *finish_functions(Checker *c, const Routine *startup, bool needs_entry_point)
{
    const Symbol *symbol = intern(c->context, "main", strlen("main"))->symbol;
    Routine *entry = symbol && symbol->kind == SYMBOL_FUNCTION ? symbol->overloads->routine : NULL;
    uint8_t *visits = NEW_ARRAY(c->arena, uint8_t, c->unit->routine_count);
    if (entry && entry->is_defined) {
        vec_each (i, &startup->calls)
            vec_push(c->arena, &entry->calls, startup->calls.items[i]);
        visit_calls(c, visits, entry, needs_entry_point);
    } else if (needs_entry_point && !c->has_syntax_error && !(symbol && symbol->kind == SYMBOL_ERROR)) {
        error_at(c, c->token->loc, DIAG_ENTRY_POINT, "the shader does not define 'void main()'");
    }
    vec_each (i, &c->routines)
        if (c->routines.items[i]->calls.count)
            visit_calls(c, visits, c->routines.items[i], false);
    return entry;
}
