/* Uniforms outside blocks: samplers, images, atomic counters and, in OpenGL, plain values (GLSL 4.60, 4.3.5,
 * 4.4.3, 4.4.6 and 4.4.7). */
#include "front/glsl/checker.h"

#include <stdlib.h>

static bool is_es_format(ImageFormat format)
{
    return (format >= FORMAT_RGBA32F && format <= FORMAT_RGBA8_SNORM) ||
           (format >= FORMAT_RGBA32I && format <= FORMAT_R32I) ||
           (format >= FORMAT_RGBA32UI && format <= FORMAT_R32UI) || format >= FORMAT_R64UI;
}

/* GLSL 4.60, 4.4.7. NULL if all is well. */
static const char *format_problem(const Checker *c, const Type *type, const Decorations *decorations)
{
    ImageFormat format = decorations->format;
    if (type->kind != TYPE_IMAGE || !(type->image & IMAGE_STORAGE))
        return format ? "is no image, and takes no format" : NULL;
    if (!format) {
        bool may_lack =
            c->has[F_EXT_shader_image_load_formatted] || (decorations->flags & IS_WRITEONLY && !c->is_es);
        if (may_lack)
            return NULL;
        return c->is_es ? "needs a format, such as layout(rgba8)"
                        : "needs a format, such as layout(rgba8), unless it is 'writeonly'";
    }
    if (format_scalar(format) != type->scalar)
        return "has a format that does not match its type";
    if (!is_es_format(format) && !c->has[F_ALL_FORMATS])
        return "has a format that GLSL ES lacks";
    bool has_one_channel =
        format == FORMAT_R32F || format == FORMAT_R32I || format == FORMAT_R32UI || format >= FORMAT_R64UI;
    if (c->is_es && !has_one_channel && !(decorations->flags & (IS_READONLY | IS_WRITEONLY)))
        return "must be 'readonly' or 'writeonly' with this format";
    return NULL;
}

static void check_resource(Checker *c, Variable *variable, const Settings *settings)
{
    const Type *element = type_without_arrays(variable->type);
    bool is_subpass = element->kind == TYPE_IMAGE && element->dim == DIM_SUBPASS;
    const char *problem = format_problem(c, element, &variable->decorations);
    if (is_subpass != has_decoration(&variable->decorations, DECO_ATTACHMENT))
        problem = is_subpass ? "needs layout(input_attachment_index = ...)"
                             : "is no subpass input, and takes no attachment index";
    if (problem && !settings->has_error)
        error_at(c, variable->loc, DIAG_LAYOUT, "'%s' %s", variable->name, problem);
    if (problem)
        variable->expr_flags |= EXPR_HAS_ERROR;
    if (variable->type->depth > 1 && is_vulkan(c))
        refuse_in_dialect(c, variable->loc, DIAG_INTERFACE, "Vulkan has no arrays of arrays of '%s'",
                          type_name(c, element));
    variable->storage = STORAGE_RESOURCE;
}

static uint32_t element_count(const Type *type)
{
    return MAX(type->scalar_count, 1);
}

static void check_binding(Checker *c, const Variable *variable, const char *limit, uint32_t count)
{
    int64_t most = implementation_limit(c, limit, 0);
    if ((int64_t)variable->decorations.values[DECO_BINDING] + count > most)
        error_at(c, variable->loc, DIAG_LIMIT, "the binding of '%s' goes past %s, which is %lld",
                 variable->name, limit, (long long)most);
}

enum { COUNTER_SIZE = 4 };

static bool has_binding(const void *buffer, const void *binding)
{
    return ((const CounterBuffer *)buffer)->binding == *(const uint32_t *)binding;
}

/* NULL after an error. */
static CounterBuffer *place_counter(Checker *c, const Decorations *decorations, Loc loc)
{
    uint32_t binding = decorations->values[DECO_BINDING];
    int64_t most = implementation_limit(c, "gl_MaxAtomicCounterBindings", 0);
    if (!has_decoration(decorations, DECO_BINDING)) {
        error_at(c, loc, DIAG_MISSING_LAYOUT, "an atomic counter needs layout(binding = ...)");
    } else if (binding >= most) {
        error_at(c, loc, DIAG_LIMIT,
                 "the binding must be less than gl_MaxAtomicCounterBindings, which is %lld", (long long)most);
    } else if (decorations->values[DECO_OFFSET] % COUNTER_SIZE) {
        error_at(c, loc, DIAG_LAYOUT, "an atomic counter's offset must be a multiple of %d", COUNTER_SIZE);
    } else {
        CounterBuffer *buffer = table_find(&c->counter_buffers, hash_mix(0, binding), has_binding, &binding);
        if (!buffer) {
            buffer = arena_copy(c->arena, &(CounterBuffer){binding}, sizeof *buffer);
            table_add(c->arena, &c->counter_buffers, hash_mix(0, binding), buffer);
        }
        if (has_decoration(decorations, DECO_OFFSET))
            buffer->next_offset = decorations->values[DECO_OFFSET];
        return buffer;
    }
    return NULL;
}

void set_counter_default(Checker *c, const Settings *settings, Loc loc)
{
    if (!settings->has_error && settings->decorations.given)
        place_counter(c, &settings->decorations, loc);
}

