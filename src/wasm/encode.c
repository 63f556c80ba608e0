/* Writes a module in the binary format (Core 2.0, 5.5), always in its shortest form. */
#include "wasm/instruction.h"

typedef enum WasmSection {
    WASM_SECTION_CUSTOM,
    WASM_SECTION_TYPE,
    WASM_SECTION_IMPORT,
    WASM_SECTION_FUNCTION,
    WASM_SECTION_TABLE,
    WASM_SECTION_MEMORY,
    WASM_SECTION_GLOBAL,
    WASM_SECTION_EXPORT,
    WASM_SECTION_START,
    WASM_SECTION_ELEMENT,
    WASM_SECTION_CODE,
    WASM_SECTION_DATA,
    WASM_SECTION_DATA_COUNT
} WasmSection;

typedef struct WasmEncoder {
    WasmModule *module;
    WasmBytes out;
} WasmEncoder;

static void put_bytes(WasmEncoder *e, const void *data, size_t size)
{
    vec_reserve(e->module->arena, &e->out, size + 1);
    if (size)
        memcpy(e->out.items + e->out.count, data, size);
    e->out.count += (uint32_t)size;
}

/* Below 128 this is also a byte. */
static void put_number(WasmEncoder *e, uint32_t value)
{
    vec_reserve(e->module->arena, &e->out, 5);
    e->out.count = (uint32_t)(wasm_put_unsigned(e->out.items + e->out.count, value) - e->out.items);
}

static void put_string(WasmEncoder *e, shale_bytes string)
{
    put_number(e, (uint32_t)string.size);
    put_bytes(e, string.data, string.size);
}

/* For a count or a size that is only known after what it measures. */
static void insert_number(WasmEncoder *e, uint32_t at, uint32_t value)
{
    uint32_t end = e->out.count;
    put_number(e, value);
    uint32_t size = e->out.count - end;
    memmove(e->out.items + at + size, e->out.items + at, end - at);
    wasm_put_unsigned(e->out.items + at, value);
}

static uint32_t begin_section(WasmEncoder *e, uint32_t id)
{
    put_number(e, id);
    return e->out.count;
}

static void end_sized(WasmEncoder *e, uint32_t start)
{
    insert_number(e, start, e->out.count - start);
}

/* A section that holds a list is left out if that is empty. */
static void end_list(WasmEncoder *e, uint32_t start, uint32_t count)
{
    if (!count) {
        e->out.count = start - 1;
        return;
    }
    insert_number(e, start, count);
    end_sized(e, start);
}

static void put_type(WasmEncoder *e, WasmType type)
{
    put_number(e, wasm_type_info(type)->code);
}

static void put_types(WasmEncoder *e, const char *types, uint32_t count)
{
    put_number(e, count);
    for (uint32_t i = 0; i < count; i++)
        put_type(e, types[i]);
}

static void put_body(WasmEncoder *e, const WasmItem *function)
{
    const Text *locals = &function->locals;
    uint32_t start = e->out.count, run_count = 0;
    for (uint32_t i = function->signature->param_count, end = i; i < locals->count; i = end, run_count++) {
        while (end < locals->count && locals->items[end] == locals->items[i])
            end++;
        put_number(e, end - i);
        put_type(e, locals->items[i]);
    }
    insert_number(e, start, run_count);
    insert_number(e, start, e->out.count - start + (uint32_t)function->code.size);
    put_bytes(e, function->code.data, function->code.size);
}

/* Says whether every element is a `ref.func`; with `puts`, writes their indices. */
static bool list_functions(WasmEncoder *e, const WasmItem *segment, bool puts)
{
    const uint8_t *at = segment->contents.items;
    for (uint32_t i = 0; i < segment->element_count; i++) {
        WasmInst inst;
        at = wasm_read_instruction(e->module, at, &inst) + 1;
        if (inst.op != WASM_REF_FUNC)
            return false;
        if (puts)
            put_number(e, inst.values[0]);
    }
    return segment->type == WASM_FUNCREF;
}

static void put_elements(WasmEncoder *e, const WasmItem *segment)
{
    enum { NOT_ACTIVE = 1, HAS_TABLE = 2, DECLARES = 2, HAS_EXPRESSIONS = 4 };
    bool has_indices = list_functions(e, segment, false);
    uint32_t flags = segment->mode == WASM_PASSIVE                      ? NOT_ACTIVE
                     : segment->mode == WASM_DECLARATIVE                ? NOT_ACTIVE | DECLARES
                     : segment->target || segment->type != WASM_FUNCREF ? HAS_TABLE
                                                                        : 0;
    put_number(e, flags | (has_indices ? 0 : HAS_EXPRESSIONS));
    if (flags == HAS_TABLE)
        put_number(e, segment->target);
    put_bytes(e, segment->code.data, segment->code.size);
    if (flags)
        put_number(e, has_indices ? 0 : wasm_type_info(segment->type)->code);
    put_number(e, segment->element_count);
    if (has_indices)
        list_functions(e, segment, true);
    else
        put_bytes(e, segment->contents.items, segment->contents.count);
}

