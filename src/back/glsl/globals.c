/* Names and declares the variables and blocks of a module, and its subroutines. */
#include "back/glsl/writer.h"
#include "ir/map.h"

static bool is_varying(const Inst *global)
{
    return global->global->storage == STORAGE_INPUT || global->global->storage == STORAGE_OUTPUT;
}

/* An output that stands for gl_FragColor has a name of the writer's making, which gives way. */
static bool is_interface(const Inst *global)
{
    Storage storage = global->global->storage;
    return storage != STORAGE_PRIVATE && storage != STORAGE_SHARED && !note_of(global)->is_kept;
}

static void name_nameless_block(Writer *w, const Inst *global)
{
    TypeNames names = names_of_type(w, global->type);
    for (uint32_t i = 0; i < global->type->length; i++)
        names.members[i] = name_interface(w, names.members[i], note_of(global));
}

static void name_subroutines(Writer *w, const Subroutines *subroutines)
{
    vec_each (i, &subroutines->functions)
        name_block(w, subroutines->functions.items[i].name);
    vec_each (i, &subroutines->functions)
        vec_each (j, &subroutines->functions.items[i].types)
            name_block(w, subroutines->functions.items[i].types.items[j]);
}

/* Without subroutines the host sets the index itself. Their locations are not those of uniforms. */
static void make_plain_uniform(Decorations *decorations)
{
    decorations->flags &= ~(uint32_t)IS_SUBROUTINE;
    decorations->given = 0;
}

/* The interface goes first, so that its names do not depend on what else a stage has. */
void name_globals(Writer *w)
{
    const InstList *globals = &w->module->globals;
    if (w->stage == SHALE_STAGE_FRAGMENT)
        adapt_colors(w);
    w->keeps_names = true;
    vec_each (i, globals) {
        Inst *global = globals->items[i];
        Note *note = note_of(global);
        blame(w, global->loc);
        if (global->global->decorations.flags & IS_SUBROUTINE && !output_has(w, CAN_SUBROUTINES))
            make_plain_uniform(&global->global->decorations);
        /* An HLSL buffer has one name, and the host asks for the block's. */
        const Type *block = type_without_arrays(global->type);
        if (w->module->source.is_hlsl && type_is_block(block))
            name_block(w, block->record->name);
        if (global->global->decorations.builtin)
            name_builtin(w, global);
        else if (is_interface(global) && type_is_block(global->type) && !*global->global->name)
            name_nameless_block(w, global);
        else if (is_interface(global) && !note->text)
            note->text = name_interface(w, global->global->name, note);
    }
    if (w->module->execution.subroutines && output_has(w, CAN_SUBROUTINES))
        name_subroutines(w, w->module->execution.subroutines);
    vec_each (i, globals) {
        const Inst *global = globals->items[i];
        const Type *element = type_without_arrays(global->type);
        blame(w, global->loc);
        for (uint32_t j = 0; type_is_block(element) && j < element->length; j++)
            names_of_type(w, type_part(element, j));
        if (is_interface(global) && !global->global->decorations.builtin)
            names_of_type(w, element);
    }
    w->keeps_names = false;
    vec_each (i, globals) {
        const Inst *global = globals->items[i];
        if (!is_interface(global) && !global->global->decorations.builtin)
            note_of(global)->text =
                name_private(w, *global->global->name ? global->global->name : "table", note_of(global));
    }
}

void put_interpolation(Writer *w, uint32_t flags)
{
    static const struct {
        uint32_t flag;
        uint8_t feature;
        char word[15];
    } rows[] = {{IS_SMOOTH, CAN_FLAT, "smooth "},
                {IS_FLAT, CAN_FLAT, "flat "},
                {IS_NOPERSPECTIVE, CAN_NOPERSPECTIVE, "noperspective "},
                {IS_PER_VERTEX, CAN_BARYCENTRICS, "pervertexEXT "},
                {IS_CENTROID, CAN_CENTROID, "centroid "},
                {IS_SAMPLE, CAN_PER_SAMPLE, "sample "},
                {IS_PATCH, CAN_ALWAYS, "patch "},
                {IS_COHERENT, CAN_ALWAYS, "coherent "},
                {IS_VOLATILE, CAN_ALWAYS, "volatile "},
                {IS_RESTRICT, CAN_ALWAYS, "restrict "},
                {IS_READONLY, CAN_ALWAYS, "readonly "},
                {IS_WRITEONLY, CAN_ALWAYS, "writeonly "}};
    for (size_t i = 0; flags && i < COUNT_OF(rows); i++) {
        if (flags & rows[i].flag) {
            output_needs(w, rows[i].feature);
            put(w, rows[i].word);
        }
    }
}