void check_counter(Checker *c, Variable *variable)
{
    CounterBuffer *buffer = place_counter(c, &variable->decorations, variable->loc);
    if (!buffer)
        return;
    uint64_t start = buffer->next_offset,
             end = start + (uint64_t)COUNTER_SIZE * element_count(variable->type);
    set_decoration(&variable->decorations, DECO_OFFSET, (uint32_t)start);
    buffer->next_offset = saturate_u32(end);
    if (variable->type->holds & HOLDS_UNSIZED)
        error_at(c, variable->loc, DIAG_ARRAY_SIZE, "an array of atomic counters needs a size");
    else if ((int64_t)end > implementation_limit(c, "gl_MaxAtomicCounterBufferSize", 0))
        error_at(c, variable->loc, DIAG_LIMIT, "'%s' ends past gl_MaxAtomicCounterBufferSize",
                 variable->name);
    vec_each (i, &buffer->counters) {
        const Variable *other = buffer->counters.items[i];
        uint64_t offset = other->decorations.values[DECO_OFFSET];
        if (offset < end && start < offset + (uint64_t)COUNTER_SIZE * element_count(other->type)) {
            error_at(c, variable->loc, DIAG_OVERLAP, "'%s' at offset %u overlaps '%s'", variable->name,
                     (uint32_t)start, other->name);
            note_at(c, other->loc, "it is declared here");
            return;
        }
    }
    vec_push(c->arena, &buffer->counters, variable);
}

static void check_opengl_layout(Checker *c, Variable *variable)
{
    const Decorations *decorations = &variable->decorations;
    const Type *element = type_without_arrays(variable->type);
    bool is_counter = element == TYPE_OF_COUNTER, is_bound = has_decoration(decorations, DECO_BINDING);
    const char *problem = NULL;
    if (has_decoration(decorations, is_counter ? DECO_LOCATION : DECO_OFFSET))
        problem = is_counter ? "is an atomic counter, and takes no location"
                             : "is no atomic counter, and takes no offset";
    else if (variable->storage == STORAGE_LOOSE && (is_bound || decorations->format))
        problem =
            is_bound ? "is not of an opaque type, and takes no binding" : "is no image, and takes no format";
    else if (is_counter)
        check_counter(c, variable);
    else if (is_bound)
        check_binding(c, variable,
                      element->image & IMAGE_STORAGE ? "gl_MaxImageUnits" : "gl_MaxCombinedTextureImageUnits",
                      element_count(variable->type));
    if (problem)
        error_at(c, variable->loc, DIAG_LAYOUT, "'%s' %s", variable->name, problem);
    else if (has_decoration(decorations, DECO_LOCATION))
        vec_push(c->arena, &c->located_uniforms, variable);
}

bool check_uniform(Checker *c, Variable *variable, const Settings *settings)
{
    const Type *element = type_without_arrays(variable->type);
    if (element->kind != TYPE_STRUCT && element->holds & HOLDS_OPAQUE) {
        check_resource(c, variable, settings);
    } else if (is_vulkan(c) && !c->module) {
        error_at(c, variable->loc, DIAG_INTERFACE,
                 element->holds & HOLDS_OPAQUE
                     ? "in Vulkan, '%s' cannot keep opaque types in a struct; --dialect=gl allows it"
                     : "in Vulkan, '%s' must be a member of a block; --dialect=gl allows it outside",
                 variable->name);
        return false;
    } else {
        variable->storage = STORAGE_LOOSE;
    }
    if ((!is_vulkan(c) || variable->storage == STORAGE_LOOSE) && !settings->has_error)
        check_opengl_layout(c, variable);
    return true;
}

/* Subroutine uniforms have locations of their own, which sort after all others. */
static uint64_t first_location(const Variable *variable)
{
    uint64_t space = variable->decorations.flags & IS_SUBROUTINE ? (uint64_t)1 << 40 : 0;
    return space + variable->decorations.values[DECO_LOCATION];
}

static int compare_locations(const void *a, const void *b)
{
    const Variable *left = *(Variable *const *)a, *right = *(Variable *const *)b;
    if (first_location(left) != first_location(right))
        return first_location(left) < first_location(right) ? -1 : 1;
    return left->id < right->id ? -1 : 1;
}

void check_uniform_locations(Checker *c)
{
    Variable **uniforms = c->located_uniforms.items;
    if (c->located_uniforms.count > 1)
        qsort((void *)uniforms, c->located_uniforms.count, sizeof(Variable *), compare_locations);
    for (uint32_t i = 1; i < c->located_uniforms.count; i++) {
        const Variable *before = uniforms[i - 1], *variable = uniforms[i];
        if (before->id == variable->id ||
            first_location(variable) >= first_location(before) + layout_uniform_location_count(before->type))
            continue;
        error_at(c, variable->loc, DIAG_OVERLAP, "'%s' overlaps '%s' at uniform location %u", variable->name,
                 before->name, variable->decorations.values[DECO_LOCATION]);
        note_at(c, before->loc, "it is declared here");
    }
}

/* A desktop may well have more units for a stage than its constant says, so only the program's limit counts.
 */
void check_sampler_count(Checker *c)
{
    const char *limit = !c->has[F_WEBGL]                 ? "gl_MaxCombinedTextureImageUnits"
                        : c->stage == SHALE_STAGE_VERTEX ? "gl_MaxVertexTextureImageUnits"
                                                         : "gl_MaxTextureImageUnits";
    int64_t most = implementation_limit(c, limit, 0), count = 0;
    vec_each (i, &c->unit->interface) {
        const Variable *variable = c->unit->interface.items[i];
        const Type *element = type_without_arrays(variable->type);
        if (!variable->is_used || element->kind != TYPE_IMAGE || element->image & IMAGE_STORAGE)
            continue;
        count += variable->is_indexed ? element_count(variable->type) : 1;
        if (count > most) {
            error_at(c, variable->loc, DIAG_LIMIT,
                     "with '%s', the stage uses more samplers than %s, which is %lld", variable->name, limit,
                     (long long)most);
            return;
        }
    }
}
