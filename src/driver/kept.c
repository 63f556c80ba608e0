#include "driver/kept.h"

static uint32_t hash_source(const shale_options *options)
{
    return name_hash(options->source.data, options->source.size);
}

KeptModule *kept_find(KeptModules *kept, const shale_options *options)
{
    for (KeptModule *module = kept->places; module < kept->places + COUNT_OF(kept->places); module++) {
        if (module->size && module->size == options->source.size && module->hash == hash_source(options)) {
            module->last_use = ++kept->clock;
            return module;
        }
    }
    return NULL;
}

void kept_forget(KeptModule *module)
{
    shale_result_free(module->checked);
    module->checked = NULL;
}

void kept_note(KeptModules *kept, const shale_options *options)
{
    KeptModule *oldest = kept->places;
    for (KeptModule *module = oldest; module < kept->places + COUNT_OF(kept->places); module++)
        oldest = module->last_use < oldest->last_use ? module : oldest;
    kept_forget(oldest);
    *oldest = (KeptModule){options->source.size, hash_source(options), ++kept->clock};
}

static const char *copy_text(Arena *arena, const char *text)
{
    return text ? arena_string(arena, text, strlen(text)) : NULL;
}

static shale_bytes copy_bytes(Arena *arena, shale_bytes bytes)
{
    return (shale_bytes){bytes.size ? arena_copy(arena, bytes.data, bytes.size) : NULL, bytes.size};
}

static const shale_definition *copy_definitions(Arena *arena, const shale_definition *given, size_t count)
{
    shale_definition *copy = NEW_ARRAY(arena, shale_definition, count);
    for (size_t i = 0; i < count; i++)
        copy[i] = (shale_definition){copy_text(arena, given[i].name), copy_text(arena, given[i].value)};
    return copy;
}

/* Leaves `name` set only if the file is found. */
static bool ask_host(const shale_options *options, shale_include *include)
{
    bool is_found = options->include(options->include_user, include);
    include->name = !is_found ? NULL : include->name ? include->name : include->requested;
    return is_found;
}

static bool record_file(void *user, shale_include *include)
{
    Recipe *recipe = user;
    Arena *arena = recipe->arena;
    bool is_found = ask_host(&recipe->options, include);
    shale_include file = {copy_text(arena, include->requested), copy_text(arena, include->includer),
                          include->is_system, copy_text(arena, include->name),
                          copy_bytes(arena, is_found ? include->text : (shale_bytes){0})};
    vec_push(arena, &recipe->files, file);
    return is_found;
}

const Recipe *recipe_record(Arena *arena, shale_options *options)
{
    Recipe *recipe = arena_copy(arena, &(Recipe){arena, *options}, sizeof *recipe);
    shale_options *copy = &recipe->options;
    copy->source = copy_bytes(arena, options->source);
    copy->name = copy_text(arena, options->name);
    copy->glsl_standard = copy_text(arena, options->glsl_standard);
    copy->macros = copy_definitions(arena, options->macros, options->macro_count);
    copy->limits = copy_definitions(arena, options->limits, options->limit_count);
    options->include = options->include ? record_file : NULL;
    options->include_user = recipe;
    return recipe;
}

static bool is_same_text(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static bool are_same_bytes(shale_bytes a, shale_bytes b)
{
    return a.size == b.size && (!a.size || memcmp(a.data, b.data, a.size) == 0);
}

static bool are_same_definitions(const shale_definition *a, const shale_definition *b, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!is_same_text(a[i].name, b[i].name) || !is_same_text(a[i].value, b[i].value))
            return false;
    return true;
}

/* In all that the GLSL front end reads. Enabled extensions are only for WebGL, which has no modules. */
static bool are_same_options(const shale_options *a, const shale_options *b)
{
#define SAME(field) (a->field == b->field)
    return SAME(stage) && SAME(dialect) && SAME(macro_count) && SAME(limit_count) && SAME(target_env) &&
           SAME(spirv_version) && SAME(auto_bind_uniforms) && SAME(auto_map_locations) && SAME(warnings) &&
           SAME(max_nesting) && SAME(max_include_depth) && SAME(max_tokens) && SAME(max_memory) &&
           SAME(max_source_size) && SAME(max_steps) && SAME(safety) && SAME(max_expression_depth) &&
           SAME(max_call_depth) && SAME(max_variable_size) && !a->include == !b->include &&
           is_same_text(a->name, b->name) && is_same_text(a->glsl_standard, b->glsl_standard) &&
           are_same_bytes(a->source, b->source) &&
           are_same_definitions(a->macros, b->macros, a->macro_count) &&
           are_same_definitions(a->limits, b->limits, a->limit_count);
#undef SAME
}

bool kept_is_current(const KeptModule *module, const shale_options *options)
{
    if (!module->checked || !are_same_options(&module->recipe->options, options))
        return false;
    vec_each (i, &module->recipe->files) {
        const shale_include *then = &module->recipe->files.items[i];
        shale_include now = {then->requested, then->includer, then->is_system};
        bool is_found = ask_host(options, &now);
        if (!is_same_text(then->name, now.name) || (is_found && !are_same_bytes(then->text, now.text)))
            return false;
    }
    return true;
}
