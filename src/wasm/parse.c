/* A module in the text format (6.6). A field may name any other, so a first walk declares them all and skips
 * whatever can hold a name. The skipped parts are then read in the order in which they need each other:
 * signatures, what lies outside functions, and bodies. */
#include "wasm/reader.h"

enum { PAGE_BYTES = 65536 };

/* Skips to the end of the group that starts at `open`. */
static void defer(WatReader *r, WatFieldKind kind, WasmSpace space, WasmItem *item, const char *open)
{
    vec_push(r->arena, &r->fields, (WatField){kind, space, item, r->token.at});
    wat_skip_group(r, open);
}

static void take_name(WatReader *r, WasmSpace space, WasmItem *item, WatId *id)
{
    if (!id)
        return;
    if (id->items[space])
        wasm_error(r->module, DIAG_REDEFINITION, "there is already a %s '$%s'", wasm_spaces[space].keyword,
                   id->text);
    id->items[space] = item->index + 1;
    item->name = id->text;
}

static WasmItem *declare_item(WatReader *r, WasmSpace space)
{
    wat_point_at(r, r->token.at);
    WasmItem *item = wasm_add(r->module, space, NULL);
    take_name(r, space, item, wat_take_id(r));
    return item;
}

static void declare_type(WatReader *r)
{
    const char *at = r->token.at;
    WatId *id = wat_take_id(r);
    if (!wat_take_open(r, "func"))
        wat_expected(r, "'(func'");
    WasmItem *type = wasm_add_type(r->module, wat_read_signature(r, true, NULL));
    wat_point_at(r, at);
    take_name(r, WASM_TYPES, type, id);
    wat_close(r);
}

static void read_limits(WatReader *r, WasmSpace space, WasmItem *item)
{
    wat_point_at(r, r->token.at);
    uint32_t minimum = wat_read_unsigned(r, 0, "a size");
    bool has_maximum = wat_at_number(r);
    uint32_t maximum = has_maximum ? wat_read_unsigned(r, 0, "a size") : 0;
    wasm_set_limits(r->module, space, item, minimum, has_maximum ? &maximum : NULL);
}

static WasmType take_reference_type(WatReader *r)
{
    return wat_take_word(r, "funcref") ? WASM_FUNCREF : wat_take_word(r, "externref") ? WASM_EXTERNREF : 0;
}

/* The segment of a table or a memory that lists its contents. */
static WasmItem *add_own_segment(WatReader *r, WasmSpace space, const WasmItem *target)
{
    WasmItem *segment = wasm_add(r->module, space, NULL);
    segment->type = target->type;
    wasm_set_target(r->module, space, segment, target->index);
    segment->code = wasm_constant(r->module, WASM_I32, 0);
    return segment;
}

static void declare_table(WatReader *r, WasmItem *table)
{
    table->type = table->import ? 0 : take_reference_type(r);
    if (!table->type) {
        read_limits(r, WASM_TABLES, table);
        table->type = take_reference_type(r);
        if (!table->type)
            wat_expected(r, "'funcref' or 'externref'");
        return;
    }
    const char *open = r->token.at;
    if (!wat_take_open(r, "elem"))
        wat_expected(r, "'(elem'");
    defer(r, WAT_FIELD_TABLE_ELEMENTS, WASM_ELEMENTS, add_own_segment(r, WASM_ELEMENTS, table), open);
    wat_close(r);
}

static void read_bytes(WatReader *r, WasmItem *segment)
{
    while (r->token.kind != WAT_CLOSE)
        wat_read_string(r, &segment->contents);
}

static void declare_memory(WatReader *r, WasmItem *memory)
{
    if (memory->import || !wat_take_open(r, "data")) {
        read_limits(r, WASM_MEMORIES, memory);
        return;
    }
    WasmItem *segment = add_own_segment(r, WASM_DATA, memory);
    read_bytes(r, segment);
    wat_close(r);
    uint32_t pages = (segment->contents.count + PAGE_BYTES - 1) / PAGE_BYTES;
    wasm_set_limits(r->module, WASM_MEMORIES, memory, pages, &pages);
}

static void declare_global(WatReader *r, WasmItem *global, const char *open)
{
    global->is_mutable = wat_take_open(r, "mut");
    global->type = wat_read_type(r);
    if (global->is_mutable)
        wat_close(r);
    if (!global->import)
        defer(r, WAT_FIELD_GLOBAL, WASM_GLOBALS, global, open);
}

