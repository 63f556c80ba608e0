/* Declarations: telling their kinds apart, and variables with their initializers (GLSL 4.60, chapter 4). */
#include "front/glsl/module.h"

bool starts_declaration(Checker *c)
{
    const Token *token = c->token;
    Keyword keyword = keyword_of(c, token);
    if (keyword == KW_PRECISION || keyword == KW_STRUCT || starts_qualifier(c, token))
        return true;
    if (starts_type(c, token))
        return after_sizes(token + 1)->kind != TOKEN_LEFT_PAREN;
    /* Two names in a row: the first was meant as a type. */
    if (token->kind != TOKEN_NAME || token[1].kind != TOKEN_NAME || token[1].flags & TOKEN_STARTS_LINE)
        return false;
    const Symbol *symbol = token->name->symbol;
    return (!keyword || keyword == KW_RESERVED) && (!symbol || symbol->kind == SYMBOL_ERROR) &&
           !word_row(c, token->name, WORD_VARIABLE) && !word_row(c, token->name, WORD_FUNCTION) &&
           !token->name->macro;
}

/* What the variables of one declaration share. */
typedef struct Declaration {
    Qualifiers qualifiers;
    Settings settings;
    const Type *type;
    Storage storage;
    Precision precision;
} Declaration;

/* GLSL 1.30, 4.3 */
static void check_varying_keywords(Checker *c, Qualifiers *qualifiers)
{
    const char *word = qualifiers->storage_token->name->text;
    bool has_interpolation =
        qualifiers->is_smooth || qualifiers->flags & (IS_FLAT | IS_NOPERSPECTIVE | IS_SAMPLE);
    if (qualifiers->has_error)
        return;
    if (!qualifiers->is_legacy) {
        /* The extensions that bring layouts to older versions write them with `in` and `out`. */
        if (!c->has[F_IN_OUT] && !c->has[F_COORD_CONVENTIONS] && !c->has[F_ATTRIB_LOCATIONS] &&
            !(c->has[F_DESKTOP] && (qualifiers->layout.count || c->has[F_VARYING_LOCATIONS])))
            qualifiers->has_error = !require(c, F_IN_OUT, qualifiers->storage_token->loc,
                                             format_string(c->arena, "a global '%s' variable", word));
    } else if (has_interpolation && !c->has[F_EXT_gpu_shader4]) {
        error_at(c, qualifiers->loc, DIAG_QUALIFIER,
                 "'%s' takes no interpolation qualifier; use 'in' or 'out'", word);
        qualifiers->has_error = true;
    } else if (qualifiers->layout.count && !c->has[F_ARB_fragment_coord_conventions]) {
        error_at(c, qualifiers->loc, DIAG_QUALIFIER, "'%s' takes no layout; use 'in' or 'out'", word);
        qualifiers->has_error = true;
    }
}

static void begin_declaration(Checker *c, Declaration *declaration, Loc type_loc)
{
    Qualifiers *qualifiers = &declaration->qualifiers;
    const Type *type = declaration->type;
    declaration->precision = resolve_precision(c, type, qualifiers->precision, type_loc);
    ignore_memory_qualifiers(qualifiers, type);
    if (c->depth && !(c->module && qualifiers->storage == STORAGE_OUTPUT)) {
        restrict_qualifiers(c, qualifiers, IS_PRECISE | ALLOW_CONST, "a local variable");
        declaration->settings.decorations.flags = qualifiers->flags;
        return;
    }
    Storage storage = declaration->storage = qualifiers->storage ? qualifiers->storage : STORAGE_PRIVATE;
    if ((storage == STORAGE_INPUT || storage == STORAGE_OUTPUT) && !c->depth)
        check_varying_keywords(c, qualifiers);
    uint32_t allowed =
        allowed_flags(c, storage, type) | ALLOW_LAYOUT | (qualifiers->storage ? ALLOW_STORAGE : ALLOW_CONST);
    restrict_qualifiers(c, qualifiers, allowed,
                        qualifiers->storage ? "this kind of variable" : "a plain global variable");
    declaration->settings = resolve_layout(c, qualifiers, storage, ON_VARIABLE);
}

