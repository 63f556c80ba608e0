#include "driver/result.h"

shale_result *result_out_of_memory(void)
{
    static const shale_result result = {.status = SHALE_OUT_OF_MEMORY, .messages = "error: out of memory\n"};
    return (shale_result *)&result;
}

/* Without memory it only measures. */
typedef struct Packer {
    char *memory;
    size_t size;
} Packer;

static void *pack(Packer *packer, const void *data, size_t size)
{
    char *copy = packer->memory ? packer->memory + packer->size : NULL;
    packer->size += (size_t)round_up(size + 1, 8);
    if (copy && size)
        memcpy(copy, data, size);
    if (copy)
        copy[size] = 0;
    return copy;
}

static const char *pack_string(Packer *packer, const char *text)
{
    return text ? pack(packer, text, strlen(text)) : NULL;
}

typedef const void *PackRecord(Packer *packer, const void *record);

/* `list` holds pointers to records. */
static void *pack_list(Packer *packer, const void *list, size_t count, PackRecord *pack_record)
{
    char *copy = count ? pack(packer, list, count * sizeof(void *)) : NULL;
    for (size_t i = 0; i < count; i++) {
        const void *record;
        memcpy((void *)&record, (const char *)list + i * sizeof record, sizeof record);
        record = pack_record(packer, record);
        if (copy)
            memcpy(copy + i * sizeof record, (void *)&record, sizeof record);
    }
    return copy;
}

static const void *pack_variable(Packer *packer, const void *record)
{
    shale_variable copy = *(const shale_variable *)record;
    copy.name = pack_string(packer, copy.name);
    copy.type = pack_string(packer, copy.type);
    copy.semantic = pack_string(packer, copy.semantic);
    if (copy.array_depth)
        copy.array_lengths = pack(packer, copy.array_lengths, copy.array_depth * sizeof(uint32_t));
    if (copy.default_count)
        copy.defaults = pack(packer, copy.defaults, copy.default_count * sizeof(shale_number));
    copy.members = pack_list(packer, copy.members, copy.member_count, pack_variable);
    return pack(packer, &copy, sizeof copy);
}

static const void *pack_resource(Packer *packer, const void *record)
{
    shale_resource copy = *(const shale_resource *)record;
    copy.name = pack_string(packer, copy.name);
    copy.variable = pack_variable(packer, copy.variable);
    copy.instance = pack_string(packer, copy.instance);
    copy.texture = pack_string(packer, copy.texture);
    copy.sampler = pack_string(packer, copy.sampler);
    return pack(packer, &copy, sizeof copy);
}

static const void *pack_subroutine(Packer *packer, const void *record)
{
    shale_subroutine copy = *(const shale_subroutine *)record;
    copy.name = pack_string(packer, copy.name);
    return pack(packer, &copy, sizeof copy);
}

static const void *pack_name(Packer *packer, const void *name)
{
    return pack_string(packer, name);
}

static const void *pack_function(Packer *packer, const void *record)
{
    shale_function copy = *(const shale_function *)record;
    copy.name = pack_string(packer, copy.name);
    copy.signature = pack_string(packer, copy.signature);
    copy.parameters = pack_list(packer, copy.parameters, copy.parameter_count, pack_variable);
    copy.resources = pack_list(packer, copy.resources, copy.resource_count, pack_name);
    copy.result = copy.result ? pack_variable(packer, copy.result) : NULL;
    return pack(packer, &copy, sizeof copy);
}

static const void *pack_stage(Packer *packer, const void *record)
{
    shale_stage_interface copy = *(const shale_stage_interface *)record;
    copy.entry_point = pack_string(packer, copy.entry_point);
    copy.inputs = pack_list(packer, copy.inputs, copy.input_count, pack_variable);
    copy.outputs = pack_list(packer, copy.outputs, copy.output_count, pack_variable);
    copy.subroutines = pack_list(packer, copy.subroutines, copy.subroutine_count, pack_subroutine);
    copy.call_block = pack_string(packer, copy.call_block);
    copy.functions = pack_list(packer, copy.functions, copy.function_count, pack_function);
    copy.entry_resources = pack_list(packer, copy.entry_resources, copy.entry_resource_count, pack_name);
    return pack(packer, &copy, sizeof copy);
}

