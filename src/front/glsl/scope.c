/* Scopes, and the names that they hold (GLSL 4.60, 4.2). */
#include "front/glsl/checker.h"

enum { LONGEST_ES_NAME = 1024 };

Name *name_of(Checker *c, const char *text)
{
    return intern(c->context, text, strlen(text));
}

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

Symbol *declare_error(Checker *c, const Token *name)
{
    return declare_unchecked(c, name->name, SYMBOL_ERROR, name->loc);
}

bool check_name(Checker *c, const Token *name)
{
    const char *text = name->name->text;
    if (has_gl_prefix(text))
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
    declare_unchecked(c, name_of(c, ""), SYMBOL_ERROR, 0)->number = is_reported;
}

bool awaits_name(Checker *c)
{
    const Symbol *nameless = name_of(c, "")->symbol;
    return nameless && !nameless->number;
}

/* NULL if none waits. */
static const Symbol *name_the_nameless(Checker *c, Name *name)
{
    Name *empty = name_of(c, "");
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
    const char *text = name->name->text, *quoted = quote(c, text);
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
    bool is_type = strcmp(what, "type") == 0, is_function = strcmp(what, "function") == 0;
    if (is_type && word_row(c, name->name, WORD_FUNCTION) && is_vulkan_type(text)) {
        require(c, F_VULKAN, name->loc, format_string(c->arena, "the type %s", quoted));
        return;
    }

    const Symbol *nameless = name->name->symbol ? NULL : name_the_nameless(c, name->name);
    if (nameless && !nameless->number)
        return;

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
                  is_type || is_function || !has_gl_prefix(text) ? WORD_KEYWORD : WORD_CONSTANT);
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
