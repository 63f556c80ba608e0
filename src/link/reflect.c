/* Describes a program's interface in the records of shale.h. */
#include "link/reflect.h"

#include "core/layout.h"
#include "ir/map.h"
#include "link/pairing.h"

enum { MOST_MEMBERS = 1 << 20 };
_Static_assert(SHALE_SCALAR_FLOAT64 == SCALAR_F64 + 1, "shale_scalar follows Scalar");

typedef VEC(const shale_variable *) Variables;
typedef VEC(shale_number) Numbers;

/* A name that the writer of `module` may change. */
typedef struct NameSlot {
    const char **name;
    const void *key;
    const Module *module;
} NameSlot;

typedef struct Resource {
    shale_resource record;
    const Global *global;
    const Module *module;
    uint32_t users; /* Those of its stages whose code names it. */
} Resource;

struct Reflection {
    shale_interface records;
    Arena *arena;
    const Module *module; /* The one that is being described. */
    VEC(const shale_resource *) resources;
    Variables parameters;
    Directory listed_resources, listed_parameters;
    Table resource_of; /* A map from globals. */
    VEC(NameSlot) names;
    uint32_t member_count;
};

/* A struct or an array has so many parts that a short source could fill the memory with them. */
static void count_member(Reflection *r, Loc loc)
{
    if (++r->member_count > MOST_MEMBERS)
        diag_fatal(r->module->context, loc, DIAG_LIMIT,
                   "the reflection would list more than %d members and values", MOST_MEMBERS);
}

static void follow_name(Reflection *r, const char **name, const void *key)
{
    vec_push(r->arena, &r->names, (NameSlot){name, key, r->module});
}

static void add_numbers(Reflection *r, Numbers *numbers, const Constant *value, Loc loc)
{
    const Type *type = value->type;
    count_member(r, loc);
    if (type->kind == TYPE_REFERENCE)
        vec_push(r->arena, numbers, (shale_number){0});
    else if (type->kind != TYPE_SCALAR)
        for (uint32_t i = 0; i < type->length; i++)
            add_numbers(r, numbers, constant_part(r->module->pool, value, i), loc);
    else if (scalar_in(type->scalar, SCALARS_FLOAT))
        vec_push(r->arena, numbers, (shale_number){.f = scalar_to_double(type->scalar, value->bits[0])});
    else
        vec_push(r->arena, numbers, (shale_number){.u = value->bits[0]});
}

static void set_defaults(Reflection *r, shale_variable *variable, const Constant *value, Loc loc)
{
    Numbers numbers = {0};
    if (value)
        add_numbers(r, &numbers, constant_default(value), loc);
    variable->defaults = numbers.items;
    variable->default_count = numbers.count;
}

static uint32_t value_of(const Decorations *decorations, DecorationValue which)
{
    return has_decoration(decorations, which) ? decorations->values[which] : SHALE_NONE;
}

static void set_shape(Reflection *r, shale_variable *variable, const Type *type)
{
    VEC(uint32_t) lengths = {0};
    for (; type->kind == TYPE_ARRAY; type = type->element) {
        vec_push(r->arena, &lengths, type->length);
        variable->count = saturate_u32((uint64_t)variable->count * type->length);
    }
    variable->array_lengths = lengths.items;
    variable->array_depth = lengths.count;
    if (type->kind == TYPE_REFERENCE)
        type = type_scalar(SCALAR_U64);
    if (type_is_numeric(type)) {
        variable->scalar = (shale_scalar)(type->scalar + 1);
        variable->rows = type->rows;
        variable->columns = type->columns;
    }
}

static void set_strides(shale_variable *variable, const Type *type, Layout layout)
{
    const Type *element = type_without_arrays(type);
    variable->size = layout_extent(type, layout).size;
    if (type->kind == TYPE_ARRAY)
        variable->array_stride = layout_array_stride(type, layout);
    if (element->kind == TYPE_MATRIX) {
        variable->matrix_stride = layout_matrix_stride(element, layout);
        variable->row_major = layout.row_major;
    }
}