static bool may_be_initialized(Checker *c, const Variable *variable, const Token *equals)
{
    bool is_null = equals[1].kind == TOKEN_LEFT_BRACE && equals[2].kind == TOKEN_RIGHT_BRACE;
    bool is_plain = variable->storage <= STORAGE_PRIVATE;
    if (!c->has[F_ARRAY_VALUES] &&
        (c->is_es ? variable->type->holds & HOLDS_ARRAY : variable->type->kind == TYPE_ARRAY))
        return require(c, F_ARRAY_VALUES, equals->loc, "initializing an array");
    if (is_plain && !(variable->type->holds & HOLDS_OPAQUE))
        return true;
    if (variable->storage == STORAGE_UNIFORM && (!is_vulkan(c) || c->module) &&
        !(variable->type->holds & HOLDS_OPAQUE))
        return c->module || require(c, F_UNIFORM_INITIALIZERS, equals->loc, "a uniform's initializer");
    /* That such a variable exists at all is the mistake, and is reported with its type. */
    if (is_plain && type_without_arrays(variable->type)->kind != TYPE_RAY_QUERY)
        return false;
    if (variable->storage == STORAGE_SHARED && is_null)
        return true;
    error_at(c, equals->loc, DIAG_INITIALIZER, "'%s' cannot have an initializer", variable->name);
    return false;
}

static void make_specializable(Checker *c, Variable *variable, uint32_t id, const Expr *initializer)
{
    if (!variable->is_read_only || variable->type->kind != TYPE_SCALAR)
        error_at(c, variable->loc, DIAG_LAYOUT, "'constant_id' is only for a scalar that is 'const'");
    else if (!expr_known(initializer))
        error_at(c, initializer->loc, DIAG_NOT_CONSTANT,
                 "the default of a specialization constant must be a plain constant");
    else
        variable->value = declare_constant_id(c, variable->name, id, initializer->value, variable->loc);
}

static bool may_initialize_at_run_time(Checker *c, const Variable *variable, const Expr *initializer)
{
    if (variable->storage == STORAGE_LOCAL)
        return !variable->is_read_only || c->has[F_420PACK];
    if (variable->is_read_only)
        return is_vulkan(c) && !c->is_es;
    if (variable->storage != STORAGE_PRIVATE)
        return false;
    if (!c->has[F_WEBGL] || !c->has[F_ES_100] || !is_webgl_initializer(initializer))
        return c->has[F_RUNTIME_INITIALIZERS];
    diag_warning(c->context, initializer->loc, DIAG_NOT_CONSTANT,
                 "the initializer of '%s' is no constant expression, which only WebGL allows in GLSL ES 1.00",
                 variable->name);
    return true;
}

/* Gives the expression that is left to evaluate when the declaration runs, if any. */
static Expr *initialize(Checker *c, const Declaration *declaration, Variable *variable, Expr *initializer)
{
    bool is_const = variable->is_read_only, is_global = variable->storage != STORAGE_LOCAL;
    if (initializer->flags & EXPR_HAS_ERROR) {
        variable->expr_flags |= is_const ? EXPR_HAS_ERROR : 0;
        return NULL;
    }
    if (!(initializer->flags & EXPR_IS_CONSTANT) && !may_initialize_at_run_time(c, variable, initializer)) {
        error_at(c, initializer->loc, DIAG_NOT_CONSTANT,
                 "the initializer of '%s' must be a constant expression", variable->name);
        variable->expr_flags |= is_const ? EXPR_HAS_ERROR : 0;
        return NULL;
    }
    if (variable->storage > STORAGE_PRIVATE && !expr_known(initializer)) {
        error_at(c, initializer->loc, DIAG_NOT_CONSTANT,
                 "a uniform's initializer cannot depend on a specialization constant");
        return NULL;
    }
    if (is_const)
        variable->expr_flags |= initializer->flags & EXPR_IS_CONSTANT;
    if (is_const || is_global)
        variable->value = initializer->value;
    if (has_setting(&declaration->settings, SET_CONSTANT_ID))
        make_specializable(c, variable, declaration->settings.values[SET_CONSTANT_ID], initializer);
    return variable->value ? NULL : initializer;
}

