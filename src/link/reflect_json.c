/* Writes the records of a program's interface as JSON. */
#include "link/json.h"
#include "link/reflect.h"

enum { FORMAT_VERSION = 1 };

/* In the orders of shale_scalar and shale_kind. */
static const char scalar_spellings[] =
    "none\0bool\0int8\0uint8\0int16\0uint16\0int32\0uint32\0int64\0uint64\0"
    "float16\0float32\0float64\0";
static const char kind_spellings[] =
    "sampler\0combined_sampler\0texture\0image\0texture_buffer\0image_buffer\0uniform_buffer\0storage_"
    "buffer\0"
    "subpass_input\0acceleration_structure\0push_constant\0uniform\0atomic_counter\0shader_record\0";

static void add_number(Json *json, const char *key, uint32_t number)
{
    if (number != SHALE_NONE)
        json_number(json, key, number);
}

static void add_number_or_null(Json *json, const char *key, uint32_t number)
{
    add_number(json, key, number);
    if (number == SHALE_NONE)
        json_null(json, key);
}

static void add_string(Json *json, const char *key, const char *text)
{
    if (text)
        json_string(json, key, text);
}

static void add_numbers(Json *json, const char *key, const uint32_t *numbers, size_t count)
{
    json_open(json, key, '[');
    for (size_t i = 0; i < count; i++)
        json_number(json, NULL, numbers[i]);
    json_close(json, ']');
}

static void add_scalar(Json *json, const char *key, Scalar scalar, shale_number number)
{
    if (scalar == SCALAR_BOOL)
        json_boolean(json, key, number.u);
    else if (scalar_in(scalar, SCALARS_FLOAT))
        json_float(json, key, number.f, scalar != SCALAR_F64);
    else if (scalar_in(scalar, SCALARS_SIGNED))
        json_signed(json, key, number.i);
    else
        json_number(json, key, number.u);
}

/* Nests the numbers from `*next` on as the variable is. `level` counts through its arrays, then its members
 * or columns, then its rows. */
static void add_value(Json *json, const char *key, const shale_variable *variable, size_t level,
                      const shale_number **next)
{
    size_t depth = variable->array_depth;
    bool is_struct = level == depth && !variable->scalar;
    size_t length = level < depth    ? variable->array_lengths[level]
                    : is_struct      ? variable->member_count
                    : level == depth ? variable->columns
                                     : variable->rows;
    if (level == depth + 2) {
        add_scalar(json, key, (Scalar)(variable->scalar - 1), *(*next)++);
    } else if (level >= depth && !is_struct && length == 1) {
        add_value(json, key, variable, level + 1, next);
    } else {
        json_open(json, key, '[');
        for (size_t i = 0; i < length; i++)
            add_value(json, NULL, is_struct ? variable->members[i] : variable, is_struct ? 0 : level + 1,
                      next);
        json_close(json, ']');
    }
}

static void open_variable(Json *json, const char *key, const shale_variable *variable)
{
    json_open(json, key, '{');
    json_string(json, "name", variable->name);
    json_string(json, "type", variable->type);
}

static void add_variables(Json *json, const char *key, const shale_variable *const *variables, size_t count,
                          bool are_varyings);

static void close_variable(Json *json, const shale_variable *variable, bool is_varying)
{
    (is_varying ? add_number_or_null : add_number)(json, "location", variable->location);
    add_number(json, "component", variable->component);
    add_number(json, "index", variable->index);
    add_string(json, "semantic", variable->semantic);
    add_string(json, "direction",
               variable->direction ? spelling_at("none\0in\0out\0inout\0", variable->direction) : NULL);
    add_number(json, "id", variable->id);
    add_number(json, "offset", variable->offset);
    add_number(json, "size", variable->size);
    if (variable->scalar) {
        json_string(json, "scalar", spelling_at(scalar_spellings, variable->scalar));
        json_number(json, "rows", variable->rows);
        json_number(json, "columns", variable->columns);
    }
    if (variable->array_depth)
        add_numbers(json, "array", variable->array_lengths, variable->array_depth);
    add_number(json, "array_stride", variable->array_stride);
    add_number(json, "matrix_stride", variable->matrix_stride);
    if (variable->matrix_stride != SHALE_NONE)
        json_boolean(json, "row_major", variable->row_major);
    if (variable->default_count)
        add_value(json, "default", variable, 0, &(const shale_number *){variable->defaults});
    if (variable->members)
        add_variables(json, "members", variable->members, variable->member_count, false);
    json_close(json, '}');
}

static void add_variables(Json *json, const char *key, const shale_variable *const *variables, size_t count,
                          bool are_varyings)
{
    json_open(json, key, '[');
    for (size_t i = 0; i < count; i++) {
        open_variable(json, NULL, variables[i]);
        close_variable(json, variables[i], are_varyings);
    }
    json_close(json, ']');
}

static void add_names(Json *json, const char *key, const char *const *names, size_t count)
{
    json_open(json, key, '[');
    for (size_t i = 0; i < count; i++)
        json_string(json, NULL, names[i]);
    json_close(json, ']');
}