void put_storage(Writer *w, Storage storage)
{
    bool is_input = storage == STORAGE_INPUT;
    switch (storage) {
    case STORAGE_PRIVATE: break;
    case STORAGE_INPUT:
    case STORAGE_OUTPUT:
        if (version_has(w, CAN_IN_OUT))
            put(w, is_input ? "in " : "out ");
        else
            put(w, is_input && w->stage == SHALE_STAGE_VERTEX ? "attribute " : "varying ");
        break;
    case STORAGE_SHARED: put(w, "shared "); break;
    case STORAGE_BUFFER: put(w, "buffer "); break;
    default: put(w, "uniform ");
    }
}

/* What the version wants said of an input or an output of this type. */
static uint32_t varying_flags(Writer *w, Storage storage, const Type *type, uint32_t flags)
{
    bool is_input = storage == STORAGE_INPUT;
    flags &= INTERPOLATION_FLAGS | IS_PATCH | IS_INVARIANT;
    if (w->stage == (is_input ? SHALE_STAGE_VERTEX : SHALE_STAGE_FRAGMENT))
        return w->version == w->module->source.version ? flags & IS_INVARIANT : 0;
    /* Vulkan lets the fragment shader alone say `flat`, but OpenGL wants both sides to agree. */
    bool must_agree =
        w->is_es || w->version < 150 || (w->version < 440 && !dialect_is_opengl(w->module->source.dialect));
    if (type->holds & (SCALARS_INTEGER | SCALARS_64_BIT) && !(flags & (IS_PATCH | IS_PER_VERTEX)) &&
        (must_agree || w->stage == SHALE_STAGE_FRAGMENT))
        flags = (flags & ~(uint32_t)IS_NOPERSPECTIVE) | IS_FLAT;
    /* Only the older versions want an input to say what its output does. */
    if (is_input && w->version >= (w->is_es ? 300 : 420))
        flags &= ~(uint32_t)IS_INVARIANT;
    output_needs(w, flags & IS_INVARIANT ? CAN_INVARIANT : CAN_ALWAYS);
    return flags;
}

static void check_varying(Writer *w, const Inst *global)
{
    const Type *type = global->type;
    if (type->holds & SCALARS_INTEGER)
        output_needs(w, CAN_INTEGER_VARYINGS);
    if (type->holds & HOLDS_STRUCT)
        output_needs(w, CAN_STRUCT_VARYINGS);
    if (w->stage == SHALE_STAGE_VERTEX && global->global->storage == STORAGE_INPUT) {
        output_needs(w, type->kind == TYPE_ARRAY ? CAN_ARRAY_ATTRIBUTES : CAN_ALWAYS);
        output_needs(w, type->holds & 1 << SCALAR_F64 ? CAN_DOUBLE_ATTRIBUTES : CAN_ALWAYS);
    }
}

/* The stage gives the number of vertices. */
static void put_global_dimensions(Writer *w, const Inst *global)
{
    const Type *type = global->type;
    if (global->global->decorations.flags & IS_ARRAYED) {
        put(w, "[]");
        type = type->element;
        output_needs(w, type->kind == TYPE_ARRAY ? CAN_ARRAYS_OF_ARRAYS : CAN_ALWAYS);
    } else if (type->kind == TYPE_ARRAY && !type->length) {
        output_needs(w, CAN_UNSIZED_ARRAYS);
    }
    put_dimensions(w, type);
}

