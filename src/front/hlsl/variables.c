/* Declares variables: locals, statics, uniforms and fields. */
#include "front/hlsl/grammar.h"
#include "front/hlsl/resources.h"
#include "front/hlsl/stages.h"

Declarator hlsl_begin_declarator(Hlsl *h, const Specifiers *specifiers, const Token *name)
{
    const HlslType *type = hlsl_with_default_major(h, hlsl_parse_array_suffix(h, specifiers->type));
    return (Declarator){name ? name->name : hlsl_name(h, ""), name ? name->loc : specifiers->loc, type,
                        specifiers->modifiers, specifiers->attributes};
}

void hlsl_check_complete(Hlsl *h, Declarator *declarator)
{
    const HlslType *type = declarator->type;
    const char *problem = type->form == FORM_VOID ? "cannot be void"
                          : is_unsized(type)      ? "needs a size"
                          : is_undefined(type)    ? "has a type that is not yet defined"
                          : type->record && type->record->is_interface
                              ? "is an interface, which only dynamic linking can fill"
                          : holds_form(type, FORM_STRING) ? "cannot be a string; only a global can"
                                                          : NULL;
    if (problem) {
        error_at(h, declarator->loc, DIAG_TYPE, "'%s' %s", declarator->name->text, problem);
        declarator->type = &hlsl_error_type;
    }
}

void hlsl_add_startup(Hlsl *h, Expr *effect)
{
    Stmt *stmt = stmt_new(h->arena, STMT_EXPRESSION, effect->loc, effect, NULL);
    *h->startup_tail = stmt;
    h->startup_tail = &stmt->next;
}

static Variable *declare_variable(Hlsl *h, const Declarator *declarator, Storage storage)
{
    Variable *variable =
        hlsl_new_variable(h, declarator->name->text, declarator->type->core, storage, declarator->loc);
    variable->decorations.flags = declarator->modifiers & MOD_PRECISE ? IS_PRECISE : 0;
    const Expr *initializer = initializer_of(declarator);
    if (declarator->modifiers & MOD_CONST && initializer &&
        (initializer->value || initializer->flags & EXPR_HAS_ERROR)) {
        variable->storage = STORAGE_PRIVATE;
        variable->value = initializer->value;
        variable->expr_flags = initializer->value ? EXPR_IS_CONSTANT : EXPR_HAS_ERROR;
    }
    hlsl_declare_value(h, declarator->name,
                       hlsl_lvalue(h, hlsl_variable_expr(h, variable, declarator->loc), declarator->type,
                                   declarator->loc,
                                   declarator->modifiers & MOD_CONST ? ACCESS_READ_ONLY : ACCESS_WRITABLE),
                       declarator->loc);
    return variable;
}

/* In a function it gets its value the first time that control comes by. */
static void initialize_static(Hlsl *h, Variable *variable, Expr *initializer)
{
    Loc loc = variable->loc;
    Expr *store = hlsl_assign_expr(h, hlsl_variable_expr(h, variable, loc), initializer);
    if (!h->depth) {
        hlsl_add_startup(h, store);
        return;
    }
    Variable *is_first = hlsl_new_variable(h, "is_first", TYPE_OF_BOOL, STORAGE_PRIVATE, loc);
    is_first->value = constant_integer(h->pool, TYPE_OF_BOOL, true);
    Stmt *test = add_statement(h, STMT_IF, loc);
    test->expr = hlsl_variable_expr(h, is_first, loc);
    hlsl_add_effect(
        h, &store,
        hlsl_assign_expr(h, test->expr, expr_value(h->arena, constant_zero(h->pool, TYPE_OF_BOOL), loc)));
    test->body = stmt_new(h->arena, STMT_EXPRESSION, loc, store, NULL);
}

static void declare_static(Hlsl *h, Declarator *declarator)
{
    if (!declarator->initializer && !(declarator->type->core->holds & HOLDS_OPAQUE) && !h->scope->record)
        declarator->initializer = hlsl_zero(h, declarator->type, declarator->loc);
    Variable *variable = declare_variable(h, declarator, STORAGE_PRIVATE);
    Expr *initializer = initializer_of(declarator);
    if (initializer && initializer->value)
        variable->value = initializer->value;
    else if (initializer)
        initialize_static(h, variable, initializer);
}

static void declare_local(Hlsl *h, Declarator *declarator)
{
    hlsl_restrict_modifiers(h, &declarator->modifiers,
                            MOD_CONST | MOD_STATIC | MOD_VOLATILE | MOD_PRECISE | MOD_GLOBALLYCOHERENT,
                            declarator->loc, "a local variable");
    if (declarator->semantic || (declarator->registers.count && h->is_fxc) || declarator->packoffset_loc)
        error_at(h, declarator->loc, DIAG_SEMANTIC, "a local variable takes no semantic or register");
    hlsl_check_complete(h, declarator);
    if (declarator->modifiers & MOD_STATIC) {
        declare_static(h, declarator);
        return;
    }
    if (declarator->modifiers & MOD_CONST && !declarator->initializer && declarator->type->form != FORM_ERROR)
        error_at(h, declarator->loc, DIAG_INITIALIZER, "'%s' is const and needs an initializer",
                 declarator->name->text);
    Variable *variable = declare_variable(h, declarator, STORAGE_LOCAL);
    if (variable->storage != STORAGE_LOCAL)
        return;
    Stmt *stmt = add_statement(h, STMT_DECLARE, declarator->loc);
    stmt->variable = variable;
    stmt->expr = initializer_of(declarator);
}

