/* Finds what a name stands for. A name carries its innermost local; the members of namespaces and records,
 * and the globals, are in one table by scope and name. */
#include "front/hlsl/grammar.h"

Name *hlsl_name(Hlsl *h, const char *text)
{
    return intern(h->context, text, strlen(text));
}

static HlslSymbol *local_of(const Name *name)
{
    return (HlslSymbol *)name->symbol;
}

uint32_t hlsl_open_scope(Parser *parser)
{
    Hlsl *h = (Hlsl *)parser;
    h->depth++;
    return h->locals.count;
}

void hlsl_close_scope(Parser *parser, uint32_t mark)
{
    Hlsl *h = (Hlsl *)parser;
    while (h->locals.count > mark) {
        HlslSymbol *symbol = vec_pop(&h->locals);
        symbol->name->symbol = (struct Symbol *)symbol->hidden;
    }
    h->depth--;
}

HlslScope *hlsl_new_scope(Hlsl *h, Record *record)
{
    HlslScope *scope = NEW(h->arena, HlslScope);
    *scope = (HlslScope){h->scope, record, .is_instance = h->scope && h->scope->is_instance};
    return scope;
}

static bool is_member(const void *item, const void *key)
{
    const HlslSymbol *a = item, *b = key;
    return a->name == b->name && a->scope == b->scope;
}

static HlslSymbol *member_of(Hlsl *h, const HlslScope *scope, const Name *name)
{
    HlslSymbol key;
    key.name = (Name *)name;
    key.scope = scope;
    return table_find(&h->members, hash_pointer(name->hash, scope), is_member, &key);
}

HlslSymbol *hlsl_find_here(Hlsl *h, const Name *name)
{
    HlslSymbol *local = local_of(name);
    if (!h->depth)
        return member_of(h, h->scope, name);
    return local && local->number >= h->first_visible_local && local->depth == h->depth ? local : NULL;
}

/* The table keeps its item, which takes on the new meaning. */
static HlslSymbol *add_symbol(Hlsl *h, Name *name, HlslSymbolKind kind, Loc loc)
{
    HlslSymbol *earlier = h->depth ? NULL : member_of(h, h->scope, name);
    HlslSymbol *hidden = earlier    ? arena_copy(h->arena, earlier, sizeof *earlier)
                         : h->depth ? local_of(name)
                                    : NULL;
    HlslSymbol *symbol = earlier ? earlier : NEW(h->arena, HlslSymbol);
    *symbol = (HlslSymbol){name,     hidden, h->depth ? NULL : h->scope, kind, h->locals.count,
                           h->depth, loc,    h->declares_loop_index};
    if (h->depth) {
        name->symbol = (struct Symbol *)symbol;
        vec_push(h->arena, &h->locals, symbol);
    } else if (!earlier) {
        table_add(h->arena, &h->members, hash_pointer(name->hash, h->scope), symbol);
        vec_push(h->arena, &h->globals, symbol);
    }
    return symbol;
}

HlslSymbol *hlsl_declare(Hlsl *h, Name *name, HlslSymbolKind kind, Loc loc)
{
    const HlslSymbol *earlier = *name->text ? hlsl_find_here(h, name) : NULL;
    /* As in C++, a variable or a function may have the name of a struct. */
    bool hides_record = earlier && earlier->type && earlier->type->record && kind < NAMES_TYPE;
    /* FXC lets the index of one loop be declared again, since it outlives the loop. */
    bool repeats_index = h->declares_loop_index || (earlier && earlier->is_loop_index);
    if (earlier && earlier->kind != NAMES_ERROR && !hides_record && !repeats_index) {
        error_at(h, loc, DIAG_REDEFINITION, "redefinition of '%s'", name->text);
        note_at(h, earlier->loc, "the earlier declaration is here");
    }
    h->hides_builtin_type |= name->keyword == KW_TYPE;
    return add_symbol(h, name, kind, loc);
}

void hlsl_declare_value(Hlsl *h, Name *name, Value *value, Loc loc)
{
    hlsl_declare(h, name, NAMES_VALUE, loc)->value = value;
}

HlslSymbol *hlsl_declare_type(Hlsl *h, Name *name, const HlslType *type, Loc loc)
{
    HlslSymbol *symbol = hlsl_declare(h, name, NAMES_TYPE, loc);
    symbol->type = type;
    return symbol;
}

HlslSymbol *hlsl_find_in(Hlsl *h, HlslScope *scope, const Name *name)
{
    HlslSymbol *symbol = member_of(h, scope, name);
    if (symbol || !scope->used.count || scope->is_searched)
        return symbol;
    enter_nesting(h);
    spend_steps(h->context, h->token->loc, 2 * (uint64_t)scope->used.count);
    scope->is_searched = true;
    for (uint32_t i = 0; !symbol && i < scope->used.count; i++)
        symbol = hlsl_find_in(h, scope->used.items[i], name);
    scope->is_searched = false;
    leave_nesting(h);
    return symbol;
}

static HlslSymbol *find(Hlsl *h, const Name *name, HlslSymbolKind least)
{
    for (HlslSymbol *local = local_of(name); local && local->number >= h->first_visible_local;
         local = local->hidden)
        if (local->kind >= least)
            return local;
    for (HlslScope *scope = h->scope; scope; scope = scope->parent)
        for (HlslSymbol *symbol = hlsl_find_in(h, scope, name); symbol; symbol = symbol->hidden)
            if (symbol->kind >= least)
                return symbol;
    return NULL;
}

