/* Describes a program's interface as JSON; docs/reflection.md gives the format. */
#include "core/layout.h"
#include "link/json.h"
#include "link/pairing.h"

enum { FORMAT_VERSION = 1, MOST_MEMBERS = 1 << 20 };

typedef struct Resource {
    const Inst *global;
    uint32_t stages;
} Resource;

typedef struct Reflector {
    Json json;
    const Program *program;
    Pool *pool;
    uint32_t member_count;
} Reflector;

static void add_component(Json *json, const char *key, Scalar scalar, uint64_t bits)
{
    if (scalar == SCALAR_BOOL)
        json_boolean(json, key, bits);
    else if (scalar_in(scalar, SCALARS_FLOAT))
        json_float(json, key, scalar_to_double(scalar, bits), scalar != SCALAR_F64);
    else if (scalar_in(scalar, SCALARS_SIGNED))
        json_signed(json, key, (int64_t)bits);
    else
        json_number(json, key, bits);
}

/* A struct or an array has so many parts that a short source could fill the memory with them. */
static void count_member(Reflector *r, Loc loc)
{
    if (++r->member_count > MOST_MEMBERS)
        diag_fatal(r->pool->context, loc, DIAG_LIMIT,
                   "the reflection would list more than %d members and values", MOST_MEMBERS);
}

static void add_value(Reflector *r, const char *key, const Constant *value, Loc loc)
{
    const Type *type = value->type;
    count_member(r, loc);
    if (type->kind == TYPE_SCALAR) {
        add_component(&r->json, key, type->scalar, value->bits[0]);
        return;
    }
    json_open(&r->json, key, '[');
    for (uint32_t i = 0; i < type->length; i++)
        add_value(r, NULL, constant_part(r->pool, value, i), loc);
    json_close(&r->json, ']');
}

static void add_decoration(Json *json, const Decorations *decorations, DecorationValue which)
{
    if (has_decoration(decorations, which))
        json_number(json, spelling_at(decoration_value_spellings, which), decorations->values[which]);
}

static void add_decoration_or_null(Json *json, const Decorations *decorations, DecorationValue which)
{
    add_decoration(json, decorations, which);
    if (!has_decoration(decorations, which))
        json_null(json, spelling_at(decoration_value_spellings, which));
}

static void open_item(Reflector *r, const char *name, const Type *type)
{
    json_open(&r->json, NULL, '{');
    json_string(&r->json, "name", name);
    json_string(&r->json, "type", type_spelling(r->json.arena, type));
}

static void add_strides(Json *json, const Type *type, Layout layout)
{
    const Type *element = type_without_arrays(type);
    if (type->kind == TYPE_ARRAY)
        json_number(json, "array_stride", layout_array_stride(type, layout));
    if (element->kind == TYPE_MATRIX) {
        json_number(json, "matrix_stride", layout_matrix_stride(element, layout));
        json_boolean(json, "row_major", layout.row_major);
    }
}

/* Without a packing, the members are in no buffer. */
static void add_members(Reflector *r, const Type *type, Layout outer)
{
    type = type_without_arrays(type);
    if (type->kind != TYPE_STRUCT)
        return;
    json_open(&r->json, "members", '[');
    for (uint32_t i = 0, end = 0; i < type->length; i++) {
        const Member *member = &type->record->members[i];
        Layout layout = layout_of_member(type, i, outer);
        count_member(r, member->loc);
        open_item(r, member->name, member->type);
        if (outer.packing) {
            json_number(&r->json, "offset", layout_next_offset(type, i, outer, &end));
            add_strides(&r->json, member->type, layout);
        }
        add_decoration(&r->json, &member->decorations, DECO_LOCATION);
        if (member->initializer)
            add_value(r, "default", member->initializer, member->loc);
        add_members(r, member->type, outer.packing ? layout : outer);
        json_close(&r->json, '}');
    }
    json_close(&r->json, ']');
}

static void add_varyings(Reflector *r, const char *key, const Module *module, Storage direction)
{
    json_open(&r->json, key, '[');
    vec_each (i, &module->globals) {
        Declaration varying = declaration_of_global(module->globals.items[i]);
        if (!declares_varying(&varying, direction))
            continue;
        const Decorations *located = located_by(&varying) ? located_by(&varying) : varying.decorations;
        open_item(r, varying.name, module->globals.items[i]->type);
        add_decoration_or_null(&r->json, located, DECO_LOCATION);
        add_decoration(&r->json, located, DECO_COMPONENT);
        add_decoration(&r->json, located, DECO_INDEX);
        add_members(r, varying.type, (Layout){0});
        json_close(&r->json, '}');
    }
    json_close(&r->json, ']');
}

