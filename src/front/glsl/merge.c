/* Links the files of one stage, each of which has been checked on its own (GLSL 4.60, 4.2, 4.3 and 6.1).
 *
 * Expressions point to variables and routines, and lowering goes by their ids. So each later declaration of a
 * name is overwritten with the first, once that says all that any file says. */
#include "front/glsl/checker.h"

static bool is_same_struct(const void *item, const void *key)
{
    const Type *a = item, *b = key;
    if (strcmp(a->record->name, b->record->name) != 0 || a->length != b->length)
        return false;
    for (uint32_t i = 0; i < a->length; i++) {
        const Member *left = &a->record->members[i], *right = &b->record->members[i];
        if (left->name != right->name || left->type != right->type || left->precision != right->precision)
            return false;
    }
    return true;
}

static uint32_t hash_text(const char *text)
{
    return name_hash(text, strlen(text));
}

const Type *share_struct(Checker *c, const Type *type)
{
    uint32_t hash = hash_text(type->record->name);
    const Type *earlier = table_find(c->shared_structs, hash, is_same_struct, type);
    /* Within a file each definition is a type of its own, even of a struct without a name. */
    if (earlier && earlier->id < c->first_type)
        return earlier;
    if (!earlier)
        table_add(c->arena, c->shared_structs, hash, (void *)type);
    return type;
}

/* A global name, and its first declaration. */
typedef struct Shared {
    const char *name;
    Storage space; /* Of a block or a built-in, whose name may stand for one in each storage; else 0. */
    Variable *variable;
    Loc loc, initialized_at;
} Shared;

typedef struct Alias {
    Variable *later, *first;
} Alias;

typedef struct Merge {
    Checker *c;
    Table names, definitions;
    VEC(Alias) aliases;
    Variable **firsts; /* By Variable.id: what a variable that has been seen is the same as. */
    bool *is_computed; /* By Variable.id: its initializer runs at the start. */
} Merge;

static bool is_same_name(const void *item, const void *key)
{
    const Shared *a = item, *b = key;
    return a->space == b->space && strcmp(a->name, b->name) == 0;
}

/* The first declaration of the name; this one, if there is no other. */
static Shared *share_name(Merge *merge, Shared wanted)
{
    Shared *shared = table_find(&merge->names, hash_text(wanted.name), is_same_name, &wanted);
    if (!shared) {
        shared = arena_copy(merge->c->arena, &wanted, sizeof wanted);
        table_add(merge->c->arena, &merge->names, hash_text(wanted.name), shared);
    }
    return shared;
}

void report_mismatch(Checker *c, const char *name, const char *how, Loc loc, Loc other)
{
    error_at(c, loc ? loc : other, DIAG_LINK_MISMATCH, "'%s' differs between files %s", name, how);
    if (loc && other)
        note_at(c, other, "the other declaration is here");
}

/* Where only one of them states a number, it holds for both. */
static bool join_decorations(Decorations *first, const Decorations *later)
{
    bool agree = !((first->flags ^ later->flags) & ~(uint32_t)IS_PRECISE) && first->format == later->format;
    first->flags |= later->flags;
    for (DecorationValue which = 0; which < DECO_COUNT; which++) {
        if (!has_decoration(later, which))
            continue;
        agree &= !has_decoration(first, which) || first->values[which] == later->values[which];
        set_decoration(first, which, later->values[which]);
    }
    return agree;
}

static const Type *common_type(Checker *c, const Type *a, const Type *b);

static const Type *common_block(Checker *c, const Type *a, const Type *b)
{
    bool is_a = true, is_b = true;
    if (a->length != b->length || a->record->packing != b->record->packing ||
        a->record->loose_layout != b->record->loose_layout)
        return NULL;
    Member *members = arena_copy(c->arena, a->record->members, a->length * sizeof(Member));
    for (uint32_t i = 0; i < a->length; i++) {
        Member *left = &members[i];
        const Member *right = &b->record->members[i];
        const Type *type = left->name == right->name ? common_type(c, left->type, right->type) : NULL;
        /* Offsets follow the sizes, so they only compare while those agree. */
        if (!is_a || !is_b)
            left->decorations.given &= (uint16_t) ~(1u << DECO_OFFSET);
        if (!type || !join_decorations(&left->decorations, &right->decorations))
            return NULL;
        is_a &= type == left->type || (!type->is_length_implied && type->length == left->type->length);
        is_b &= type == right->type || (type->length == right->type->length);
        left->type = type;
    }
    if (is_a || is_b || a->record->packing)
        return is_a ? a : is_b ? b : NULL;
    Type *block = new_block_type(c, a->record->name);
    type_set_members(block, members, a->length);
    return block;
}

/* An array that only its subscripts size takes the size that another file states, or the greatest. NULL if
 * the types disagree. */