static const Type *check_variable_type(Checker *c, const Variable *variable)
{
    const Type *type = variable->type, *element = type_without_arrays(type);
    const char *name = variable->name;
    bool is_plain = variable->storage <= STORAGE_PRIVATE;
    if (type == TYPE_OF_VOID)
        error_at(c, variable->loc, DIAG_TYPE, "variable '%s' cannot be 'void'", name);
    else if (type->holds & HOLDS_OPAQUE &&
             (element->kind == TYPE_RAY_QUERY ? !is_plain : variable->storage != STORAGE_UNIFORM))
        error_at(c, variable->loc, DIAG_TYPE, "a '%s' must be %s", type_name(c, element),
                 element->kind == TYPE_RAY_QUERY ? "a plain variable" : "a uniform or a parameter");
    else if ((is_plain || variable->storage == STORAGE_SHARED) && is_storage_only(c, type))
        refuse_storage_only(c, type, variable->loc);
    else if (type->kind == TYPE_ARRAY &&
             (type->element->holds & HOLDS_UNSIZED || (!type->length && is_plain && c->is_es)))
        error_at(c, variable->loc, DIAG_ARRAY_SIZE, "array '%s' needs a size or an initializer", name);
    else
        return type->kind == TYPE_ARRAY && !type->length ? open_array(c, type) : type;
    return TYPE_OF_ERROR;
}

static Storage keyword_storage(const Variable *variable)
{
    bool is_uniform = variable->storage == STORAGE_RESOURCE || variable->storage == STORAGE_LOOSE;
    return is_uniform ? STORAGE_UNIFORM : variable->storage;
}

/* GLSL 4.60, 4.1.9: `float a[];` may be followed by `float a[3];`. */
static Variable *find_unsized(Checker *c, const Token *name, const Declaration *declaration, const Type *type)
{
    const Symbol *earlier = name->name->symbol;
    if (!earlier || earlier->depth != c->depth || earlier->kind != SYMBOL_VARIABLE ||
        type->kind != TYPE_ARRAY || c->is_es || declaration->qualifiers.is_const)
        return NULL;
    Variable *variable = earlier->variable;
    bool is_same = find_open_array(c, variable->type) && variable->type->element == type->element &&
                   keyword_storage(variable) == declaration->storage;
    return is_same && (type->length || at(c, TOKEN_EQUAL) || !is_vulkan(c)) ? variable : NULL;
}

static void add_declaration(Checker *c, Variable *variable, Expr *initializer, Loc loc)
{
    Stmt *stmt = add_statement(c, STMT_DECLARE, loc);
    stmt->variable = variable;
    stmt->expr = initializer;
}

static void give_size(Checker *c, const Declaration *declaration, Variable *variable, const Type *type,
                      Loc loc)
{
    Expr *initializer = NULL;
    if (accept(c, TOKEN_EQUAL)) {
        Variable as_written = *variable;
        as_written.storage = (uint8_t)declaration->storage;
        initializer =
            parse_initializer(c, may_be_initialized(c, &as_written, c->token - 1) ? type : TYPE_OF_ERROR);
        type = initializer->type;
        initializer = initialize(c, declaration, variable, initializer);
    }
    if (type->kind == TYPE_ARRAY && type->length)
        settle_array(c, variable, type, loc);
    if (initializer)
        add_declaration(c, variable, initializer, loc);
}

/* `out vec2 uv = ...;` in a function of a module. */
static void parse_output(Checker *c, const Declaration *declaration, const Token *name, const Type *type)
{
    const Token *equals = c->token;
    Expr *value = accept(c, TOKEN_EQUAL) ? parse_initializer(c, type) : NULL;
    Variable declared = {name->name->text,
                         value && type->holds & HOLDS_UNSIZED ? value->type : type,
                         .loc = name->loc,
                         .storage = STORAGE_OUTPUT,
                         .precision = declaration->precision,
                         .decorations = declaration->settings.decorations};
    declared.type = check_variable_type(c, &declared);
    Expr *target = output_in_place(c, name, &declared, &declaration->settings);
    if (target && value)
        add_statement(c, STMT_EXPRESSION, name->loc)->expr = check_assignment(c, equals, target, value);
}