/* Without a packing, its members are in no buffer. */
static shale_variable *describe(Reflection *r, const char *name, const Type *type, Layout layout)
{
    shale_variable *variable = NEW(r->arena, shale_variable);
    *variable = (shale_variable){name, type_spelling(r->arena, type), .count = 1};
    variable->location = variable->component = variable->index = variable->id = SHALE_NONE;
    variable->offset = variable->size = variable->array_stride = variable->matrix_stride = SHALE_NONE;
    set_shape(r, variable, type);
    type = type_without_arrays(type);
    if (type->kind != TYPE_STRUCT)
        return variable;
    const shale_variable **members = NEW_ARRAY(r->arena, const shale_variable *, type->length);
    for (uint32_t i = 0, end = 0; i < type->length; i++) {
        const Member *member = &type->record->members[i];
        Layout inner = layout.packing ? layout_of_member(type, i, layout) : layout;
        count_member(r, member->loc);
        shale_variable *part = describe(r, member->name, member->type, inner);
        follow_name(r, &part->name, member);
        if (layout.packing) {
            part->offset = layout_next_offset(type, i, layout, &end);
            set_strides(part, member->type, inner);
        }
        part->location = value_of(&member->decorations, DECO_LOCATION);
        set_defaults(r, part, member->initializer, member->loc);
        members[i] = part;
    }
    variable->members = members;
    variable->member_count = type->length;
    return variable;
}

/* The name of an HLSL varying ends in its semantic: "in.var.COLOR0", and for GLSL "in_var_COLOR0" or
 * "var_COLOR0". */
static const char *semantic_in(const char *name)
{
    const char *before = strrchr(name, '.');
    if (!before)
        before = strchr(name + (!strncmp(name, "in_", 3) ? 3 : !strncmp(name, "out_", 4) ? 4 : 0), '_');
    return before ? before + 1 : NULL;
}

static const shale_variable *const *describe_varyings(Reflection *r, Storage direction, size_t *count)
{
    Variables varyings = {0};
    vec_each (i, &r->module->globals) {
        const Inst *inst = r->module->globals.items[i];
        Declaration varying = declaration_of_global(inst);
        if (!declares_varying(&varying, direction))
            continue;
        const Decorations *located = located_by(&varying) ? located_by(&varying) : varying.decorations;
        shale_variable *variable = describe(r, varying.name, inst->type, (Layout){0});
        follow_name(r, &variable->name,
                    declares_block(&varying) ? (void *)type_without_arrays(inst->type)->record
                                             : inst->global);
        variable->location = value_of(located, DECO_LOCATION);
        variable->component = value_of(located, DECO_COMPONENT);
        variable->index = value_of(located, DECO_INDEX);
        variable->semantic = r->module->source.is_hlsl ? semantic_in(varying.name) : NULL;
        vec_push(r->arena, &varyings, variable);
    }
    *count = varyings.count;
    return varyings.items;
}

static const char *const *resources_of_selection(Reflection *r, uint32_t selector, size_t *count)
{
    InstList globals = globals_of_selection(r->module, selector);
    const char **names = NEW_ARRAY(r->arena, const char *, globals.count);
    vec_each (i, &globals) {
        const Resource *resource = map_at(r->arena, &r->resource_of, globals.items[i])->value;
        if (resource && resource->global->name != r->module->execution.exports->block)
            names[(*count)++] = resource->record.variable->name;
    }
    return names;
}

static void describe_functions(Reflection *r, shale_stage_interface *stage, const Exports *exports)
{
    const shale_variable *block = NULL;
    vec_each (i, &r->module->globals) {
        const Inst *inst = r->module->globals.items[i];
        if (inst->global->name == exports->block)
            block = describe(r, exports->block, inst->type, (Layout){inst->type->record->packing});
    }
    const shale_function **functions = NEW_ARRAY(r->arena, const shale_function *, exports->functions.count);
    for (uint32_t i = 0; block && i < exports->functions.count; i++) {
        const ExportedFunction *function = &exports->functions.items[i];
        const shale_variable *const *members = block->members + function->first_member;
        for (uint32_t j = 0; j < function->param_count; j++)
            ((shale_variable *)members[j])->direction = function->passing[j];
        shale_function record = {function->name,
                                 function->signature,
                                 i + 1,
                                 members,
                                 function->param_count,
                                 function->has_result ? members[function->param_count] : NULL};
        record.resources = resources_of_selection(r, i + 1, &record.resource_count);
        functions[stage->function_count++] = arena_copy(r->arena, &record, sizeof record);
    }
    stage->functions = functions;
    stage->entry_resources = resources_of_selection(r, 0, &stage->entry_resource_count);
    stage->call_block = exports->block;
    if (!exports->has_entry_point)
        stage->entry_point = NULL;
}

