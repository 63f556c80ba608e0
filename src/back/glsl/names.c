/* Chooses names. The interface keeps its own unless they are keywords, which does not depend on the stage.
 * Any other name gives way to whatever it would hide, but for a global that its function does not use. */
#include "back/glsl/writer.h"

typedef enum Holder { HELD_BY_NONE, HELD_BY_GLOBAL, HELD_BY_BLOCK, HELD_BY_FUNCTION, HELD_BY_HELPER } Holder;

enum { LONGEST_NAME = 240, MOST_OVERLOADS = 32 }; /* WebGL 1 takes 256 characters. */

enum { NEWEST_VERSION = 460 };

struct Entry {
    const char *text;
    Holder holder;
    bool is_keyword, is_builtin, is_local;
    uint32_t suffix; /* The last that was tried. */
    Note *global;
    const Struct *buffer;
    Entry *renamed; /* What the last function of this name is called. */
    VEC(const Function *) overloads;
};

static bool entry_matches(const void *entry, const void *text)
{
    return strcmp(((const Entry *)entry)->text, text) == 0;
}

static Entry *find_entry(Writer *w, const char *text, bool may_be_reserved)
{
    uint32_t hash = name_hash(text, strlen(text));
    Entry *entry = table_find(&w->names, hash, entry_matches, text);
    if (!entry) {
        entry = NEW(w->arena, Entry);
        entry->text = text;
        /* An extension brings later keywords. Only in GLSL would the source have had to avoid them. */
        uint32_t version = w->module->source.is_hlsl ? NEWEST_VERSION : w->version;
        entry->is_keyword = may_be_reserved && is_keyword_in(text, version, w->is_es);
        entry->is_builtin = may_be_reserved && is_builtin_function(text);
        table_add(w->arena, &w->names, hash, entry);
    }
    return entry;
}

static Entry *entry_for(Writer *w, const char *text)
{
    return find_entry(w, text, true);
}

