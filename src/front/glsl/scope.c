/* Scopes: the names and the default precisions that they hold (GLSL 4.60, 4.2 and 4.7). */
#include "front/glsl/checker.h"

enum { LONGEST_ES_NAME = 1024 };

uint32_t open_scope(Checker *c)
{
    c->depth++;
    return c->symbols.count;
}

void close_scope(Checker *c, uint32_t mark)
{
    while (c->symbols.count > mark) {
        Symbol *symbol = vec_pop(&c->symbols);
        symbol->name->symbol = symbol->hidden;
    }
    while (c->precisions.count && vec_last(&c->precisions).depth == c->depth)
        c->precisions.count--;
    c->depth--;
}

Symbol *declare_unchecked(Checker *c, Name *name, SymbolKind kind, Loc loc)
{
    Symbol *symbol = arena_alloc_raw(c->arena, sizeof *symbol);
    *symbol = (Symbol){name, name->symbol, kind, c->depth, loc};
    name->symbol = symbol;
    vec_push(c->arena, &c->symbols, symbol);
    return symbol;
}

bool check_name(Checker *c, const Token *name)
{
    const char *text = name->name->text;
    if (text[0] == 'g' && text[1] == 'l' && text[2] == '_')
        error_at(c, name->loc, DIAG_RESERVED, "'%s': names that start with 'gl_' are reserved", text);
    else if (!c->is_es)
        return true;
    else if (name->name->length > LONGEST_ES_NAME)
        error_at(c, name->loc, DIAG_LIMIT, "a name may have at most %d characters", LONGEST_ES_NAME);
    else if (c->has[F_WEBGL] && strncmp(text + (*text == '_'), "webgl_", strlen("webgl_")) == 0)
        refuse_in_dialect(c, name->loc, DIAG_RESERVED, "'%s': WebGL reserves names that start with '%s'",
                          text, *text == '_' ? "_webgl_" : "webgl_");
    else if (c->has[F_WEBGL] && strstr(text, "__"))
        refuse_in_dialect(c, name->loc, DIAG_RESERVED, "'%s': in WebGL, names that hold '__' are reserved",
                          text);
    else
        return true;
    return false;
}

Symbol *visible_symbol(const Checker *c, const Name *name, bool is_call)
{
    Symbol *symbol = name->symbol;
    /* GLSL 1.10, 4.2: functions have a name space of their own. */
    while (c->has[F_GLSL_110] && symbol && symbol->kind == (is_call ? SYMBOL_VARIABLE : SYMBOL_FUNCTION))
        symbol = symbol->hidden;
    return symbol;
}

Symbol *declare(Checker *c, const Token *name, SymbolKind kind)
{
    const Symbol *earlier =
        kind == SYMBOL_TYPE ? name->name->symbol : visible_symbol(c, name->name, kind == SYMBOL_FUNCTION);
    if (check_name(c, name) && earlier && earlier->depth == c->depth && earlier->kind != SYMBOL_ERROR) {
        error_at(c, name->loc, DIAG_REDEFINITION, "redefinition of '%s'", name->name->text);
        note_at(c, earlier->loc, "the earlier declaration is here");
    }
    return declare_unchecked(c, name->name, kind, name->loc);
}

/* Such symbols wait under the empty name, with `number` set if their first use is to be reported. */
void declare_nameless(Checker *c, bool is_reported)
{
    declare_unchecked(c, intern(c->context, "", 0), SYMBOL_ERROR, 0)->number = is_reported;
}

bool awaits_name(Checker *c)
{
    const Symbol *nameless = intern(c->context, "", 0)->symbol;
    return nameless && !nameless->number;
}

/* NULL if none waits. */
static const Symbol *name_the_nameless(Checker *c, Name *name)
{
    Name *empty = intern(c->context, "", 0);
    Symbol *symbol = empty->symbol;
    if (symbol) {
        empty->symbol = symbol->hidden;
        symbol->hidden = NULL;
        symbol->name = name;
        name->symbol = symbol;
    }
    return symbol;
}

/* OpenGL's names for what Vulkan spells differently. */
static const char *vulkan_advice(const char *name)
{
    static const char *const advice[][2] = {
        {"attribute", "'in'"}, {"varying", "'in' or 'out'"}, {"atomic_uint", "atomicAdd on a buffer"}};
    for (uint32_t i = 0; i < COUNT_OF(advice); i++)
        if (strcmp(advice[i][0], name) == 0)
            return advice[i][1];
    return NULL;
}

void report_undeclared(Checker *c, const Token *name, const char *what)
{
    const char *text = name->name->text, *quoted = format_string(c->arena, "'%s'", text);
    const KeywordRow *keyword = word_row(c, name->name, WORD_KEYWORD);
    if (c->is_lost)
        return;
    if (is_vulkan(c) && vulkan_advice(text)) {
        error_at(c, name->loc, DIAG_UNAVAILABLE, "%s is not available in Vulkan; use %s, or --dialect=gl",
                 quoted, vulkan_advice(text));
        return;
    }
    if (keyword) {
        if (require(c, keyword->feature, name->loc, quoted))
            error_at(c, name->loc, DIAG_RESERVED, "%s is a reserved word", quoted);
        return;
    }
    if (strcmp(what, "type") == 0 && word_row(c, name->name, WORD_FUNCTION) && is_vulkan_type(text)) {
        require(c, F_VULKAN, name->loc, format_string(c->arena, "the type %s", quoted));
        return;
    }

    const Symbol *nameless = name->name->symbol ? NULL : name_the_nameless(c, name->name);
    if (nameless && !nameless->number)
        return;

    bool is_type = strcmp(what, "type") == 0, is_function = strcmp(what, "function") == 0;
    Suggestion suggestion = {text};
    for (uint32_t i = c->symbols.count; i--;) {
        SymbolKind kind = c->symbols.items[i]->kind;
        if (kind == SYMBOL_TYPE
                ? is_type || is_function
                : !is_type && kind <= SYMBOL_FUNCTION && is_function == (kind == SYMBOL_FUNCTION))
            suggestion_consider(&suggestion, c->symbols.items[i]->name->text);
    }
    if (!is_type)
        suggest_words(c, &suggestion, is_function ? WORD_FUNCTION : WORD_VARIABLE);
    suggest_words(c, &suggestion,
                  is_type || is_function || strncmp(text, "gl_", 3) != 0 ? WORD_KEYWORD : WORD_CONSTANT);
    error_at(c, name->loc, DIAG_UNDECLARED, "undeclared %s %s%s", what, quoted,
             suggestion_text(c->arena, &suggestion));
}