/* NULL if it only redeclares one, or is an output in place. */
static Variable *parse_declarator(Checker *c, Declaration *declaration, const Token *name)
{
    Qualifiers *qualifiers = &declaration->qualifiers;
    const Type *type = parse_array_suffix(c, declaration->type);
    if (!c->depth && word_row(c, name->name, WORD_VARIABLE)) {
        Settings settings = declaration->settings;
        settings.decorations.flags |= qualifiers->is_smooth && !is_vulkan(c) ? IS_SMOOTH : 0;
        redeclare_builtin(c, name, type, declaration->storage, &settings);
        return NULL;
    }
    if (c->depth && declaration->storage == STORAGE_OUTPUT) {
        parse_output(c, declaration, name, type);
        return NULL;
    }
    Variable *unsized = find_unsized(c, name, declaration, type);
    if (unsized) {
        give_size(c, declaration, unsized, type, name->loc);
        return NULL;
    }
    /* What is declared with an unknown type may be no declaration at all, as in `retrun x;`. */
    bool is_doubtful =
        declaration->type == TYPE_OF_ERROR || c->is_lost || !(at(c, TOKEN_EQUAL) || may_end_declarator(c));

    Variable *variable = new_variable(c, name->name->text, type, declaration->storage, name->loc);
    variable->precision = declaration->precision;
    variable->is_read_only = qualifiers->is_const;
    variable->decorations = declaration->settings.decorations;
    variable->expr_flags = qualifiers->is_nonuniform ? EXPR_IS_NONUNIFORM : 0;
    Expr *initializer = NULL;
    if (accept(c, TOKEN_EQUAL)) {
        bool is_allowed = type == TYPE_OF_VOID || may_be_initialized(c, variable, c->token - 1);
        c->constant_depth += qualifiers->is_const;
        initializer = parse_initializer(c, is_allowed && type != TYPE_OF_VOID ? type : TYPE_OF_ERROR);
        c->constant_depth -= qualifiers->is_const;
        if (type->holds & HOLDS_UNSIZED && !(type->holds & HOLDS_OPAQUE))
            variable->type = initializer->type->holds & HOLDS_UNSIZED ? TYPE_OF_ERROR : initializer->type;
        initializer = initialize(c, declaration, variable, initializer);
    } else if (qualifiers->is_const || has_setting(&declaration->settings, SET_CONSTANT_ID)) {
        if (!qualifiers->has_error)
            error_at(c, name->loc, DIAG_INITIALIZER, "constant '%s' needs an initializer", variable->name);
        variable->expr_flags |= EXPR_HAS_ERROR;
    }
    /* Wrong qualifiers leave it unknown what storage was meant. */
    bool is_misplaced = declaration->settings.has_error && !qualifiers->storage && type->holds & HOLDS_OPAQUE;
    variable->type = is_misplaced ? TYPE_OF_ERROR : check_variable_type(c, variable);
    if (declaration->settings.has_error)
        variable->expr_flags |= EXPR_HAS_ERROR;
    if (variable->storage > STORAGE_PRIVATE && !is_error_type(variable->type))
        check_global(c, variable, &declaration->settings);

    if (!is_doubtful)
        declare(c, name, SYMBOL_VARIABLE)->variable = variable;
    else if (!name->name->symbol || name->name->symbol->depth != c->depth)
        declare_error(c, name);
    if (initializer || (variable->storage == STORAGE_LOCAL && !variable->value))
        add_declaration(c, variable, initializer, name->loc);
    return variable;
}