static void put_block(Writer *w, const Inst *global)
{
    const Type *block = type_without_arrays(global->type);
    const Member *members = block->record->members;
    Storage storage = global->global->storage;
    const char *instance = note_of(global)->text;
    output_needs(w, storage == STORAGE_UNIFORM  ? CAN_UNIFORM_BLOCKS
                    : storage == STORAGE_BUFFER ? CAN_BUFFERS
                    : is_varying(global)        ? CAN_VARYING_BLOCKS
                                                : CAN_OTHER_PACKING);
    output_needs(w, instance && !is_varying(global) ? CAN_BLOCK_INSTANCES : CAN_ALWAYS);
    if (global->type->depth > block->depth + 1 + !!(global->global->decorations.flags & IS_ARRAYED))
        output_needs(w, CAN_BLOCK_GRIDS);
    uint32_t common = storage == STORAGE_BUFFER ? MEMORY_FLAGS : 0, end = 0;
    for (uint32_t i = 0; i < block->length; i++)
        common &= members[i].decorations.flags;
    common |= global->global->decorations.flags & (IS_PATCH | IS_PER_VERTEX);

    TypeNames names = names_of_type(w, block);
    put_layout(w, global);
    put_interpolation(w, common);
    put_storage(w, storage);
    put_format(w, "%s {\n", names.name);
    for (uint32_t i = 0; i < block->length; i++) {
        uint32_t flags = members[i].decorations.flags & (storage == STORAGE_UNIFORM ? 0 : ~0u);
        blame(w, members[i].loc);
        flags = is_varying(global) ? varying_flags(w, storage, members[i].type, flags | common)
                                   : flags & MEMORY_FLAGS;
        put(w, "    ");
        put_member_layout(w, global, i, &end);
        put(w, flags & IS_INVARIANT ? "invariant " : "");
        put_interpolation(w, flags & ~common);
        put_declarator(w, members[i].type, precision_of_decorations(&members[i].decorations),
                       names.members[i]);
        put(w, ";\n");
    }
    put(w, "}");
    if (instance)
        put_format(w, " %s", instance);
    put_global_dimensions(w, global);
    put(w, ";\n");
}

static bool is_initialized_late(const Writer *w, const Inst *global)
{
    Storage storage = global->global->storage;
    return global->global->initializer &&
           (storage == STORAGE_OUTPUT || (storage == STORAGE_PRIVATE && is_copied_in_parts(w, global->type)));
}

/* GLSL ES wants to be told how an image of most formats is used (ES 3.10, 4.9). */
static void complete_access(const Writer *w, const Inst *global)
{
    Decorations *decorations = &global->global->decorations;
    bool must_say = w->is_es ? !format_is_atomic(decorations->format) : !decorations->format;
    if (!must_say || decorations->flags & (IS_READONLY | IS_WRITEONLY))
        return;
    if (!note_of(global)->is_read)
        decorations->flags |= IS_WRITEONLY;
    else if (!note_of(global)->is_written && w->is_es)
        decorations->flags |= IS_READONLY;
}

static void put_variable(Writer *w, const Inst *global)
{
    const Global *variable = global->global;
    const Type *element = type_without_arrays(global->type);
    const Constant *initializer = is_initialized_late(w, global) ? NULL : variable->initializer;
    const char *name = note_of(global)->text;
    uint32_t flags = 0;
    if (is_varying(global)) {
        check_varying(w, global);
        flags = varying_flags(w, variable->storage, global->type, variable->decorations.flags);
    } else if (element->image & IMAGE_STORAGE) {
        complete_access(w, global);
        flags = variable->decorations.flags & MEMORY_FLAGS;
    }
    /* Older grammars have no order for these beside a layout. */
    bool has_layout = variable->storage != STORAGE_PRIVATE && put_layout(w, global);
    if (variable->decorations.flags & IS_PRECISE) {
        output_needs(w, CAN_PRECISE);
        put(w, "precise ");
    }
    put(w, flags & IS_INVARIANT && !has_layout ? "invariant " : "");
    put(w, initializer && variable->storage == STORAGE_PRIVATE && variable->decorations.flags & IS_READONLY
               ? "const "
               : "");
    put_interpolation(w, flags);
    put_storage(w, variable->storage);
    put_precision(w, element, precision_of_decorations(&variable->decorations));
    put_format(w, "%s %s", names_of_type(w, element).name, name);
    put_global_dimensions(w, global);
    if (initializer) {
        output_needs(w, variable->storage == STORAGE_LOOSE    ? CAN_UNIFORM_DEFAULTS
                        : variable->storage == STORAGE_SHARED ? CAN_SHARED_DEFAULTS
                                                              : CAN_ALWAYS);
        put(w, " = ");
        put_constant(w, initializer, BINDS_ASSIGNMENT);
    }
    put(w, ";\n");
    if (flags & IS_INVARIANT && has_layout)
        put_format(w, "invariant %s;\n", name);
}