static void describe_item(WatReader *r, WasmSpace space, WasmItem *item, const char *open)
{
    if (item->import && r->has_definitions)
        diag_fatal(r->module->context, wat_loc(r, open), DIAG_SYNTAX,
                   "an import must come before the functions, tables, memories and globals that are defined");
    r->has_definitions |= !item->import;
    switch (space) {
    case WASM_FUNCTIONS: defer(r, WAT_FIELD_FUNCTION, space, item, open); break;
    case WASM_TABLES: declare_table(r, item); break;
    case WASM_MEMORIES: declare_memory(r, item); break;
    default: declare_global(r, item, open);
    }
}

/* `past` if the token opens none of the spaces before that. */
static WasmSpace take_space(WatReader *r, WasmSpace past)
{
    WasmSpace space = 0;
    while (space < past && !wat_take_open(r, wasm_spaces[space].keyword))
        space++;
    return space;
}

static WasmSpace read_external_space(WatReader *r)
{
    WasmSpace space = take_space(r, WASM_TYPES);
    if (space == WASM_TYPES)
        wat_expected(r, "'(func', '(table', '(memory' or '(global'");
    return space;
}

static void declare_import(WatReader *r)
{
    shale_bytes from = wat_read_name(r), name = wat_read_name(r);
    const char *open = r->token.at;
    WasmSpace space = read_external_space(r);
    WasmItem *item = declare_item(r, space);
    wasm_import(r->module, space, from, name);
    describe_item(r, space, item, open);
    wat_close(r);
}

static void declare_external(WatReader *r, WasmSpace space, const char *open)
{
    WasmItem *item = declare_item(r, space);
    for (; wat_take_open(r, "export"); wat_close(r))
        defer(r, WAT_FIELD_OWN_EXPORT, space, item, open);
    if (wat_take_open(r, "import")) {
        shale_bytes from = wat_read_name(r), name = wat_read_name(r);
        wasm_import(r->module, space, from, name);
        wat_close(r);
    }
    describe_item(r, space, item, open);
}

static void declare_field(WatReader *r)
{
    const char *open = r->token.at;
    WasmSpace space = take_space(r, WASM_SPACE_COUNT);
    if (space < WASM_TYPES)
        declare_external(r, space, open);
    else if (space == WASM_TYPES)
        declare_type(r);
    else if (space < WASM_SPACE_COUNT)
        defer(r, space == WASM_DATA ? WAT_FIELD_DATA : WAT_FIELD_ELEMENTS, space, declare_item(r, space),
              open);
    else if (wat_take_open(r, "import"))
        declare_import(r);
    else if (wat_take_open(r, "export"))
        defer(r, WAT_FIELD_EXPORT, 0, NULL, open);
    else if (wat_take_open(r, "start"))
        defer(r, WAT_FIELD_START, 0, NULL, open);
    else
        wat_expected(r, "a module's field, such as '(func'");
    wat_close(r);
}

/* `(WORD instruction...)`, or one folded instruction. */
static shale_bytes read_wrapped_constant(WatReader *r, const char *word, WasmType type)
{
    if (r->token.kind != WAT_OPEN)
        wat_expected(r, format_string(r->arena, "'(%s' or a folded instruction", word));
    bool is_wrapped = wat_take_open(r, word);
    shale_bytes code = wat_read_constant(r, type, !is_wrapped);
    if (is_wrapped)
        wat_close(r);
    return code;
}

/* The target and the offset of an active segment. WebAssembly 1.0 gave the target as a bare number. */
static uint32_t read_place(WatReader *r, WasmSpace space, WasmItem *segment)
{
    bool is_wrapped = wat_take_open(r, wasm_spaces[space].keyword);
    uint32_t target = is_wrapped || wat_at_number(r) ? wat_read_index(r, IMM_FUNCTION + (uint32_t)space) : 0;
    if (is_wrapped)
        wat_close(r);
    segment->code = read_wrapped_constant(r, "offset", WASM_I32);
    return target;
}

static shale_bytes read_function_element(WatReader *r, WasmType type)
{
    wat_point_at(r, r->token.at);
    uint32_t function = wat_read_index(r, IMM_FUNCTION);
    WasmBuilder *b = wasm_begin_constant(r->module, type);
    wasm_op_with(b, WASM_REF_FUNC, function);
    return wasm_finish(b);
}

static void read_element_list(WatReader *r, WasmItem *segment, bool has_expressions)
{
    for (; r->token.kind != WAT_CLOSE; segment->element_count++) {
        shale_bytes code = has_expressions ? read_wrapped_constant(r, "item", segment->type)
                                           : read_function_element(r, segment->type);
        vec_reserve(r->arena, &segment->contents, code.size);
        memcpy(segment->contents.items + segment->contents.count, code.data, code.size);
        segment->contents.count += (uint32_t)code.size;
    }
}