static const shale_interface *pack_interface(Packer *packer, shale_interface copy)
{
    copy.stages = pack_list(packer, copy.stages, copy.stage_count, pack_stage);
    copy.resources = pack_list(packer, copy.resources, copy.resource_count, pack_resource);
    copy.specialization_constants =
        pack_list(packer, copy.specialization_constants, copy.specialization_constant_count, pack_variable);
    return pack(packer, &copy, sizeof copy);
}

static void pack_result(Packer *packer, const shale_result *draft)
{
    shale_result *result = pack(packer, draft, sizeof *draft);
    shale_output *outputs = pack(packer, draft->outputs, draft->output_count * sizeof *outputs);
    const char *reflection = pack_string(packer, draft->reflection);
    const shale_interface *records = draft->reflection ? pack_interface(packer, *draft->records) : NULL;
    const char *messages = pack_string(packer, draft->messages);
    shale_diagnostic *diagnostics =
        pack(packer, draft->diagnostics, draft->diagnostic_count * sizeof *diagnostics);
    const char **dependencies =
        pack(packer, draft->dependencies, draft->dependency_count * sizeof *dependencies);
    for (size_t i = 0; i < draft->output_count; i++) {
        const void *code = pack(packer, draft->outputs[i].code.data, draft->outputs[i].code.size);
        if (result)
            outputs[i].code.data = code;
    }
    for (size_t i = 0; i < draft->diagnostic_count; i++) {
        shale_diagnostic record = draft->diagnostics[i];
        record.message = pack_string(packer, record.message);
        record.file = pack_string(packer, record.file);
        if (result)
            diagnostics[i] = record;
    }
    for (size_t i = 0; i < draft->dependency_count; i++) {
        const char *name = pack_string(packer, draft->dependencies[i]);
        if (result)
            dependencies[i] = name;
    }
    if (!result)
        return;
    result->outputs = outputs;
    result->reflection = reflection;
    result->records = records;
    result->messages = messages;
    result->diagnostics = diagnostics;
    result->dependencies = dependencies;
    result->size = packer->size;
}

shale_result *result_copy(const shale_result *draft)
{
    Packer packer = {0};
    pack_result(&packer, draft);
    packer = (Packer){draft->allocator.allocate(draft->allocator.user, packer.size)};
    if (packer.memory)
        pack_result(&packer, draft);
    return (shale_result *)packer.memory;
}

shale_status shale_result_status(const shale_result *result)
{
    return result->status;
}

shale_stage shale_result_stage(const shale_result *result)
{
    return result->stage;
}

shale_bytes shale_result_output(const shale_result *result)
{
    static const uint32_t nothing = 0;
    return result->output_count ? result->outputs->code : (shale_bytes){&nothing, 0};
}

size_t shale_result_output_count(const shale_result *result)
{
    return result->output_count;
}

const shale_output *shale_result_output_at(const shale_result *result, size_t index)
{
    return index < result->output_count ? &result->outputs[index] : NULL;
}

const shale_interface *shale_result_interface(const shale_result *result)
{
    return result->records;
}

const char *shale_result_reflection(const shale_result *result)
{
    return result->reflection ? result->reflection : "";
}

const char *shale_result_messages(const shale_result *result)
{
    return result->messages;
}

size_t shale_result_diagnostic_count(const shale_result *result)
{
    return result->diagnostic_count;
}

const shale_diagnostic *shale_result_diagnostic(const shale_result *result, size_t index)
{
    return index < result->diagnostic_count ? &result->diagnostics[index] : NULL;
}

size_t shale_result_dependency_count(const shale_result *result)
{
    return result->dependency_count;
}

const char *shale_result_dependency(const shale_result *result, size_t index)
{
    return index < result->dependency_count ? result->dependencies[index] : NULL;
}

void shale_result_free(shale_result *result)
{
    if (!result || !result->size)
        return;
    if (result->checked) {
        Arena arena = result->checked->arena;
        arena_free(&arena);
    }
    result->allocator.release(result->allocator.user, result, result->size);
}