static bool is_name_character(char c)
{
    return c == '_' || (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
}

static const char *after_reserved_prefix(const char *name)
{
    for (const char *prefix = "gl_\0GL_\0webgl_\0_webgl_\0shale_\0"; *prefix; prefix += strlen(prefix) + 1)
        if (*name == *prefix && strncmp(name, prefix, strlen(prefix)) == 0)
            return name + strlen(prefix);
    return NULL;
}

/* Without what is reserved: some prefixes, and two underscores in a row. */
static const char *tidied(Writer *w, const char *name)
{
    for (const char *rest; (rest = after_reserved_prefix(name));)
        name = rest;
    size_t length = 0;
    while (is_name_character(name[length]) && !(name[length] == '_' && name[length + 1] == '_'))
        length++;
    if (length && !name[length] && length <= LONGEST_NAME && *name > '9')
        return name;

    Text text = {0};
    if (*name <= '9')
        vec_push(w->arena, &text, 'v');
    for (; *name && text.count < LONGEST_NAME; name++)
        if (is_name_character(*name) && *name != '_')
            vec_push(w->arena, &text, *name);
    return text.count ? text_string(w->arena, &text) : "v";
}

static const char *with_underscore(Writer *w, const char *name)
{
    return format_string(w->arena, "%s%s", name, name[strlen(name) - 1] == '_' ? "0" : "_");
}

static Entry *numbered(Writer *w, const char *stem, bool has_underscore, uint32_t number)
{
    uint32_t start = w->out->count;
    put(w, stem);
    if (has_underscore && stem[strlen(stem) - 1] != '_')
        put(w, "_");
    put_number(w, number);
    return find_entry(w, take_text(w, start), false);
}

static bool is_free(const Writer *w, const Entry *entry, bool is_local)
{
    bool may_hide = is_local && entry->global && entry->global->named_by != w->function;
    return !entry->is_keyword && !entry->is_local && (!entry->holder || may_hide);
}

static Entry *free_entry(Writer *w, const char *wanted, bool is_local)
{
    Entry *first = entry_for(w, tidied(w, wanted)), *entry = first;
    if (first->is_builtin || !is_free(w, first, is_local)) {
        /* A few are tried afresh each time, since scopes end. */
        for (uint32_t i = 1; entry == first || !is_free(w, entry, is_local); i++)
            entry = numbered(w, first->text, true, i < 4 ? i : 4 + first->suffix++);
    }
    return entry;
}

/* Other languages have names that GLSL cannot spell: `lights[1].map` becomes `lights_1_map`. */
static const char *spellable(Writer *w, const char *name)
{
    const char *c = name;
    while (is_name_character(*c))
        c++;
    if (!*c)
        return strncmp(name, "gl_", 3) == 0 ? tidied(w, name) : name;
    Text text = {0};
    for (c = name; *c; c++) {
        char next = (char)(is_name_character(*c) ? *c : '_');
        if (next != '_' || !text.count || vec_last(&text) != '_')
            vec_push(w->arena, &text, next);
    }
    return tidied(w, text_string(w->arena, &text));
}

static Entry *kept_entry(Writer *w, const char *wanted, Holder holder)
{
    Entry *entry = entry_for(w, spellable(w, wanted));
    while (entry->is_keyword || (entry->holder && (entry->holder != holder || holder == HELD_BY_GLOBAL)))
        entry = entry_for(w, with_underscore(w, entry->text));
    entry->holder = holder;
    w->hides_builtins |= entry->is_builtin;
    return entry;
}

const char *name_interface(Writer *w, const char *wanted, Note *global)
{
    Entry *entry = kept_entry(w, *wanted ? wanted : "unnamed", HELD_BY_GLOBAL);
    entry->global = global;
    return entry->text;
}

/* An input block and an output block may share one. */
const char *name_block(Writer *w, const char *wanted)
{
    return kept_entry(w, *wanted ? wanted : "Block", HELD_BY_BLOCK)->text;
}

/* Two of HLSL's constant buffers may have one name. */
const char *name_buffer(Writer *w, const Struct *block)
{
    Entry *entry = entry_for(w, name_block(w, block->name));
    while (entry->buffer && entry->buffer != block)
        entry = entry_for(w, name_block(w, with_underscore(w, entry->text)));
    entry->buffer = block;
    return entry->text;
}

static bool has_member(const Type *type, const char *name)
{
    for (uint32_t i = 0; i < type->length; i++)
        if (strcmp(type->record->members[i].name, name) == 0)
            return true;
    return false;
}

const char *name_member(Writer *w, const Type *type, uint32_t index)
{
    const char *name = type->record->members[index].name;
    if (!name || !*name)
        return numbered(w, "member", true, index)->text;
    if (spellable(w, name) == name && (!entry_for(w, name)->is_keyword || strcmp(name, "main") == 0))
        return name;
    name = spellable(w, name);
    do
        name = with_underscore(w, name);
    while (has_member(type, name));
    return name;
}

const char *name_private(Writer *w, const char *wanted, Note *global)
{
    Entry *entry = free_entry(w, wanted, false);
    entry->holder = HELD_BY_GLOBAL;
    entry->global = global;
    return entry->text;
}

static bool has_same_parameters(const Function *a, const Function *b)
{
    if (a->params.count != b->params.count)
        return false;
    vec_each (i, &a->params)
        if (a->params.items[i]->type != b->params.items[i]->type)
            return false;
    return true;
}

const char *name_function(Writer *w, const Function *function)
{
    Entry *first = entry_for(w, tidied(w, function->name)), *entry = first->renamed ? first->renamed : first;
    bool overloads = entry->holder == HELD_BY_FUNCTION && entry->overloads.count < MOST_OVERLOADS;
    vec_each (i, &entry->overloads)
        overloads = overloads && !has_same_parameters(entry->overloads.items[i], function);
    if (!overloads)
        entry = first->renamed = free_entry(w, function->name, false);
    entry->holder = HELD_BY_FUNCTION;
    vec_push(w->arena, &entry->overloads, function);
    return entry->text;
}

/* No local has this prefix. */
const char *name_helper(Writer *w, const char *builtin)
{
    return kept_entry(w, format_string(w->arena, "shale_%s", builtin), HELD_BY_HELPER)->text;
}

const char *name_local(Writer *w, const char *wanted)
{
    Entry *entry = wanted && *wanted ? free_entry(w, wanted, true) : NULL;
    while (!entry || !is_free(w, entry, true))
        entry = numbered(w, "t", false, w->temporaries++);
    entry->is_local = true;
    vec_push(w->arena, &w->locals, entry);
    return entry->text;
}

const char *name_flag(Writer *w, const char *wanted)
{
    Entry *entry = free_entry(w, wanted, true);
    entry->is_local = true;
    vec_push(w->arena, &w->flags, entry);
    return entry->text;
}

bool name_is_hidden(Writer *w, const char *builtin)
{
    return w->hides_builtins && entry_for(w, builtin)->holder;
}

void release_names(Writer *w, uint32_t count)
{
    while (w->locals.count > count)
        vec_pop(&w->locals)->is_local = false;
}

void release_function_names(Writer *w)
{
    release_names(w, 0);
    while (w->flags.count)
        vec_pop(&w->flags)->is_local = false;
    w->temporaries = 0;
}