static void read_elements(WatReader *r, WasmItem *segment)
{
    const char *at = r->token.at;
    bool is_active = r->token.kind == WAT_OPEN || wat_at_number(r);
    uint32_t table = is_active ? read_place(r, WASM_TABLES, segment) : 0;
    if (!is_active && wat_take_word(r, "declare"))
        segment->mode = WASM_DECLARATIVE;
    WasmType stated = take_reference_type(r);
    if (!stated && !wat_take_word(r, "func") && !is_active)
        wat_expected(r, "'func', 'funcref' or 'externref'");
    segment->type = stated ? stated : WASM_FUNCREF;
    wat_point_at(r, at);
    if (is_active)
        wasm_set_target(r->module, WASM_ELEMENTS, segment, table);
    read_element_list(r, segment, stated);
}

static void read_data(WatReader *r, WasmItem *segment)
{
    const char *at = r->token.at;
    if (r->token.kind == WAT_OPEN || wat_at_number(r)) {
        uint32_t memory = read_place(r, WASM_MEMORIES, segment);
        wat_point_at(r, at);
        wasm_set_target(r->module, WASM_DATA, segment, memory);
    }
    read_bytes(r, segment);
}

static void read_export(WatReader *r, const WatField *field)
{
    shale_bytes name = wat_read_name(r);
    WasmSpace space = field->item ? field->space : read_external_space(r);
    uint32_t index = field->item ? field->item->index : wat_read_index(r, IMM_FUNCTION + (uint32_t)space);
    if (!field->item)
        wat_close(r);
    wasm_export(r->module, name, space, index);
}

static void read_deferred(WatReader *r, const WatField *field)
{
    WasmItem *item = field->item;
    wat_seek(r, field->rest);
    wat_point_at(r, field->rest);
    switch (field->kind) {
    case WAT_FIELD_GLOBAL: item->code = wat_read_constant(r, item->type, false); break;
    case WAT_FIELD_ELEMENTS: read_elements(r, item); break;
    case WAT_FIELD_TABLE_ELEMENTS:
        read_element_list(r, item, r->token.kind == WAT_OPEN);
        wasm_set_limits(r->module, WASM_TABLES, r->module->items[WASM_TABLES].items[item->target],
                        item->element_count, &item->element_count);
        break;
    case WAT_FIELD_DATA: read_data(r, item); break;
    case WAT_FIELD_START: wasm_set_start(r->module, wat_read_index(r, IMM_FUNCTION)); break;
    default: read_export(r, field);
    }
    wat_close(r);
}

static void read_signature_of(WatReader *r, WatField *field)
{
    WasmItem *function = field->item;
    wat_seek(r, field->rest);
    function->signature = wat_read_type_use(r, function);
    field->body = r->token.at;
    if (!function->import)
        return;
    wasm_type_index(r->module, function->signature);
    wat_close(r);
}

static void declare_fields(WatReader *r)
{
    const char *open = r->token.at;
    bool is_wrapped = wat_take_open(r, "module");
    const WatId *id = is_wrapped ? wat_take_id(r) : NULL;
    r->module->name = id ? id->text : NULL;
    while (r->token.kind != WAT_END && (!is_wrapped || r->token.kind != WAT_CLOSE))
        declare_field(r);
    if (is_wrapped) {
        wat_skip_group(r, open);
        wat_advance(r);
    }
    if (r->token.kind != WAT_END)
        wat_expected(r, "the end of the file");
}

WasmModule *wasm_parse(Context *context, const SourceFile *file)
{
    WatReader *r = NEW(context->arena, WatReader);
    r->file = file;
    r->module = wasm_module(context);
    r->arena = context->arena;
    wat_index_ops(r);
    wat_seek(r, file->text);
    declare_fields(r);
    WatField *fields = r->fields.items;
    vec_each (i, &r->fields)
        if (fields[i].kind == WAT_FIELD_FUNCTION)
            read_signature_of(r, &fields[i]);
    vec_each (i, &r->fields)
        if (fields[i].kind != WAT_FIELD_FUNCTION)
            read_deferred(r, &fields[i]);
    vec_each (i, &r->fields) {
        if (fields[i].kind == WAT_FIELD_FUNCTION && !fields[i].item->import) {
            wat_seek(r, fields[i].body);
            wat_read_body(r, fields[i].item);
        }
    }
    return r->module;
}