/* `invariant gl_Position;`, `precise x, y;` and `layout(constant_id = 1) gl_MaxClipDistances;` */
static void requalify(Checker *c, Qualifiers *qualifiers, const Token *name)
{
    const Symbol *symbol = name->name->symbol ? name->name->symbol : builtin_symbol(c, name);
    if (!symbol)
        report_undeclared(c, name, "name");
    if (!symbol || symbol->kind == SYMBOL_ERROR)
        return;
    if (symbol->kind != SYMBOL_VARIABLE && symbol->kind != SYMBOL_MEMBER) {
        error_at(c, name->loc, DIAG_QUALIFIER, "'%s' is not a variable", name->name->text);
        return;
    }
    Variable *variable = symbol->variable;
    if (variable->type == TYPE_OF_ERROR)
        return;
    bool is_limit = word_row(c, name->name, WORD_CONSTANT) && variable->type->kind == TYPE_SCALAR;
    uint32_t allowed = c->depth ? 0
                                : (allowed_flags(c, variable->storage, variable->type) & IS_INVARIANT) |
                                      (is_limit ? ALLOW_LAYOUT : 0);
    /* GLSL ES 1.00, 4.6.4 */
    if (!is_vulkan(c) && variable->decorations.builtin == BUILTIN_FRONT_FACING)
        allowed &= ~(uint32_t)IS_INVARIANT;
    restrict_qualifiers(c, qualifiers, allowed | IS_PRECISE, "this variable, which is already declared");
    Settings settings = resolve_layout(c, qualifiers, STORAGE_PRIVATE, ON_VARIABLE);
    if (variable->is_used && symbol->kind == SYMBOL_VARIABLE &&
        (qualifiers->flags & IS_INVARIANT || settings.given))
        error_at(c, name->loc, DIAG_QUALIFIER, "'%s' must be qualified before it is used", variable->name);
    else if (has_setting(&settings, SET_CONSTANT_ID))
        variable->value = declare_constant_id(c, variable->name, settings.values[SET_CONSTANT_ID],
                                              constant_default(variable->value), name->loc);
    Decorations *decorations = symbol->kind == SYMBOL_MEMBER
                                   ? &variable->type->record->members[symbol->number].decorations
                                   : &variable->decorations;
    decorations->flags |= qualifiers->flags;
    /* There linking compares the invariance of built-ins, and must say where it comes from. */
    if (c->has[F_ES_100] && decorations->builtin && !variable->loc)
        variable->loc = name->loc;
}

/* Declarations that have qualifiers and no type. */
static bool parse_untyped(Checker *c, Qualifiers *qualifiers)
{
    TokenKind after_name = at(c, TOKEN_NAME) && !keyword_of(c, c->token) ? c->token[1].kind : TOKEN_END;
    if (after_name == TOKEN_LEFT_BRACE || (at(c, TOKEN_LEFT_BRACE) && qualifiers->storage)) {
        parse_block(c, qualifiers);
    } else if (at(c, TOKEN_SEMICOLON) || starts_qualifier(c, c->token)) {
        if (c->depth)
            restrict_qualifiers(c, qualifiers, ALLOW_CONST, "an empty declaration in a function");
        else
            declare_defaults(c, qualifiers);
    } else if (after_name == TOKEN_SEMICOLON && qualifiers->storage == STORAGE_BUFFER && !c->depth) {
        declare_reference(c, qualifiers);
    } else if ((after_name == TOKEN_SEMICOLON || after_name == TOKEN_COMMA) && !qualifiers->storage_token &&
               !qualifiers->is_const && !qualifiers->precision) {
        do {
            const Token *name = expect_name(c, "a variable");
            if (name)
                requalify(c, qualifiers, name);
            if (at(c, TOKEN_COMMA) && c->has[F_WEBGL])
                refuse_in_dialect(c, c->token->loc, DIAG_WEBGL,
                                  "browsers take only one name after 'invariant'");
        } while (accept(c, TOKEN_COMMA));
    } else {
        return false;
    }
    expect_semicolon(c);
    return true;
}

/* After the type. Also where the name or the opening parenthesis is missing. */
static bool starts_function(Checker *c, const Type *result)
{
    const Token *name = c->token;
    if (name->kind != TOKEN_NAME)
        return !c->depth && name->kind == TOKEN_LEFT_PAREN;
    if (c->depth)
        return name[1].kind == TOKEN_LEFT_PAREN && result != TYPE_OF_ERROR &&
               (name[2].kind == TOKEN_RIGHT_PAREN || starts_qualifier(c, name + 2) ||
                (starts_type(c, name + 2) && name[3].kind != TOKEN_LEFT_PAREN));
    if (name[1].kind == TOKEN_LEFT_PAREN)
        return !starts_qualifier(c, name);
    const Token *end = name + 1;
    while (end->kind == TOKEN_NAME || (end->kind == TOKEN_COMMA && end > name + 1))
        end++;
    return end->kind == TOKEN_RIGHT_PAREN && end[1].kind == TOKEN_LEFT_BRACE;
}