static const Type *common_type(Checker *c, const Type *a, const Type *b)
{
    if (a == b)
        return a;
    if (type_is_block(a) && type_is_block(b))
        return common_block(c, a, b);
    if (a->kind != TYPE_ARRAY || b->kind != TYPE_ARRAY)
        return NULL;
    bool takes_b = a->is_length_implied && (!b->is_length_implied || b->length > a->length);
    const Type *sizer = takes_b ? b : a, *other = takes_b ? a : b;
    const Type *element = common_type(c, a->element, b->element);
    if (!element ||
        (other->is_length_implied ? other->length > sizer->length : other->length != sizer->length))
        return NULL;
    if (element == sizer->element)
        return sizer;
    Type *array = type_open_array(c->pool, element);
    type_settle_array(array, sizer->length);
    array->is_length_implied = sizer->is_length_implied;
    return array;
}

static void join_initializers(Merge *merge, Shared *shared, const Variable *later)
{
    Variable *first = shared->variable;
    if (!later->value && !merge->is_computed[later->id])
        return;
    if (!shared->initialized_at) {
        shared->initialized_at = later->loc;
        first->value = later->value;
    } else if (!later->value || later->value != first->value) {
        report_mismatch(merge->c, shared->name, "in its initializer", later->loc, shared->initialized_at);
    }
}

static void join_variables(Merge *merge, Shared *shared, Variable *later)
{
    Checker *c = merge->c;
    Variable *first = shared->variable;
    const Type *type = common_type(c, first->type, later->type);
    /* A built-in that one of them only uses is as the other declares it. */
    bool agree = join_decorations(&first->decorations, &later->decorations) || !first->loc || !later->loc;
    const char *how = NULL;
    if (first->storage != later->storage || first->is_read_only != later->is_read_only)
        how = "in its storage qualifier";
    else if (!type && type_is_block(type_without_arrays(later->type)))
        how = "in its members, their layout or its size";
    else if (!type)
        how = format_string(c->arena, "in its type: '%s' and '%s'", type_name(c, later->type),
                            type_name(c, first->type));
    else if (!agree || first->precision != later->precision)
        how = "in its qualifiers";
    else if (!*first->name != !*later->name)
        how = "in having an instance name";
    if (how) {
        report_mismatch(c, shared->name, how, later->loc, first->loc);
        return;
    }
    first->type = type;
    first->loc = first->loc ? first->loc : later->loc;
    first->is_used |= later->is_used;
    first->is_written |= later->is_written;
    first->is_indexed |= later->is_indexed;
    vec_push(c->arena, &merge->aliases, (Alias){later, first});
}

static void merge_variable(Merge *merge, Variable *variable)
{
    if (merge->firsts[variable->id])
        return;
    bool has_space = variable->decorations.builtin || type_is_block(type_without_arrays(variable->type));
    Shared *shared = share_name(
        merge, (Shared){visible_name(variable), has_space ? variable->storage : 0, variable, variable->loc});
    merge->firsts[variable->id] = shared->variable;
    if (shared->variable != variable)
        join_variables(merge, shared, variable);
    join_initializers(merge, shared, variable);
}

static void merge_globals(Merge *merge, const Checker *file)
{
    for (const Stmt *stmt = file->unit->startup; stmt; stmt = stmt->next)
        merge->is_computed[stmt->variable->id] = true;
    vec_each (i, &file->unit->interface)
        merge_variable(merge, file->unit->interface.items[i]);
    vec_each (i, &file->builtins)
        merge_variable(merge, file->builtins.items[i]);
    vec_each (i, &file->symbols) {
        const Symbol *symbol = file->symbols.items[i];
        if (symbol->kind == SYMBOL_VARIABLE)
            merge_variable(merge, symbol->variable);
        if (symbol->kind != SYMBOL_MEMBER)
            continue;
        Variable *block = merge->firsts[symbol->variable->id];
        const Shared *shared = share_name(merge, (Shared){symbol->name->text, 0, block, symbol->loc});
        if (shared->variable != block)
            report_mismatch(merge->c, shared->name, "in the block that it belongs to", symbol->loc,
                            shared->loc);
    }
}

static bool is_same_function(const void *item, const void *key)
{
    const Routine *a = item, *b = key;
    bool is_same = a->name == b->name && a->params.count == b->params.count;
    for (uint32_t i = 0; is_same && i < a->params.count; i++)
        is_same = a->params.items[i]->type == b->params.items[i]->type;
    return is_same;
}

static uint32_t hash_function(const Routine *routine)
{
    uint32_t hash = hash_pointer(0, routine->name);
    vec_each (i, &routine->params)
        hash = hash_mix(hash, routine->params.items[i]->type->id);
    return hash;
}

