/* The JSON that a WebAssembly module carries for its host. docs/wasm.md has the keys. */
#include "back/wasm/write.h"
#include "driver/compile.h"
#include "ir/map.h"
#include "link/json.h"
#include "link/pairing.h"
#include "link/reflect.h"

static const char scalar_spellings[] =
    "bool\0int8\0uint8\0int16\0uint16\0int32\0uint32\0int64\0uint64\0float16\0float32\0float64\0";

static const char *interpolation_of(const Inst *input)
{
    uint32_t flags = input->global->decorations.flags;
    const Type *block = type_without_arrays(input->type);
    if (type_is_block(block) && block->length)
        flags |= block->record->members->decorations.flags;
    return flags & IS_FLAT ? "flat" : flags & IS_NOPERSPECTIVE ? "noperspective" : "smooth";
}

/* Their addresses, or without `addresses` how they are interpolated. */
static void add_varyings(Json *json, const char *key, const Module *module, Storage direction,
                         Table *addresses)
{
    json_open(json, key, '[');
    vec_each (i, &module->globals) {
        const Inst *global = module->globals.items[i];
        Declaration varying = declaration_of_global(global);
        if (!declares_varying(&varying, direction))
            continue;
        if (addresses)
            json_number(json, NULL, map_at(json->arena, addresses, global)->count);
        else
            json_string(json, NULL, interpolation_of(global));
    }
    json_close(json, ']');
}

static void add_builtin(Json *json, const WasmBinding *binding)
{
    json_open(json, NULL, '{');
    json_string(json, "name", binding->builtin);
    json_string(json, "direction", binding->is_output ? "output" : "input");
    json_string(json, "scalar", spelling_at(scalar_spellings, type_without_arrays(binding->type)->scalar));
    json_number(json, "count", binding->type->scalar_count);
    json_number(json, "binding", binding->address);
    json_close(json, '}');
}

WasmModule *write_described_wasm(Module *module, const char *entry_point, bool is_for_speed)
{
    Arena *arena = module->arena;
    Reflection *reflection = reflect_program(&(Program){{module}, 1}, &entry_point);
    WasmOutput output = wasm_write(module, is_for_speed);
    const shale_interface *records = reflect_finish(reflection);

    Json json = {arena};
    json_open(&json, NULL, '{');
    json_number(&json, "format", WASM_FORMAT_VERSION);
    json_string(&json, "stage", stage_info[module->execution.stage].extension);
    json_number(&json, "memory_size", output.memory_size);
    if (has_mode(&module->execution, MODE_ORIGIN_UPPER_LEFT))
        json_boolean(&json, "origin_upper_left", true);
    if (has_mode(&module->execution, MODE_EARLY_TESTS))
        json_boolean(&json, "early_tests", true);
    Table addresses = {0}; /* A map from the records of resources, and from other globals. */
    json_open(&json, "builtins", '[');
    vec_each (i, &output.bindings) {
        const WasmBinding *binding = &output.bindings.items[i];
        const void *resource = binding->builtin ? NULL : reflect_resource_of(reflection, binding->global);
        if (binding->builtin)
            add_builtin(&json, binding);
        else
            map_at(arena, &addresses, resource ? resource : binding->global)->count = binding->address;
    }
    json_close(&json, ']');
    json_open(&json, "resources", '[');
    for (size_t i = 0; i < records->resource_count; i++)
        json_number(&json, NULL, map_at(arena, &addresses, records->resources[i])->count);
    json_close(&json, ']');
    add_varyings(&json, "inputs", module, STORAGE_INPUT, &addresses);
    add_varyings(&json, "outputs", module, STORAGE_OUTPUT, &addresses);
    if (module->execution.stage == SHALE_STAGE_FRAGMENT)
        add_varyings(&json, "interpolations", module, STORAGE_INPUT, NULL);
    Text inner = reflect_as_json(arena, records);
    text_add(arena, &json.text, ",\n \"reflection\": ");
    text_append(arena, &json.text, inner.items, inner.count);
    json_close(&json, '}');
    output.description->contents =
        (WasmBytes){(uint8_t *)json.text.items, json.text.count, json.text.capacity};
    return output.module;
}