Variable *new_variable(Checker *c, const char *name, const Type *type, Storage storage, Loc loc)
{
    Variable *variable = NEW(c->arena, Variable);
    variable->name = name;
    variable->type = type;
    variable->storage = (uint8_t)storage;
    variable->loc = loc;
    variable->id = c->unit->variable_count++;
    return variable;
}

/* The type whose default precision applies, or NULL if it takes none. */
static const Type *precision_type(const Type *type)
{
    type = type_without_arrays(type);
    if (type_is_of(type, 1 << SCALAR_F32))
        return TYPE_OF_FLOAT;
    if (type_is_of(type, 1 << SCALAR_I32 | 1 << SCALAR_U32))
        return TYPE_OF_INT;
    return type->kind == TYPE_IMAGE || type->kind == TYPE_SAMPLER || type == TYPE_OF_COUNTER ? type : NULL;
}

static void set_default_precision(Checker *c, const Type *type, Precision precision)
{
    for (uint32_t i = c->precisions.count; i-- && c->precisions.items[i].depth == c->depth;) {
        if (c->precisions.items[i].type == type) {
            c->precisions.items[i].precision = precision;
            return;
        }
    }
    vec_push(c->arena, &c->precisions, (DefaultPrecision){type, precision, c->depth});
}

Precision resolve_precision(Checker *c, const Type *type, Precision stated, Loc loc)
{
    const Type *key = precision_type(type);
    if (!key) {
        if (stated && !is_error_type(type))
            error_at(c, loc, DIAG_PRECISION, "type '%s' takes no precision qualifier", type_name(c, type));
        return PRECISION_NONE;
    }
    /* GLSL 4.60, 4.7: on the desktop they mean nothing. */
    if (c->has[F_DESKTOP_OPENGL])
        return PRECISION_HIGH;
    if (key == TYPE_OF_COUNTER) {
        if (precision_is_relaxed(stated))
            error_at(c, loc, DIAG_PRECISION, "an 'atomic_uint' is always 'highp'");
        return PRECISION_HIGH;
    }
    if (stated)
        return stated;
    for (uint32_t i = c->precisions.count; i--;)
        if (c->precisions.items[i].type == key)
            return c->precisions.items[i].precision;
    if (c->is_es && key->kind != TYPE_SAMPLER) {
        /* One statement would mend every use, so it is said once. */
        vec_each (i, &c->lacks_precision)
            if (c->lacks_precision.items[i] == key)
                return PRECISION_HIGH;
        vec_push(c->arena, &c->lacks_precision, key);
        error_at(c, loc, DIAG_PRECISION,
                 "'%s' has no default precision; add a qualifier, or 'precision highp %s;'",
                 type_name(c, key), type_name(c, key));
    }
    return PRECISION_HIGH;
}

void parse_default_precision(Checker *c)
{
    c->token++;
    if (keyword_of(c, c->token) == KW_PRECISION_LEVEL) {
        const KeywordRow *level = word_row(c, c->token++->name, WORD_KEYWORD);
        Loc loc = c->token->loc;
        const Type *type = parse_type(c);
        if (type == TYPE_OF_COUNTER)
            resolve_precision(c, type, level->value, loc);
        else if (precision_type(type) == type)
            set_default_precision(c, type, level->value);
        else if (!is_error_type(type))
            error_at(c, loc, DIAG_PRECISION,
                     "a default precision is for 'float', 'int' or an opaque type, not '%s'",
                     type_name(c, type));
    } else {
        syntax_error(c, "'lowp', 'mediump' or 'highp'");
    }
}

void predeclare_precisions(Checker *c)
{
    if (!c->is_es)
        return;
    for (uint32_t flags = 0; flags <= IMAGE_COMBINED; flags += IMAGE_COMBINED) {
        set_default_precision(c, type_image(c->pool, SCALAR_F32, DIM_2D, flags), PRECISION_LOW);
        set_default_precision(c, type_image(c->pool, SCALAR_F32, DIM_CUBE, flags), PRECISION_LOW);
    }
    if (!is_vulkan(c))
        set_default_precision(c, type_image(c->pool, SCALAR_F32, DIM_2D, IMAGE_COMBINED | IMAGE_EXTERNAL),
                              PRECISION_LOW);
    bool is_fragment = c->stage == SHALE_STAGE_FRAGMENT;
    set_default_precision(c, TYPE_OF_INT, is_fragment ? PRECISION_MEDIUM : PRECISION_HIGH);
    if (!is_fragment)
        set_default_precision(c, TYPE_OF_FLOAT, PRECISION_HIGH);
}