HlslSymbol *hlsl_find(Hlsl *h, const Name *name)
{
    return name->keyword == KW_TYPE && !h->hides_builtin_type ? NULL : find(h, name, NAMES_VALUE);
}

HlslSymbol *hlsl_find_type(Hlsl *h, const Name *name)
{
    return name->keyword == KW_TYPE && !h->hides_builtin_type ? NULL : find(h, name, NAMES_TYPE);
}

void hlsl_skipped_name(Parser *parser, const Token *name)
{
    Hlsl *h = (Hlsl *)parser;
    if (!keyword_of(h, name) && !name->name->word && !hlsl_find(h, name->name))
        add_symbol(h, name->name, NAMES_ERROR, name->loc);
}

static void suggest_symbols(Hlsl *h, Suggestion *suggestion, uint32_t kinds)
{
    for (uint32_t i = h->locals.count; i-- > h->first_visible_local;)
        if (kinds >> h->locals.items[i]->kind & 1)
            suggestion_consider(suggestion, h->locals.items[i]->name->text);
    vec_each (i, &h->globals) {
        const HlslSymbol *symbol = h->globals.items[i];
        if (kinds >> symbol->kind & 1 && (symbol->scope == h->global || symbol->scope == h->scope))
            suggestion_consider(suggestion, symbol->name->text);
    }
}

bool hlsl_supply_missing_name(Hlsl *h, Name *name)
{
    if (!h->missing_names || h->is_lost)
        return false;
    Detour detour = hlsl_begin_detour(h, h->token, h->global);
    h->missing_names--;
    add_symbol(h, name, NAMES_ERROR, 0);
    hlsl_end_detour(h, detour);
    return true;
}

void hlsl_report_undeclared(Hlsl *h, Name *name, Loc loc, const char *what)
{
    static const char *const common_types[] = {"float",    "float2",   "float3", "float4",
                                               "float3x3", "float4x4", "uint",   "bool"};
    if (h->is_lost || hlsl_supply_missing_name(h, name))
        return;
    bool is_type = strcmp(what, "type") == 0, is_function = strcmp(what, "function") == 0;
    Suggestion suggestion = {name->text};
    suggest_symbols(h, &suggestion,
                    is_type       ? 1 << NAMES_TYPE | 1 << NAMES_STRUCT_TEMPLATE
                    : is_function ? 1 << NAMES_FUNCTIONS
                                  : 1 << NAMES_VALUE | 1 << NAMES_FIELD);
    for (uint32_t i = 0; (is_type || is_function) && i < COUNT_OF(common_types); i++)
        suggestion_consider(&suggestion, common_types[i]);
    HlslWord first = is_type ? HLSL_KEYWORD : is_function ? HLSL_INTRINSIC : HLSL_CONSTANT;
    for (HlslWord kind = first; kind < first + 3 && kind <= HLSL_CONSTANT; kind++)
        suggest_words(h, &suggestion, kind);
    error_at(h, loc, DIAG_UNDECLARED, "undeclared %s '%s'%s", what, name->text,
             suggestion_text(h->arena, &suggestion));
}

/* Most built-in types are only typedefs, which a declaration may hide. */
static bool may_be_hidden(Hlsl *h, Name *name)
{
    const HlslType *numeric = name->word >> WORD_INDEX_BITS == HLSL_NUMERIC && !strstr(name->text, "16_t")
                                  ? hlsl_numeric_named(h, name, 0)
                                  : NULL;
    TypeWord word = hlsl_type_word_of(h, name);
    bool is_global = !h->depth && h->scope == h->global;
    if (word)
        return !h->is_fxc && !is_global && (word == TYPE_WORD_VECTOR || word == TYPE_WORD_MATRIX);
    if (numeric)
        return !is_global && (h->is_fxc || numeric->form != FORM_SCALAR || name_is(name, "dword"));
    return !name_is(name, "sampler") &&
           (name_is(name, "ConstantBuffer") ? h->model < 51 || !is_global : !h->is_fxc);
}

const Token *hlsl_expect_name(Hlsl *h, const char *what)
{
    if (keyword_of(h, h->token) == KW_TYPE && h->token[1].kind != TOKEN_NAME &&
        may_be_hidden(h, h->token->name))
        return h->token++;
    const Token *name = expect_name(h, what);
    h->missing_names += !name;
    return name;
}

Detour hlsl_begin_detour(Hlsl *h, const Token *token, HlslScope *scope)
{
    Detour detour = {h->token,   h->half_used,           h->scope,
                     h->depth,   h->first_visible_local, h->first_message,
                     h->is_lost, h->is_in_angles,        h->lacks_member_type};
    h->lacks_member_type = NULL;
    enter_nesting(h);
    h->token = token;
    h->half_used = NULL;
    h->scope = scope;
    h->depth = 0;
    h->first_visible_local = h->locals.count;
    h->first_message = h->context->diagnostics.count;
    h->is_lost = h->is_in_angles = false;
    return detour;
}

void hlsl_end_detour(Hlsl *h, Detour detour)
{
    leave_nesting(h);
    h->token = detour.token;
    h->half_used = detour.half_used;
    h->scope = detour.scope;
    h->depth = detour.depth;
    h->first_visible_local = detour.first_visible_local;
    h->first_message = MIN(detour.first_message, h->context->diagnostics.count);
    h->is_lost = detour.is_lost;
    h->lacks_member_type = detour.lacks_member_type;
    h->is_in_angles = detour.is_in_angles;
}
