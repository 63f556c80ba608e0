/* A module's items, and the rules that hold outside code (Core 2.0, 3.2 and 3.4). */
#include "wasm/module.h"

WasmModule *wasm_module(Context *context)
{
    WasmModule *module = NEW(context->arena, WasmModule);
    module->context = context;
    module->arena = context->arena;
    return module;
}

void wasm_error(WasmModule *module, DiagName name, const char *format, ...)
{
    Text text = {0};
    va_list args;
    va_start(args, format);
    text_vprintf(module->arena, &text, format, args);
    va_end(args);
    const char *message = text_string(module->arena, &text);
    if (!module->loc && name == DIAG_LIMIT)
        diag_fatal(module->context, 0, name, "%s", message);
    if (!module->loc)
        diag_fatal(module->context, 0, DIAG_INTERNAL, "the generated WebAssembly is invalid: %s", message);
    diag_error(module->context, module->loc, name, "%s", message);
}

static bool is_same_signature(const void *item, const void *key)
{
    const WasmSignature *a = item, *b = key;
    return strcmp(a->params, b->params) == 0 && strcmp(a->results, b->results) == 0;
}

WasmSignature *wasm_signature(WasmModule *module, const char *params, const char *results)
{
    WasmSignature key = {params, results, (uint32_t)strlen(params), (uint32_t)strlen(results), WASM_NONE};
    if (MAX(key.param_count, key.result_count) > WASM_MOST_VALUES)
        diag_fatal(module->context, module->loc, DIAG_LIMIT,
                   "a WebAssembly function or block has at most %d parameters and %d results",
                   WASM_MOST_VALUES, WASM_MOST_VALUES);
    uint32_t hash = hash_mix(name_hash(params, key.param_count), name_hash(results, key.result_count));
    WasmSignature *signature = table_find(&module->signatures, hash, is_same_signature, &key);
    if (signature)
        return signature;
    key.params = arena_string(module->arena, params, key.param_count);
    key.results = arena_string(module->arena, results, key.result_count);
    signature = arena_copy(module->arena, &key, sizeof key);
    table_add(module->arena, &module->signatures, hash, signature);
    return signature;
}

WasmItem *wasm_add_type(WasmModule *module, WasmSignature *signature)
{
    WasmItem *type = wasm_add(module, WASM_TYPES, NULL);
    type->signature =
        signature->index == WASM_NONE ? signature : arena_copy(module->arena, signature, sizeof *signature);
    type->signature->index = type->index;
    return type;
}

uint32_t wasm_type_index(WasmModule *module, WasmSignature *signature)
{
    return signature->index == WASM_NONE ? wasm_add_type(module, signature)->index : signature->index;
}

WasmItem *wasm_add(WasmModule *module, WasmSpace space, const char *name)
{
    WasmItem *item = NEW(module->arena, WasmItem);
    item->name = name;
    item->index = module->items[space].count;
    if (space == WASM_MEMORIES && item->index)
        wasm_error(module, DIAG_UNSUPPORTED, "a module of WebAssembly 2.0 has only one memory");
    vec_push(module->arena, &module->items[space], item);
    return item;
}

WasmItem *wasm_item(WasmModule *module, WasmSpace space, uint32_t index)
{
    uint32_t count = module->items[space].count;
    if (index < count)
        return module->items[space].items[index];
    if (count)
        wasm_error(module, DIAG_UNDECLARED, "unknown %s %u; the last is %u", wasm_spaces[space].noun, index,
                   count - 1);
    else
        wasm_error(module, DIAG_UNDECLARED, "unknown %s %u; the module has none", wasm_spaces[space].noun,
                   index);
    return NULL;
}

void wasm_import(WasmModule *module, WasmSpace space, shale_bytes from, shale_bytes name)
{
    WasmItem *item = vec_last(&module->items[space]);
    WasmImport *import = NEW(module->arena, WasmImport);
    *import = (WasmImport){from, name, space, item};
    item->import = import;
    vec_push(module->arena, &module->imports, import);
}

static bool is_export_named(const void *item, const void *key)
{
    const shale_bytes *a = &((const WasmExport *)item)->name, *b = key;
    return a->size == b->size && memcmp(a->data, b->data, a->size) == 0;
}

void wasm_export(WasmModule *module, shale_bytes name, WasmSpace space, uint32_t index)
{
    WasmItem *item = wasm_item(module, space, index);
    if (item && space == WASM_FUNCTIONS)
        item->is_referenced = true;
    uint32_t hash = name_hash(name.data, name.size);
    if (table_find(&module->export_names, hash, is_export_named, &name)) {
        wasm_error(module, DIAG_REDEFINITION, "there is already an export named \"%.*s\"",
                   (int)MIN(name.size, 80), (const char *)name.data);
        return;
    }
    WasmExport *export = arena_copy(module->arena, &(WasmExport){name, space, index}, sizeof *export);
    table_add(module->arena, &module->export_names, hash, export);
    vec_push(module->arena, &module->exports, export);
}

void wasm_set_limits(WasmModule *module, WasmSpace space, WasmItem *item, uint32_t minimum,
                     const uint32_t *maximum)
{
    item->minimum = minimum;
    item->maximum = maximum ? *maximum : minimum;
    item->has_maximum = maximum;
    if (minimum > item->maximum)
        wasm_error(module, DIAG_TYPE, "the minimum size, %u, is more than the maximum, %u", minimum,
                   item->maximum);
    else if (space == WASM_MEMORIES && item->maximum > 65536)
        wasm_error(module, DIAG_TYPE, "a memory has at most 65536 pages (4 GiB)");
}

void wasm_set_start(WasmModule *module, uint32_t function)
{
    if (module->start)
        wasm_error(module, DIAG_REDEFINITION, "the module already has a start function");
    module->start = wasm_item(module, WASM_FUNCTIONS, function);
    if (module->start && module->start->signature->param_count + module->start->signature->result_count)
        wasm_error(module, DIAG_TYPE_MISMATCH, "the start function can have no parameters and no results");
}

void wasm_set_target(WasmModule *module, WasmSpace space, WasmItem *segment, uint32_t target)
{
    segment->mode = WASM_ACTIVE;
    segment->target = target;
    const WasmItem *item = wasm_item(module, space == WASM_DATA ? WASM_MEMORIES : WASM_TABLES, target);
    if (item && item->type != segment->type)
        wasm_error(module, DIAG_TYPE_MISMATCH, "type mismatch: the segment holds %s, but its table holds %s",
                   wasm_type_info(segment->type)->text, wasm_type_info(item->type)->text);
}
