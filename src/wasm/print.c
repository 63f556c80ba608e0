/* Writes a module in the text format, with flat instructions and without abbreviations. */
#include "wasm/printer.h"

/* Deeper code is not indented further, so that the text stays linear in the module's size. */
enum { DEEPEST_INDENT = 40, DATA_BYTES_A_LINE = 64 };

static void say(WatPrinter *p, const char *text)
{
    text_add(p->arena, &p->text, text);
}

static void say_word(WatPrinter *p, const char *word)
{
    say(p, " ");
    say(p, word);
}

static void say_digits(WatPrinter *p, const char *prefix, uint64_t value, uint32_t base, uint32_t least_count)
{
    char digits[24] = "", *c = digits + sizeof digits - 1;
    for (uint32_t i = 0; value || i < least_count; i++, value /= base)
        *--c = "0123456789abcdef"[value % base];
    say(p, prefix);
    say(p, c);
}

static void say_number(WatPrinter *p, const char *prefix, uint64_t value)
{
    say_digits(p, prefix, value, 10, 1);
}

static void say_line(WatPrinter *p, uint32_t depth)
{
    uint32_t size = 1 + 2 * MIN(depth, DEEPEST_INDENT);
    vec_reserve(p->arena, &p->text, size);
    *(char *)memset(p->text.items + p->text.count, ' ', size) = '\n';
    p->text.count += size;
}

static void say_string(WatPrinter *p, shale_bytes string)
{
    say(p, "\"");
    for (size_t i = 0; i < string.size; i++) {
        uint8_t byte = ((const uint8_t *)string.data)[i];
        if (byte == '"' || byte == '\\')
            say(p, "\\");
        if (byte >= ' ' && byte < 0x7f)
            vec_push(p->arena, &p->text, (char)byte);
        else
            say_digits(p, "\\", byte, 16, 2);
    }
    say(p, "\"");
}

static void say_id(WatPrinter *p, const char *name)
{
    if (!name)
        return;
    say(p, " $");
    say(p, name);
}

static void say_index(WatPrinter *p, const char *name, uint32_t index)
{
    say_id(p, name);
    if (!name)
        say_number(p, " ", index);
}

static void say_item(WatPrinter *p, WasmSpace space, uint32_t index)
{
    say_index(p, p->item_names[space][index], index);
}

static void say_open(WatPrinter *p, const char *word)
{
    say(p, "(");
    say(p, word);
}

/* Such as ` (func $f)`. */
static void say_reference(WatPrinter *p, WasmSpace space, uint32_t index)
{
    say(p, " ");
    say_open(p, wasm_spaces[space].keyword);
    say_item(p, space, index);
    say(p, ")");
}

/* Each named value has a group of its own, and others share one. With `depth`, each is on its own line. */
static void say_values(WatPrinter *p, const char *word, const char *types, const char **names, uint32_t depth)
{
    enum { MOST_IN_GROUP = 16 };
    for (uint32_t i = 0; types[i];) {
        if (depth)
            say_line(p, depth);
        else
            say(p, " ");
        say_open(p, word);
        const char *name = names ? names[i] : NULL;
        say_id(p, name);
        uint32_t end = i + (name ? 1 : MOST_IN_GROUP);
        do
            say_word(p, wasm_type_info(types[i++])->text);
        while (i < end && types[i] && !(names && names[i]));
        say(p, ")");
    }
}

static void say_signature(WatPrinter *p, const WasmSignature *signature, const char **names, bool has_index)
{
    if (has_index)
        say_reference(p, WASM_TYPES, signature->index);
    say_values(p, "param", signature->params, names, 0);
    say_values(p, "result", signature->results, NULL, 0);
}

static void say_float(WatPrinter *p, uint64_t bits, bool is_single)
{
    uint64_t sign = (uint64_t)1 << (is_single ? 31 : 63), one = (uint64_t)1 << (is_single ? 23 : 52);
    say(p, bits & sign ? " -" : " ");
    bits &= sign - 1;
    if (bits >= sign - one) {
        say(p, bits % one ? "nan" : "inf");
        if (bits % one && bits % one != one / 2)
            say_digits(p, ":0x", bits % one, 16, 1);
        return;
    }
    double wide;
    float narrow;
    memcpy(&wide, &bits, sizeof wide);
    memcpy(&narrow, &(uint32_t){(uint32_t)bits}, sizeof narrow);
    text_add_float(p->arena, &p->text, is_single ? narrow : wide, is_single);
}