static void put_item(WasmEncoder *e, WasmSpace space, const WasmItem *item)
{
    switch (space) {
    case WASM_TYPES:
        put_number(e, 0x60);
        put_types(e, item->signature->params, item->signature->param_count);
        put_types(e, item->signature->results, item->signature->result_count);
        break;
    case WASM_FUNCTIONS: put_number(e, item->signature->index); break;
    case WASM_TABLES: put_type(e, item->type); /* fallthrough */
    case WASM_MEMORIES:
        put_number(e, item->has_maximum);
        put_number(e, item->minimum);
        if (item->has_maximum)
            put_number(e, item->maximum);
        break;
    case WASM_GLOBALS:
        put_type(e, item->type);
        put_number(e, item->is_mutable);
        put_bytes(e, item->code.data, item->code.size);
        break;
    case WASM_ELEMENTS: put_elements(e, item); break;
    default:
        put_number(e, item->mode == WASM_PASSIVE);
        put_bytes(e, item->code.data, item->code.size);
        put_string(e, (shale_bytes){item->contents.items, item->contents.count});
    }
}

static void put_definitions(WasmEncoder *e, WasmSection id, WasmSpace space)
{
    uint32_t start = begin_section(e, id), count = 0;
    vec_each (i, &e->module->items[space]) {
        const WasmItem *item = e->module->items[space].items[i];
        if (item->import)
            continue;
        if (id == WASM_SECTION_CODE)
            put_body(e, item);
        else
            put_item(e, space, item);
        count++;
    }
    end_list(e, start, count);
}

static void put_imports(WasmEncoder *e)
{
    uint32_t start = begin_section(e, WASM_SECTION_IMPORT);
    vec_each (i, &e->module->imports) {
        const WasmImport *import = e->module->imports.items[i];
        put_string(e, import->module);
        put_string(e, import->name);
        put_number(e, import->space);
        put_item(e, import->space, import->item);
    }
    end_list(e, start, e->module->imports.count);
}

static void put_exports(WasmEncoder *e)
{
    uint32_t start = begin_section(e, WASM_SECTION_EXPORT);
    vec_each (i, &e->module->exports) {
        const WasmExport *export = e->module->exports.items[i];
        put_string(e, export->name);
        put_number(e, export->space);
        put_number(e, export->index);
    }
    end_list(e, start, e->module->exports.count);
}

static void put_section_of_number(WasmEncoder *e, WasmSection id, uint32_t number)
{
    uint32_t start = begin_section(e, id);
    put_number(e, number);
    end_sized(e, start);
}

static void put_item_names(WasmEncoder *e, uint32_t id, WasmSpace space)
{
    uint32_t start = begin_section(e, id), count = 0;
    vec_each (i, &e->module->items[space]) {
        const char *name = e->module->items[space].items[i]->name;
        if (!name)
            continue;
        put_number(e, i);
        put_string(e, wasm_string(name));
        count++;
    }
    end_list(e, start, count);
}

static void put_local_names(WasmEncoder *e, uint32_t id)
{
    uint32_t start = begin_section(e, id);
    vec_each (i, &e->module->items[WASM_FUNCTIONS]) {
        const WasmNames *names = &e->module->items[WASM_FUNCTIONS].items[i]->local_names;
        put_number(e, i);
        put_number(e, names->count);
        vec_each (j, names) {
            put_number(e, names->items[j].index);
            put_string(e, wasm_string(names->items[j].text));
        }
    }
    end_list(e, start, e->module->items[WASM_FUNCTIONS].count);
}

/* Core 2.0, 7.4; from the types on, the "extended name section" proposal. */
static void put_name_section(WasmEncoder *e)
{
    enum { MODULE_NAME, FUNCTION_NAMES, LOCAL_NAMES, TYPE_NAMES = 4 };
    static const uint8_t later_spaces[] = {WASM_TYPES,   WASM_TABLES,   WASM_MEMORIES,
                                           WASM_GLOBALS, WASM_ELEMENTS, WASM_DATA};
    uint32_t start = begin_section(e, WASM_SECTION_CUSTOM);
    put_string(e, wasm_string("name"));
    if (e->module->name) {
        uint32_t part = begin_section(e, MODULE_NAME);
        put_string(e, wasm_string(e->module->name));
        end_sized(e, part);
    }
    put_item_names(e, FUNCTION_NAMES, WASM_FUNCTIONS);
    put_local_names(e, LOCAL_NAMES);
    for (uint32_t i = 0; i < COUNT_OF(later_spaces); i++)
        put_item_names(e, TYPE_NAMES + i, later_spaces[i]);
    end_sized(e, start);
}

WasmBytes wasm_encode(WasmModule *module, bool has_names)
{
    WasmEncoder e = {module};
    put_bytes(&e, "\0asm\1\0\0\0", 8);
    put_definitions(&e, WASM_SECTION_TYPE, WASM_TYPES);
    put_imports(&e);
    for (WasmSpace space = WASM_FUNCTIONS; space <= WASM_GLOBALS; space++)
        put_definitions(&e, WASM_SECTION_FUNCTION + (uint32_t)space, space);
    put_exports(&e);
    if (module->start)
        put_section_of_number(&e, WASM_SECTION_START, module->start->index);
    put_definitions(&e, WASM_SECTION_ELEMENT, WASM_ELEMENTS);
    if (module->counts_data)
        put_section_of_number(&e, WASM_SECTION_DATA_COUNT, module->items[WASM_DATA].count);
    put_definitions(&e, WASM_SECTION_CODE, WASM_FUNCTIONS);
    put_definitions(&e, WASM_SECTION_DATA, WASM_DATA);
    if (has_names)
        put_name_section(&e);
    return e.out;
}