static const shale_stage_interface *describe_stage(Reflection *r, const char *entry_point)
{
    const Execution *execution = &r->module->execution;
    shale_stage_interface *stage = NEW(r->arena, shale_stage_interface);
    *stage = (shale_stage_interface){execution->stage, entry_point};
    stage->inputs = describe_varyings(r, STORAGE_INPUT, &stage->input_count);
    stage->outputs = describe_varyings(r, STORAGE_OUTPUT, &stage->output_count);
    for (uint32_t i = 0; execution->workgroup_size && i < 3; i++)
        stage->workgroup_size[i] = (uint32_t)constant_default(execution->workgroup_size)->bits[i];
    VEC(const shale_subroutine *) subroutines = {0};
    for (uint32_t i = 0; execution->subroutines && i < execution->subroutines->functions.count; i++) {
        const Subroutine *function = &execution->subroutines->functions.items[i];
        shale_subroutine record = {function->name, function->index};
        vec_push(r->arena, &subroutines, arena_copy(r->arena, &record, sizeof record));
    }
    stage->subroutines = subroutines.items;
    stage->subroutine_count = subroutines.count;
    if (execution->exports)
        describe_functions(r, stage, execution->exports);
    return stage;
}

static shale_kind kind_of(const Declaration *uniform)
{
    const Type *type = type_without_arrays(uniform->type);
    bool is_buffer = type->dim == DIM_BUFFER;
    switch (uniform->storage) {
    case STORAGE_UNIFORM: return SHALE_KIND_UNIFORM_BUFFER;
    case STORAGE_BUFFER: return SHALE_KIND_STORAGE_BUFFER;
    case STORAGE_PUSH_CONSTANT: return SHALE_KIND_PUSH_CONSTANT;
    case STORAGE_SHADER_RECORD: return SHALE_KIND_SHADER_RECORD;
    case STORAGE_LOOSE: return SHALE_KIND_UNIFORM;
    default: break;
    }
    return type->kind == TYPE_SAMPLER                  ? SHALE_KIND_SAMPLER
           : type->kind == TYPE_ATOMIC_COUNTER         ? SHALE_KIND_ATOMIC_COUNTER
           : type->kind == TYPE_ACCELERATION_STRUCTURE ? SHALE_KIND_ACCELERATION_STRUCTURE
           : type->dim == DIM_SUBPASS                  ? SHALE_KIND_SUBPASS_INPUT
           : type->image & IMAGE_STORAGE  ? is_buffer ? SHALE_KIND_IMAGE_BUFFER : SHALE_KIND_IMAGE
           : is_buffer                    ? SHALE_KIND_TEXTURE_BUFFER
           : type->image & IMAGE_COMBINED ? SHALE_KIND_COMBINED_SAMPLER
                                          : SHALE_KIND_TEXTURE;
}

static shale_resource *describe_resource(Reflection *r, const Declaration *uniform, const Global *global)
{
    const Decorations *decorations = &global->decorations;
    const Type *element = type_without_arrays(uniform->type);
    Layout layout = {type_is_block(element) ? element->record->packing : PACKING_NONE};
    shale_variable *variable = describe(r, uniform->name, uniform->type, layout);
    variable->location = value_of(decorations, DECO_LOCATION);
    variable->offset = value_of(decorations, DECO_OFFSET);
    set_defaults(r, variable, global->initializer ? global->initializer : global->host_default, uniform->loc);

    Resource *resource = NEW(r->arena, Resource);
    *resource = (Resource){{.variable = variable,
                            .kind = kind_of(uniform),
                            .set = decorations->values[DECO_SET],
                            .binding = value_of(decorations, DECO_BINDING),
                            .attachment = value_of(decorations, DECO_ATTACHMENT),
                            .texture = global->texture ? global->texture->name : NULL,
                            .sampler = global->sampler ? global->sampler->name : NULL},
                           global,
                           r->module};
    if (decorations->format)
        resource->record.format = spelling_at(format_spellings, decorations->format);
    follow_name(r, &variable->name, type_is_block(element) ? (const void *)element->record : global);
    if (type_is_block(element)) {
        variable->size = layout_extent(element, layout).size;
        resource->record.instance = global->name;
        follow_name(r, &resource->record.instance, global);
    }
    vec_push(r->arena, &r->resources, &resource->record);
    return &resource->record;
}