static void add_functions(Json *json, const shale_stage_interface *stage)
{
    json_string(json, "call_block", stage->call_block);
    add_names(json, "entry_resources", stage->entry_resources, stage->entry_resource_count);
    json_open(json, "functions", '[');
    for (size_t i = 0; i < stage->function_count; i++) {
        const shale_function *function = stage->functions[i];
        json_open(json, NULL, '{');
        json_string(json, "name", function->name);
        json_string(json, "signature", function->signature);
        json_number(json, "selector", function->selector);
        add_variables(json, "parameters", function->parameters, function->parameter_count, false);
        add_names(json, "resources", function->resources, function->resource_count);
        if (function->result) {
            open_variable(json, "result", function->result);
            close_variable(json, function->result, false);
        }
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void add_stage(Json *json, const shale_stage_interface *stage)
{
    json_open(json, NULL, '{');
    json_string(json, "stage", stage_info[stage->stage].extension);
    add_string(json, "entry_point", stage->entry_point);
    if (!stage->entry_point)
        json_null(json, "entry_point");
    add_variables(json, "inputs", stage->inputs, stage->input_count, true);
    add_variables(json, "outputs", stage->outputs, stage->output_count, true);
    if (stage->workgroup_size[0])
        add_numbers(json, "workgroup_size", stage->workgroup_size, 3);
    if (stage->function_count)
        add_functions(json, stage);
    if (stage->subroutine_count) {
        json_open(json, "subroutines", '[');
        for (size_t i = 0; i < stage->subroutine_count; i++) {
            json_open(json, NULL, '{');
            json_string(json, "name", stage->subroutines[i]->name);
            json_number(json, "index", stage->subroutines[i]->index);
            json_close(json, '}');
        }
        json_close(json, ']');
    }
    json_close(json, '}');
}

static void add_resource(Json *json, const shale_resource *resource)
{
    open_variable(json, NULL, resource->variable);
    json_string(json, "kind", spelling_at(kind_spellings, resource->kind));
    json_number(json, "set", resource->set);
    add_number_or_null(json, "binding", resource->binding);
    json_number(json, "count", resource->variable->count);
    json_open(json, "stages", '[');
    for (const uint8_t *stage = link_order; *stage; stage++)
        if (stage_in(*stage, resource->stages))
            json_string(json, NULL, stage_info[*stage].extension);
    json_close(json, ']');
    add_number(json, "attachment", resource->attachment);
    add_string(json, "format", resource->format);
    add_string(json, "texture", resource->texture);
    add_string(json, "sampler", resource->sampler);
    add_string(json, "instance", resource->instance);
    close_variable(json, resource->variable, false);
}

/* OpenGL numbers each of these on its own. */
static void add_host_bindings(Json *json, const shale_interface *records)
{
    static const struct {
        char key[17];
        uint16_t kinds;
    } maps[] = {{"texture_bindings", 1 << SHALE_KIND_COMBINED_SAMPLER | 1 << SHALE_KIND_TEXTURE_BUFFER},
                {"image_bindings", 1 << SHALE_KIND_IMAGE | 1 << SHALE_KIND_IMAGE_BUFFER},
                {"block_bindings", 1 << SHALE_KIND_UNIFORM_BUFFER | 1 << SHALE_KIND_STORAGE_BUFFER}};
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        json_open(json, maps[i].key, '{');
        for (size_t j = 0; j < records->resource_count; j++) {
            const shale_resource *resource = records->resources[j];
            if (resource->host_binds && maps[i].kinds >> resource->kind & 1)
                json_number(json, resource->name, resource->binding);
        }
        json_close(json, '}');
    }
}

static void add_combined_samplers(Json *json, const shale_interface *records)
{
    json_open(json, "combined_samplers", '{');
    for (size_t i = 0; i < records->resource_count; i++) {
        const shale_resource *resource = records->resources[i];
        if (!resource->texture)
            continue;
        json_open(json, resource->name, '{');
        json_string(json, "texture", resource->texture);
        add_string(json, "sampler", resource->sampler);
        json_close(json, '}');
    }
    json_close(json, '}');
}

Text reflect_as_json(Arena *arena, const shale_interface *records)
{
    Json json = {arena};
    json_open(&json, NULL, '{');
    json_number(&json, "version", FORMAT_VERSION);
    json_open(&json, "stages", '[');
    for (size_t i = 0; i < records->stage_count; i++)
        add_stage(&json, records->stages[i]);
    json_close(&json, ']');
    json_open(&json, "resources", '[');
    for (size_t i = 0; i < records->resource_count; i++)
        add_resource(&json, records->resources[i]);
    json_close(&json, ']');
    add_variables(&json, "specialization_constants", records->specialization_constants,
                  records->specialization_constant_count, false);
    add_host_bindings(&json, records);
    add_combined_samplers(&json, records);
    json_close(&json, '}');
    text_add(arena, &json.text, "\n");
    return json.text;
}