static void merge_function(Merge *merge, Routine *routine)
{
    Checker *c = merge->c;
    const Routine *definition =
        table_find(&merge->definitions, hash_function(routine), is_same_function, routine);
    if (!definition && routine->is_defined)
        table_add(c->arena, &merge->definitions, hash_function(routine), routine);
    if (!definition)
        return;
    const char *difference = prototype_difference(c, definition, routine);
    if (routine->is_defined) {
        error_at(c, routine->loc, DIAG_REDEFINITION, "function '%s' is defined in two files", routine->name);
        note_at(c, definition->loc, "the other definition is here");
    } else if (difference) {
        report_mismatch(c, routine->name, difference, routine->loc, definition->loc);
    } else {
        *routine = *definition;
    }
}

/* Definitions first, so that each prototype finds its own. Only one routine of each id stays listed. */
static void merge_functions(Merge *merge)
{
    Checker *c = merge->c;
    uint32_t kept = 0;
    vec_each (i, &c->routines)
        if (c->routines.items[i]->is_defined)
            merge_function(merge, c->routines.items[i]);
    vec_each (i, &c->routines) {
        Routine *routine = c->routines.items[i];
        uint32_t id = routine->id;
        if (!routine->is_defined)
            merge_function(merge, routine);
        if (routine->id == id)
            c->routines.items[kept++] = routine;
    }
    c->routines.count = kept;
}

#define APPEND(list, more) \
    vec_each (i, more)     \
    vec_push(c->arena, list, (more)->items[i])

static void append_file(Checker *c, const Checker *file)
{
    Unit *unit = c->unit;
    APPEND(&unit->interface, &file->unit->interface);
    APPEND(&unit->parameters, &file->unit->parameters);
    APPEND(&c->builtins, &file->builtins);
    APPEND(&c->symbols, &file->symbols);
    APPEND(&c->routines, &file->routines);
    APPEND(&c->startup->calls, &file->startup->calls);
    APPEND(&c->located_uniforms, &file->located_uniforms);
    APPEND(&c->subroutine_types, &file->subroutine_types);
    APPEND(&c->subroutines, &file->subroutines);
    APPEND(&c->selectors, &file->selectors);
    merge_xfb(c, file);
    *c->tail = file->unit->startup;
    c->tail = file->unit->startup ? file->tail : c->tail;
    c->stream_loc = c->stream_loc ? c->stream_loc : file->stream_loc;
    c->uses_interlock |= file->uses_interlock;
    if (file->entry && file->entry->is_defined)
        c->entry = file->entry;
    unit->source.version = MAX(unit->source.version, file->version);
    unit->source.is_compatibility |= file->is_compatibility;
}

/* Leaves one entry for each variable, and checks the locations and offsets of all files against each other.
 */
static void settle_interface(Checker *c)
{
    bool *is_listed = NEW_ARRAY(c->arena, bool, c->unit->variable_count);
    uint32_t kept = 0;
    memset(c->locations, 0, sizeof c->locations);
    c->counter_buffers = (Table){0};
    vec_each (i, &c->unit->interface) {
        Variable *variable = c->unit->interface.items[i];
        if (is_listed[variable->id])
            continue;
        is_listed[variable->id] = true;
        c->unit->interface.items[kept++] = variable;
        if (variable->storage <= STORAGE_OUTPUT && !variable->decorations.builtin)
            claim_locations(c, variable, true);
        else if (type_without_arrays(variable->type) == TYPE_OF_COUNTER)
            check_counter(c, variable);
    }
    c->unit->interface.count = kept;

    memset(is_listed, 0, c->unit->variable_count * sizeof *is_listed);
    kept = 0;
    vec_each (i, &c->builtins) {
        Variable *variable = c->builtins.items[i];
        c->builtins.items[kept] = variable;
        kept += !is_listed[variable->id];
        is_listed[variable->id] = true;
    }
    c->builtins.count = kept;
    check_builtin_use(c);
}

void merge_files(Checker *const *files, uint32_t count)
{
    Checker *c = files[0];
    c->unit->variable_count = files[count - 1]->unit->variable_count;
    c->unit->routine_count = files[count - 1]->unit->routine_count;
    Merge merge = {c, .firsts = NEW_ARRAY(c->arena, Variable *, c->unit->variable_count),
                   .is_computed = NEW_ARRAY(c->arena, bool, c->unit->variable_count)};
    for (uint32_t i = 0; i < count; i++)
        merge_globals(&merge, files[i]);
    for (uint32_t i = 1; i < count; i++)
        append_file(c, files[i]);
    vec_each (i, &merge.aliases)
        *merge.aliases.items[i].later = *merge.aliases.items[i].first;
    merge_functions(&merge);
    if (!c->context->error_count)
        settle_interface(c);
}
