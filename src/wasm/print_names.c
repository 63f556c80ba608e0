/* Chooses the identifiers that the text printer writes. */
#include "wasm/printer.h"

/* A spelling, in the last name space that had it. */
typedef struct WatSpelling {
    const char *text;
    uint32_t name_space, last_suffix;
} WatSpelling;

static bool is_spelling_of(const void *item, const void *key)
{
    return strcmp(((const WatSpelling *)item)->text, key) == 0;
}

static WatSpelling *spelling_of(WatPrinter *p, const char *text)
{
    uint32_t hash = name_hash(text, strlen(text));
    WatSpelling *spelling = table_find(&p->spellings, hash, is_spelling_of, text);
    if (!spelling) {
        spelling = arena_copy(p->arena, &(WatSpelling){text}, sizeof *spelling);
        table_add(p->arena, &p->spellings, hash, spelling);
    }
    return spelling;
}

static bool claim_spelling(WatPrinter *p, const char *text)
{
    WatSpelling *spelling = spelling_of(p, text);
    if (spelling->name_space == p->name_space)
        return false;
    spelling->name_space = p->name_space;
    spelling->last_suffix = 0;
    return true;
}

static const char *fresh_spelling(WatPrinter *p, const char *stem)
{
    const char *text = stem;
    while (!claim_spelling(p, text))
        text = format_string(p->arena, "%s_%u", stem, ++spelling_of(p, stem)->last_suffix);
    return text;
}

static const char *as_identifier(Arena *arena, const char *name)
{
    size_t length = 0;
    while (wasm_fits_identifier(name[length]))
        length++;
    if (!name[length])
        return length ? name : "_";
    char *copy = arena_string(arena, name, strlen(name));
    for (char *c = copy; *c; c++)
        *c = wasm_fits_identifier(*c) ? *c : '_';
    return copy;
}

/* Those that have a name choose before those that only have a stem. */
static void assign_names(WatPrinter *p, const char **names, const char **stems, uint32_t count)
{
    p->name_space++;
    for (uint32_t i = 0; i < count; i++) {
        if (!names[i])
            continue;
        names[i] = as_identifier(p->arena, names[i]);
        stems[i] = claim_spelling(p, names[i]) ? NULL : names[i];
    }
    for (uint32_t i = 0; i < count; i++)
        if (stems[i])
            names[i] = fresh_spelling(p, stems[i]);
}

void wat_make_unique(WatPrinter *p, const char **names, uint32_t count)
{
    assign_names(p, names, NEW_ARRAY(p->arena, const char *, count), count);
}

const char **wat_name_locals(WatPrinter *p, const WasmItem *function)
{
    uint32_t count = MAX(function->locals.count, function->signature->param_count);
    const char **names = NEW_ARRAY(p->arena, const char *, count);
    vec_each (i, &function->local_names)
        names[function->local_names.items[i].index] = function->local_names.items[i].text;
    wat_make_unique(p, names, count);
    return names;
}

const char **wat_name_labels(WatPrinter *p, const WasmItem *function)
{
    VEC(WasmOp) ops = {0};
    VEC(const char *) stems = {0}; /* Of the scopes that a branch targets. */
    const uint8_t *at = function->code.data, *end = at + function->code.size - 1;
    while (at < end) {
        WasmInst inst;
        at = wasm_read_instruction(p->module, at, &inst);
        WasmImmediate kind = wasm_form(inst.op)->immediates[0];
        if (kind == IMM_BLOCK) {
            vec_push(p->arena, &p->scopes, ops.count);
            vec_push(p->arena, &ops, inst.op);
            vec_push(p->arena, &stems, NULL);
        }
        p->scopes.count -= inst.op == WASM_END;
        const uint32_t *depths = kind == IMM_LABELS ? inst.depths : inst.values;
        for (uint32_t i = 0; i < (kind == IMM_LABELS ? inst.values[0] : kind == IMM_LABEL); i++) {
            if (depths[i] >= p->scopes.count || !stems.items)
                continue;
            uint32_t scope = p->scopes.items[p->scopes.count - 1 - depths[i]];
            stems.items[scope] = wasm_op_text(ops.items[scope]);
        }
    }
    const char **names = NEW_ARRAY(p->arena, const char *, stems.count);
    vec_each (i, &function->label_names) {
        WasmName name = function->label_names.items[i];
        if (name.index < stems.count && stems.items[name.index])
            names[name.index] = name.text;
    }
    assign_names(p, names, stems.items, stems.count);
    return names;
}