/* Stages share a record where they agree in all that tells a host where it is and how large. */
static void add_resources(Reflection *r)
{
    vec_each (i, &r->module->globals) {
        const Inst *inst = r->module->globals.items[i];
        Declaration uniform = declaration_of_global(inst);
        const uint32_t *values = uniform.decorations->values;
        const Type *element = type_without_arrays(uniform.type);
        bool is_listed = declares_uniform(&uniform) || uniform.storage == STORAGE_LOOSE ||
                         uniform.storage == STORAGE_SHADER_RECORD;
        if (!is_listed || uniform.decorations->builtin)
            continue;
        Text key = {0};
        text_printf(r->arena, &key, "%s %u %s", uniform.name, kind_of(&uniform),
                    type_spelling(r->arena, uniform.type));
        /* Vulkan's stages may each declare their own part of a block, above all of the push constants. */
        for (uint32_t j = 0, end = 0; type_is_block(element) && j < element->length; j++)
            text_printf(r->arena, &key, " %u %u", layout_next_offset(element, j, (Layout){0}, &end),
                        type_part(element, j)->scalar_count);
        void **slot =
            directory_slot(&r->listed_resources, (uint64_t)values[DECO_SET] << 32 | values[DECO_BINDING],
                           text_string(r->arena, &key));
        if (!*slot)
            *slot = describe_resource(r, &uniform, inst->global);
        ((shale_resource *)*slot)->stages |= 1u << r->module->execution.stage;
        map_at(r->arena, &r->resource_of, inst)->value = *slot;
    }
}

const shale_resource *reflect_resource_of(Reflection *r, const Inst *global)
{
    return map_at(r->arena, &r->resource_of, global)->value;
}

static void note_users(void *user, Inst *inst)
{
    Reflection *r = user;
    for (uint32_t i = 0; i < inst->arg_count; i++) {
        const Inst *arg = inst->args[i];
        Resource *resource =
            arg->op == OP_GLOBAL ? (Resource *)map_at(r->arena, &r->resource_of, arg)->value : NULL;
        if (resource)
            resource->users |= 1u << r->module->execution.stage;
    }
}

static void add_parameters(Reflection *r)
{
    vec_each (i, &r->module->parameters) {
        const Constant *parameter = r->module->parameters.items[i];
        void **slot = directory_slot(&r->listed_parameters, parameter->immediate, parameter->name);
        if (*slot)
            continue;
        shale_variable *variable = *slot = describe(r, parameter->name, parameter->type, (Layout){0});
        variable->id = parameter->immediate;
        set_defaults(r, variable, parameter, 0);
        vec_push(r->arena, &r->parameters, variable);
    }
}

Reflection *reflect_program(const Program *program, const char *const *entry_points)
{
    Arena *arena = program->stages[0]->arena;
    Reflection *r = NEW(arena, Reflection);
    r->arena = r->listed_resources.arena = r->listed_parameters.arena = arena;
    const shale_stage_interface **stages = NEW_ARRAY(arena, const shale_stage_interface *, program->count);
    for (uint32_t i = 0; i < program->count; i++) {
        r->module = program->stages[i];
        program->stages[i]->written = NEW(arena, Table);
        add_resources(r);
        stages[i] = describe_stage(r, entry_points[i]);
        ir_visit_module(program->stages[i], note_users, r);
        add_parameters(r);
    }
    r->records = (shale_interface){stages,
                                   program->count,
                                   r->resources.items,
                                   r->resources.count,
                                   r->parameters.items,
                                   r->parameters.count};
    return r;
}

static const char *written_for(const Module *module, const void *key)
{
    const MapEntry *entry = table_find(module->written, hash_pointer(0, key), map_matches, key);
    return entry ? entry->value : NULL;
}

const shale_interface *reflect_finish(Reflection *r)
{
    vec_each (i, &r->names) {
        const NameSlot *slot = &r->names.items[i];
        const char *written = written_for(slot->module, slot->key);
        *slot->name = written ? written : *slot->name;
    }
    vec_each (i, &r->resources) {
        Resource *resource = (Resource *)r->resources.items[i];
        resource->record.name = resource->record.variable->name;
        resource->record.stages = resource->users ? resource->users : resource->record.stages;
        resource->record.host_binds = written_for(resource->module, &resource->global->decorations);
    }
    return &r->records;
}