/* The function's body can have no label. */
static void say_target(WatPrinter *p, uint32_t depth)
{
    uint32_t count = p->scopes.count;
    say_index(p, depth < count ? p->label_names[p->scopes.items[count - 1 - depth]] : NULL, depth);
}

static void say_immediates(WatPrinter *p, const WasmInst *inst)
{
    const WasmForm *form = wasm_form(inst->op);
    uint32_t value = inst->values[0];
    bool is_table_first = form->immediates[1] == IMM_TABLE && form->immediates[0] != IMM_TABLE;
    if (is_table_first)
        say_item(p, WASM_TABLES, inst->values[1]);
    switch (form->immediates[0]) {
    case IMM_NONE:
    case IMM_MEMORY: break;
    case IMM_TYPE: say_reference(p, WASM_TYPES, value); break;
    case IMM_LOCAL: say_index(p, p->local_names[value], value); break;
    case IMM_LABEL: say_target(p, value); break;
    case IMM_LABELS:
        for (uint32_t i = 0; i < value; i++)
            say_target(p, inst->depths[i]);
        break;
    case IMM_BLOCK:
        say_id(p, p->label_names[vec_last(&p->scopes)]);
        if (inst->signature)
            say_signature(p, inst->signature, NULL,
                          inst->signature->param_count || inst->signature->result_count > 1);
        break;
    case IMM_ACCESS:
        if (value)
            say_number(p, " offset=", value);
        if (inst->alignment != wasm_natural_alignment(inst->op))
            say_number(p, " align=", 1u << inst->alignment);
        break;
    case IMM_LANE: say_number(p, " ", value); break;
    case IMM_INTEGER:
        say_number(p, inst->bits >> 63 ? " -" : " ", inst->bits >> 63 ? 0 - inst->bits : inst->bits);
        break;
    case IMM_FLOAT: say_float(p, inst->bits, form->size == 4); break;
    case IMM_VECTOR:
        say(p, " i32x4");
        for (uint32_t i = 0; i < 16; i++)
            say_digits(p, i % 4 ? "" : " 0x", inst->bytes[i ^ 3], 16, 2);
        break;
    case IMM_SHUFFLE:
        for (uint32_t i = 0; i < 16; i++)
            say_number(p, " ", inst->bytes[i]);
        break;
    case IMM_VALUE_TYPE: say_values(p, "result", (char[]){(char)value, 0}, NULL, 0); break;
    case IMM_HEAP_TYPE: say_word(p, value == WASM_FUNCREF ? "func" : "extern"); break;
    default: say_item(p, form->immediates[0] - 1, value);
    }
    if (form->immediates[1] == IMM_LANE)
        say_number(p, " ", inst->values[1]);
    if (inst->op == WASM_TABLE_COPY)
        say_item(p, WASM_TABLES, inst->values[1]);
}

static void say_body(WatPrinter *p, const WasmItem *function)
{
    uint32_t first = function->signature->param_count, opened_count = 0;
    const char *types = arena_string(p->arena, function->locals.items, function->locals.count);
    say_values(p, "local", types + first, p->local_names + first, 2);
    p->label_names = wat_name_labels(p, function);
    const uint8_t *at = function->code.data, *end = at + function->code.size - 1;
    while (at < end) {
        WasmInst inst;
        at = wasm_read_instruction(p->module, at, &inst);
        p->scopes.count -= inst.op == WASM_END;
        say_line(p, 2 + p->scopes.count - (inst.op == WASM_ELSE));
        if (wasm_form(inst.op)->immediates[0] == IMM_BLOCK)
            vec_push(p->arena, &p->scopes, opened_count++);
        say(p, wasm_op_text(inst.op));
        say_immediates(p, &inst);
    }
}

/* A valid one is a single instruction. Returns what follows its `end`. */
static const uint8_t *say_constant(WatPrinter *p, const uint8_t *code)
{
    WasmInst inst;
    code = wasm_read_instruction(p->module, code, &inst);
    say(p, " ");
    say_open(p, wasm_op_text(inst.op));
    say_immediates(p, &inst);
    say(p, ")");
    return code + 1;
}

