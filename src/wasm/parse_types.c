/* Types (6.4), indices (6.6.1) and type uses (6.6.3) in the text format. */
#include "wasm/reader.h"

WasmType wat_read_type(WatReader *r)
{
    for (const WasmTypeInfo *info = wasm_types; info->code; info++)
        if (wat_take_word(r, info->text))
            return info->type;
    wat_expected(r, "a value type");
}

/* WASM_NONE if it has no such meaning here. */
static uint32_t meaning_of(const WatReader *r, const WatId *id, WasmImmediate kind)
{
    if (kind == IMM_LABEL)
        return id->label.scope ? wasm_depth(r->builder, id->label.scope) : WASM_NONE;
    if (kind == IMM_LOCAL)
        return id->function && id->function == r->builder->function ? id->local : WASM_NONE;
    return id->items[kind - 1] - 1;
}

static NOINLINE void refuse_name(WatReader *r, const char *at, const WatId *id, WasmImmediate kind)
{
    Suggestion suggestion = {id->text};
    bool is_cheap = (uint64_t)r->module->context->error_count * r->ids.count < 1 << 20;
    for (uint32_t i = 0; is_cheap && i < r->ids.capacity; i++) {
        const WatId *other = r->ids.slots[i].item;
        if (other && meaning_of(r, other, kind) != WASM_NONE)
            suggestion_consider(&suggestion, other->text);
    }
    /* A function's code can go on without the instruction, unless that opens a scope. */
    bool goes_on = r->builder && r->builder->function && kind != IMM_TYPE;
    (goes_on ? diag_error : diag_fatal)(
        r->module->context, wat_loc(r, at), DIAG_UNDECLARED, "unknown %s '$%s'%s",
        kind == IMM_LABEL   ? "label"
        : kind == IMM_LOCAL ? "local"
                            : wasm_spaces[kind - 1].noun,
        id->text, suggestion.best ? format_string(r->arena, "; did you mean '$%s'?", suggestion.best) : "");
    r->met_unknown_name = true;
}

uint32_t wat_read_index(WatReader *r, WasmImmediate kind)
{
    if (r->token.kind != WAT_ID)
        return wat_read_unsigned(r, 0, kind == IMM_LABEL ? "a label" : "an index");
    const char *at = r->token.at;
    const WatId *id = wat_take_id(r);
    uint32_t index = meaning_of(r, id, kind);
    if (index == WASM_NONE)
        refuse_name(r, at, id, kind);
    return index;
}

void wat_bind_local(WatReader *r, WasmItem *function, uint32_t index)
{
    wat_point_at(r, r->token.at);
    WatId *id = wat_take_id(r);
    if (!function)
        return;
    if (id->function == function)
        wasm_error(r->module, DIAG_REDEFINITION, "the function already has a local '$%s'", id->text);
    id->function = function;
    id->local = index;
    vec_push(r->arena, &function->local_names, (WasmName){index, id->text});
}

static void read_types(WatReader *r, Text *types, bool is_single)
{
    for (bool is_first = true; is_single ? is_first : r->token.kind != WAT_CLOSE; is_first = false) {
        char type = (char)wat_read_type(r);
        vec_push(r->arena, types, type);
    }
    wat_close(r);
}

WasmSignature *wat_read_signature(WatReader *r, bool may_name, WasmItem *function)
{
    const char *at = r->token.at;
    r->params.count = r->results.count = 0;
    while (wat_take_open(r, "param")) {
        bool has_name = may_name && r->token.kind == WAT_ID;
        if (has_name)
            wat_bind_local(r, function, r->params.count);
        read_types(r, &r->params, has_name);
    }
    while (wat_take_open(r, "result"))
        read_types(r, &r->results, false);
    wat_point_at(r, at);
    return wasm_signature(r->module, text_string(r->arena, &r->params), text_string(r->arena, &r->results));
}

static bool take_instruction(WatReader *r, const char *word)
{
    return wat_take_word(r, word) || wat_take_open(r, word);
}

static void add_type_of_use(WatReader *r, bool is_block)
{
    if (wat_take_open(r, "type"))
        return;
    WasmSignature *signature = wat_read_signature(r, true, NULL);
    if (!is_block || signature->param_count || signature->result_count > 1)
        wasm_type_index(r->module, signature);
}

/* A use that states no index adds its type to the module. That normally happens when the use is read, but an
 * index may name a type that a later use adds. */
static void add_types_of_uses(WatReader *r)
{
    WatToken saved = r->token;
    r->has_all_types = true;
    vec_each (i, &r->fields) {
        const WatField *field = &r->fields.items[i];
        if (field->kind != WAT_FIELD_FUNCTION)
            continue;
        wat_seek(r, field->rest);
        wat_skip_group(r, field->rest);
        const char *end = r->token.at;
        wat_seek(r, field->rest);
        add_type_of_use(r, false);
        while (r->token.at < end) {
            bool is_block =
                take_instruction(r, "block") || take_instruction(r, "loop") || take_instruction(r, "if");
            bool is_use = is_block || take_instruction(r, "call_indirect");
            if (!is_use || wat_at_index(r))
                wat_advance(r);
            if (is_use)
                add_type_of_use(r, is_block);
        }
    }
    r->token = saved;
}

WasmSignature *wat_read_type_use(WatReader *r, WasmItem *function)
{
    if (!wat_take_open(r, "type"))
        return wat_read_signature(r, function, function);
    const char *at = r->token.at;
    uint32_t index = wat_read_index(r, IMM_TYPE);
    wat_close(r);
    if (index >= r->module->items[WASM_TYPES].count && !r->has_all_types)
        add_types_of_uses(r);
    WasmSignature *stated = wat_read_signature(r, function, function);
    wat_point_at(r, at);
    const WasmItem *type = wasm_item(r->module, WASM_TYPES, index);
    if (!type)
        return stated;
    /* Equal signatures share their strings. */
    if (stated->param_count + stated->result_count && stated->params != type->signature->params) {
        wasm_error(r->module, DIAG_TYPE_MISMATCH,
                   "the parameters and results differ from those of this type");
        return stated;
    }
    return type->signature;
}