static void check_empty_declarator(Checker *c, const Declaration *declaration, Loc loc)
{
    if (declaration->type == TYPE_OF_COUNTER && declaration->storage == STORAGE_UNIFORM)
        set_counter_default(c, &declaration->settings, loc);
    else if (c->is_es && declaration->type->holds & HOLDS_UNSIZED)
        error_at(c, loc, DIAG_ARRAY_SIZE, "this array needs a size or an initializer");
}

static void parse_declarators(Checker *c, Declaration *declaration, const Token *type_token)
{
    begin_declaration(c, declaration, type_token->loc);
    bool is_struct = keyword_of(c, type_token) == KW_STRUCT;
    if (at(c, TOKEN_SEMICOLON) && !is_struct)
        declare_nameless(c, true);
    if (!at(c, TOKEN_NAME) && !is_vulkan(c))
        check_empty_declarator(c, declaration, type_token->loc);
    /* A struct that is followed by the next declaration only lacks its semicolon. */
    if (at(c, TOKEN_SEMICOLON) || (is_struct && c->token->flags & TOKEN_STARTS_LINE && starts_declaration(c)))
        return;
    /* The grammar lets a list start with a declarator that has no name, as in `float, a;`. */
    if (!is_vulkan(c))
        accept(c, TOKEN_COMMA);
    do {
        bool was_lost = c->is_lost;
        const Token *name = expect_name(c, "a name");
        if (name)
            parse_declarator(c, declaration, name);
        else if (!was_lost && !at(c, TOKEN_NAME))
            declare_nameless(c, false);
    } while (accept(c, TOKEN_COMMA));
}

void parse_declaration(Checker *c)
{
    const Token *start = c->token;
    if (keyword_of(c, start) == KW_PRECISION) {
        parse_default_precision(c);
        expect_semicolon(c);
        return;
    }
    /* Shaders for WebGL tend to start like this, with no #version. */
    if (!c->has[F_PRECISION] && token_is_word(start, "precision") && !start->name->symbol &&
        start[1].kind == TOKEN_NAME && start[2].kind == TOKEN_NAME) {
        require(c, F_PRECISION, start->loc, "'precision'");
        c->token += 3;
        expect_semicolon(c);
        return;
    }
    Declaration declaration = {parse_qualifiers(c)};
    if (declaration.qualifiers.subroutine && !c->depth) {
        parse_subroutine_declaration(c, &declaration.qualifiers);
        return;
    }
    bool is_qualified = c->token != start || start[1].kind == TOKEN_LEFT_BRACE;
    if (is_qualified && parse_untyped(c, &declaration.qualifiers))
        return;
    const Token *type_token = c->token;
    declaration.type = parse_type(c);
    if (starts_function(c, declaration.type)) {
        parse_function(c, &declaration.qualifiers, declaration.type, expect_name(c, "a name"));
        return;
    }
    parse_declarators(c, &declaration, type_token);
    expect_semicolon(c);
}

void parse_loop_declaration(Checker *c)
{
    if (keyword_of(c, c->token) == KW_PRECISION) {
        parse_default_precision(c);
        return;
    }
    Declaration declaration = {parse_qualifiers(c)};
    const Token *type_token = c->token;
    declaration.type = parse_type(c);
    parse_declarators(c, &declaration, type_token);
}

Expr *parse_condition_declaration(Checker *c)
{
    Declaration declaration = {parse_qualifiers(c)};
    Loc loc = c->token->loc;
    declaration.type = parse_type(c);
    begin_declaration(c, &declaration, loc);
    const Token *name = expect_name(c, "a name");
    if (name && !at(c, TOKEN_EQUAL))
        syntax_error(c, "'='");
    Variable *variable = name ? parse_declarator(c, &declaration, name) : NULL;
    return variable ? expr_variable(c->arena, variable, name->loc) : failed(c, loc);
}