static void put_subroutine_type(Writer *w, Table *declared, const char *name)
{
    Name *entry = name_intern(w->arena, declared, name, strlen(name));
    if (!entry->word++)
        put_format(w, "subroutine uint %s();\n", name);
}

/* Calls have become choices by an index, so each subroutine only has to return its own. */
static void put_subroutines(Writer *w, const Subroutines *subroutines)
{
    Table declared = {0};
    output_needs(w, CAN_SUBROUTINES);
    vec_each (i, &subroutines->uniforms)
        put_subroutine_type(w, &declared, subroutines->uniforms.items[i].type);
    vec_each (i, &subroutines->functions) {
        const Subroutine *function = &subroutines->functions.items[i];
        vec_each (j, &function->types)
            put_subroutine_type(w, &declared, function->types.items[j]);
        if (function->has_stated_index && output_keeps(w, CAN_UNIFORM_LOCATIONS))
            put_format(w, "layout(index = %u) ", function->index);
        vec_each (j, &function->types)
            put_format(w, "%s%s", j ? ", " : "subroutine(", function->types.items[j]);
        put_format(w, ") uint %s() { return %uu; }\n", function->name, function->index);
    }
}

static void put_subroutine_uniform(Writer *w, const Inst *global)
{
    const Subroutines *subroutines = w->module->execution.subroutines;
    for (uint32_t i = 0; subroutines && i < subroutines->uniforms.count; i++) {
        if (strcmp(subroutines->uniforms.items[i].name, global->global->name) != 0)
            continue;
        put_layout(w, global);
        put_format(w, "subroutine uniform %s %s", subroutines->uniforms.items[i].type, note_of(global)->text);
        put_dimensions(w, global->type);
        put(w, ";\n");
    }
}

static void note_written_type(Writer *w, const Type *type)
{
    type = type_without_arrays(type);
    MapEntry *entry = type->kind == TYPE_STRUCT ? map_at(w->arena, w->module->written, type->record) : NULL;
    if (!entry || entry->value)
        return;
    TypeNames names = names_of_type(w, type);
    entry->value = names.name;
    for (uint32_t i = 0; i < type->length; i++) {
        map_at(w->arena, w->module->written, &type->record->members[i])->value = names.members[i];
        note_written_type(w, type_part(type, i));
    }
}

static void note_written(Writer *w, const Inst *global)
{
    const Decorations *decorations = &global->global->decorations;
    map_at(w->arena, w->module->written, global->global)->value = note_of(global)->text;
    note_written_type(w, global->type);
    if (has_decoration(decorations, DECO_BINDING) && type_without_arrays(global->type) != TYPE_OF_COUNTER &&
        !output_keeps(w, CAN_BINDINGS))
        map_at(w->arena, w->module->written, decorations)->value = "";
}

void put_globals(Writer *w)
{
    if (w->module->execution.subroutines && output_has(w, CAN_SUBROUTINES))
        put_subroutines(w, w->module->execution.subroutines);
    vec_each (i, &w->module->globals) {
        const Inst *global = w->module->globals.items[i];
        const Global *variable = global->global;
        blame(w, global->loc);
        bool is_color = variable->storage == STORAGE_OUTPUT && w->stage == SHALE_STAGE_FRAGMENT;
        if (variable->decorations.builtin || (is_color && !version_has(w, CAN_IN_OUT)))
            continue;
        if (variable->decorations.flags & IS_SUBROUTINE)
            put_subroutine_uniform(w, global);
        else
            (type_is_block(type_without_arrays(global->type)) ? put_block : put_variable)(w, global);
        if (w->module->written && is_interface(global))
            note_written(w, global);
    }
}

void put_late_initializers(Writer *w)
{
    vec_each (i, &w->module->globals) {
        const Inst *global = w->module->globals.items[i];
        if (is_initialized_late(w, global) && note_of(global)->text)
            put_assignment_to(w, note_of(global)->text, ir_constant(w->module, global->global->initializer));
    }
}