static void declare_global(Hlsl *h, Declarator *declarator)
{
    uint32_t *modifiers = &declarator->modifiers;
    hlsl_restrict_modifiers(
        h, modifiers,
        ~(uint32_t)(MOD_IN | MOD_OUT | MOD_INLINE | MOD_EXPORT | MOD_PRIMITIVE_KINDS | MOD_MESH_ROLES),
        declarator->loc, "a global variable");
    if (*modifiers & (MOD_STATIC | MOD_GROUPSHARED))
        hlsl_restrict_modifiers(h, modifiers, ~(uint32_t)(MOD_UNIFORM | MOD_EXTERN), declarator->loc,
                                "a static or groupshared variable");
    if (declarator->type->form == FORM_STRING || (h->is_fxc && holds_form(declarator->type, FORM_STRING))) {
        Value *text = declarator->initializer ? declarator->initializer
                                              : hlsl_error(h, declarator->type, declarator->loc);
        hlsl_declare_value(h, declarator->name, text, declarator->loc);
        return;
    }
    bool is_uniform = !(*modifiers & (MOD_STATIC | MOD_GROUPSHARED));
    if (!is_uniform || declarator->type->form != FORM_ARRAY || holds_form(declarator->type, FORM_STRING))
        hlsl_check_complete(h, declarator);
    if (is_uniform && hlsl_holds_stage_object(declarator->type))
        declarator->type = hlsl_fail(h, declarator->loc, DIAG_TYPE, "a '%s' cannot be a uniform",
                                     hlsl_type_name(h, declarator->type))
                               ->type;
    if (is_uniform)
        hlsl_declare_value(h, declarator->name, hlsl_declare_uniform(h, declarator, false), declarator->loc);
    else if (*modifiers & MOD_GROUPSHARED)
        declare_variable(h, declarator, STORAGE_SHARED);
    else
        declare_static(h, declarator);
}

/* An effect's state, and an object that is given none, say nothing to a shader. */
static bool skip_state(Hlsl *h, const Declarator *declarator)
{
    if (without_arrays(declarator->type)->form != FORM_OBJECT)
        return false;
    const Token *token = h->token + at(h, TOKEN_EQUAL);
    if (token > h->token && h->is_fxc && token_is_word(token, "NULL") && !hlsl_find(h, token->name)) {
        h->token = token + 1;
        return true;
    }
    bool is_named = token > h->token && token_is_word(token, "sampler_state");
    if (token[is_named].kind != TOKEN_LEFT_BRACE || (!is_named && token > h->token))
        return false;
    h->token = after_brackets(token + is_named);
    return true;
}

/* `static const float Light::power = 2;` */
static void define_static_member(Hlsl *h, const Specifiers *specifiers)
{
    Path path = hlsl_parse_path(h, false);
    const HlslType *type = hlsl_parse_array_suffix(h, specifiers->type);
    Value *initializer =
        accept(h, TOKEN_EQUAL) ? hlsl_parse_initializer(h, type) : hlsl_zero(h, type, path.loc);
    const Expr *declared = path.symbol && path.symbol->kind == NAMES_VALUE ? path.symbol->value->expr : NULL;
    if (path.type || is_error(initializer))
        return;
    if (!declared || declared->kind != EXPR_VARIABLE || declared->variable->value ||
        declared->type != initializer->type->core) {
        error_at(h, path.loc, DIAG_REDEFINITION, "'%s' is no static member of this type that lacks its value",
                 path.name->text);
        return;
    }
    declared->variable->value = initializer->expr->value;
    if (!initializer->expr->value)
        initialize_static(h, declared->variable, initializer->expr);
    else if (path.symbol->value->access == ACCESS_READ_ONLY)
        declared->variable->expr_flags = EXPR_IS_CONSTANT;
}

static void parse_variable(Hlsl *h, const Specifiers *specifiers)
{
    if (at(h, TOKEN_NAME) && is_scope_operator(h->token + 1) && !h->depth) {
        define_static_member(h, specifiers);
        return;
    }
    bool is_field = !h->depth && h->scope->record && !(specifiers->modifiers & MOD_STATIC);
    const Token *name = is_field && at(h, TOKEN_COLON) ? NULL : hlsl_expect_name(h, "a name");
    if (!name && h->is_lost)
        return;
    Declarator declarator = hlsl_begin_declarator(h, specifiers, name);
    if (is_field) {
        hlsl_parse_field(h, &declarator);
        return;
    }
    hlsl_parse_trailers(h, &declarator);
    if (!skip_state(h, &declarator) && accept(h, TOKEN_EQUAL)) {
        declarator.initializer = hlsl_parse_initializer(h, declarator.type);
        declarator.type = declarator.initializer->type;
    } else if (!may_end_declarator(h) && !at(h, TOKEN_RIGHT_PAREN)) {
        declarator.type = &hlsl_error_type;
    }
    if (h->depth)
        declare_local(h, &declarator);
    else
        declare_global(h, &declarator);
}

void hlsl_parse_variables(Hlsl *h, const Specifiers *specifiers)
{
    do
        parse_variable(h, specifiers);
    while (!h->is_lost && accept(h, TOKEN_COMMA));
}