static void add_subroutines(Json *json, const Subroutines *subroutines)
{
    json_open(json, "subroutines", '[');
    vec_each (i, &subroutines->functions) {
        json_open(json, NULL, '{');
        json_string(json, "name", subroutines->functions.items[i].name);
        json_number(json, "index", subroutines->functions.items[i].index);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void add_stage(Reflector *r, const Module *module, const char *entry_point)
{
    const Execution *execution = &module->execution;
    json_open(&r->json, NULL, '{');
    json_string(&r->json, "stage", stage_info[execution->stage].extension);
    json_string(&r->json, "entry_point", entry_point);
    add_varyings(r, "inputs", module, STORAGE_INPUT);
    add_varyings(r, "outputs", module, STORAGE_OUTPUT);
    if (execution->workgroup_size)
        add_value(r, "workgroup_size", constant_default(execution->workgroup_size), 0);
    if (execution->subroutines)
        add_subroutines(&r->json, execution->subroutines);
    json_close(&r->json, '}');
}

static const char *resource_kind(const Declaration *uniform)
{
    const Type *type = type_without_arrays(uniform->type);
    bool is_buffer = type->dim == DIM_BUFFER;
    switch (uniform->storage) {
    case STORAGE_UNIFORM: return "uniform_buffer";
    case STORAGE_BUFFER: return "storage_buffer";
    case STORAGE_PUSH_CONSTANT: return "push_constant";
    case STORAGE_LOOSE: return "uniform";
    default: break;
    }
    return type->kind == TYPE_SAMPLER                  ? "sampler"
           : type->kind == TYPE_ATOMIC_COUNTER         ? "atomic_counter"
           : type->kind == TYPE_ACCELERATION_STRUCTURE ? "acceleration_structure"
           : type->dim == DIM_SUBPASS                  ? "subpass_input"
           : type->image & IMAGE_STORAGE               ? is_buffer ? "image_buffer" : "image"
           : is_buffer                                 ? "texture_buffer"
           : type->image & IMAGE_COMBINED              ? "combined_sampler"
                                                       : "texture";
}

static void add_resource(Reflector *r, const Resource *resource)
{
    Json *json = &r->json;
    const Global *global = resource->global->global;
    Declaration uniform = declaration_of_global(resource->global);
    const Type *element = type_without_arrays(uniform.type);
    open_item(r, uniform.name, uniform.type);
    json_string(json, "kind", resource_kind(&uniform));
    json_number(json, "set", global->decorations.values[DECO_SET]);
    add_decoration_or_null(json, &global->decorations, DECO_BINDING);
    add_decoration(json, &global->decorations, DECO_LOCATION);
    add_decoration(json, &global->decorations, DECO_OFFSET);
    add_decoration(json, &global->decorations, DECO_ATTACHMENT);
    json_open(json, "stages", '[');
    for (const uint8_t *stage = link_order; *stage; stage++)
        if (stage_in(*stage, resource->stages))
            json_string(json, NULL, stage_info[*stage].extension);
    json_close(json, ']');
    if (global->decorations.format)
        json_string(json, "format", spelling_at(format_spellings, global->decorations.format));
    if (global->texture)
        json_string(json, "texture", global->texture->name);
    if (global->sampler)
        json_string(json, "sampler", global->sampler->name);
    if (global->initializer)
        add_value(r, "default", global->initializer, uniform.loc);
    Layout layout = {type_is_block(element) ? element->record->packing : PACKING_NONE};
    if (type_is_block(element)) {
        json_string(json, "instance", global->name);
        json_number(json, "size", layout_extent(element, layout).size);
    }
    add_members(r, element, layout);
    json_close(json, '}');
}

/* Stages share an item where they agree in all that tells a host where it is and how large. */
static void add_resources(Reflector *r)
{
    Arena *arena = r->json.arena;
    Directory listed = {arena};
    VEC(Resource *) resources = {0};
    for (uint32_t i = 0; i < r->program->count; i++) {
        const Module *module = r->program->stages[i];
        vec_each (j, &module->globals) {
            Declaration uniform = declaration_of_global(module->globals.items[j]);
            const uint32_t *values = uniform.decorations->values;
            if ((!declares_uniform(&uniform) && uniform.storage != STORAGE_LOOSE) ||
                uniform.decorations->builtin)
                continue;
            const char *key =
                format_string(arena, "%s %s %u %u", uniform.name, resource_kind(&uniform),
                              type_without_arrays(uniform.type)->length, uniform.type->scalar_count);
            void **slot =
                directory_slot(&listed, (uint64_t)values[DECO_SET] << 32 | values[DECO_BINDING], key);
            if (!*slot) {
                *slot = arena_copy(arena, &(Resource){module->globals.items[j]}, sizeof(Resource));
                vec_push(arena, &resources, *slot);
            }
            ((Resource *)*slot)->stages |= 1u << module->execution.stage;
        }
    }
    json_open(&r->json, "resources", '[');
    vec_each (i, &resources)
        add_resource(r, resources.items[i]);
    json_close(&r->json, ']');
}

static void add_parameters(Reflector *r)
{
    Directory listed = {r->json.arena};
    json_open(&r->json, "specialization_constants", '[');
    for (uint32_t i = 0; i < r->program->count; i++) {
        vec_each (j, &r->program->stages[i]->parameters) {
            const Constant *parameter = r->program->stages[i]->parameters.items[j];
            void **slot = directory_slot(&listed, parameter->immediate, parameter->name);
            if (*slot)
                continue;
            *slot = r;
            open_item(r, parameter->name, parameter->type);
            json_number(&r->json, "id", parameter->immediate);
            add_value(r, "default", parameter->fallback, 0);
            json_close(&r->json, '}');
        }
    }
    json_close(&r->json, ']');
}

Text link_reflect(const Program *program, const char *const *entry_points)
{
    Reflector r = {{program->stages[0]->arena}, program, program->stages[0]->pool};
    json_open(&r.json, NULL, '{');
    json_number(&r.json, "version", FORMAT_VERSION);
    json_open(&r.json, "stages", '[');
    for (uint32_t i = 0; i < program->count; i++)
        add_stage(&r, program->stages[i], entry_points[i]);
    json_close(&r.json, ']');
    add_resources(&r);
    add_parameters(&r);
    json_close(&r.json, '}');
    text_add(r.json.arena, &r.json.text, "\n");
    return r.json.text;
}