static void say_segment(WatPrinter *p, WasmSpace space, const WasmItem *segment)
{
    if (segment->target)
        say_reference(p, WASM_TABLES, segment->target);
    if (segment->mode == WASM_ACTIVE)
        say_constant(p, segment->code.data);
    if (segment->mode == WASM_DECLARATIVE)
        say_word(p, "declare");
    const uint8_t *at = segment->contents.items;
    if (space == WASM_ELEMENTS) {
        say_word(p, wasm_type_info(segment->type)->text);
        for (uint32_t i = 0; i < segment->element_count; i++)
            at = say_constant(p, at);
        return;
    }
    for (uint32_t i = 0; i < segment->contents.count; i += DATA_BYTES_A_LINE) {
        say_line(p, 2);
        say_string(p, (shale_bytes){at + i, MIN(segment->contents.count - i, DATA_BYTES_A_LINE)});
    }
}

static void say_field(WatPrinter *p, WasmSpace space, const WasmItem *item)
{
    const char *name = p->item_names[space][item->index];
    say_open(p, wasm_spaces[space].keyword);
    say_id(p, name);
    if (!name) {
        say_number(p, " (;", item->index);
        say(p, ";)");
    }
    switch (space) {
    case WASM_TYPES:
        say(p, " (func");
        say_signature(p, item->signature, NULL, false);
        say(p, ")");
        break;
    case WASM_FUNCTIONS:
        p->local_names = wat_name_locals(p, item);
        say_signature(p, item->signature, p->local_names, true);
        if (!item->import)
            say_body(p, item);
        break;
    case WASM_TABLES:
    case WASM_MEMORIES:
        say_number(p, " ", item->minimum);
        if (item->has_maximum)
            say_number(p, " ", item->maximum);
        if (space == WASM_TABLES)
            say_word(p, wasm_type_info(item->type)->text);
        break;
    case WASM_GLOBALS:
        say(p, item->is_mutable ? " (mut" : "");
        say_word(p, wasm_type_info(item->type)->text);
        say(p, item->is_mutable ? ")" : "");
        if (!item->import)
            say_constant(p, item->code.data);
        break;
    default: say_segment(p, space, item);
    }
    say(p, ")");
}

static void say_definitions(WatPrinter *p, WasmSpace space)
{
    vec_each (i, &p->module->items[space]) {
        const WasmItem *item = p->module->items[space].items[i];
        if (item->import)
            continue;
        say_line(p, 1);
        say_field(p, space, item);
    }
}

static void say_imports(WatPrinter *p)
{
    vec_each (i, &p->module->imports) {
        const WasmImport *import = p->module->imports.items[i];
        say(p, "\n  (import ");
        say_string(p, import->module);
        say(p, " ");
        say_string(p, import->name);
        say(p, " ");
        say_field(p, import->space, import->item);
        say(p, ")");
    }
}

static void say_exports(WatPrinter *p)
{
    vec_each (i, &p->module->exports) {
        const WasmExport *export = p->module->exports.items[i];
        say(p, "\n  (export ");
        say_string(p, export->name);
        say_reference(p, export->space, export->index);
        say(p, ")");
    }
    if (!p->module->start)
        return;
    say(p, "\n  (start");
    say_item(p, WASM_FUNCTIONS, p->module->start->index);
    say(p, ")");
}

Text wasm_print(WasmModule *module)
{
    WatPrinter p = {module, module->arena};
    for (WasmSpace space = 0; space < WASM_SPACE_COUNT; space++) {
        const char **names = p.item_names[space] =
            NEW_ARRAY(p.arena, const char *, module->items[space].count);
        vec_each (i, &module->items[space])
            names[i] = module->items[space].items[i]->name;
        wat_make_unique(&p, names, module->items[space].count);
    }
    const char *name = module->name;
    wat_make_unique(&p, &name, 1);
    say(&p, "(module");
    say_id(&p, name);
    say_definitions(&p, WASM_TYPES);
    say_imports(&p);
    for (WasmSpace space = WASM_TABLES; space <= WASM_GLOBALS; space++)
        say_definitions(&p, space);
    say_exports(&p);
    say_definitions(&p, WASM_FUNCTIONS);
    say_definitions(&p, WASM_ELEMENTS);
    say_definitions(&p, WASM_DATA);
    say(&p, ")\n");
    return p.text;
}
