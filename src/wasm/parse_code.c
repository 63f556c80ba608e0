/* Instructions in the text format, flat and folded (6.5). Nothing here recurses. */
#include "wasm/reader.h"

static uint16_t *slot_of_op(WatReader *r, const char *text, size_t length)
{
    for (uint32_t i = name_hash(text, length);; i++) {
        uint16_t *slot = &r->op_slots[i % WAT_OP_SLOTS];
        if (!*slot ||
            (wasm_ops[*slot - 1].text_length == length && memcmp(wasm_op_text(*slot - 1), text, length) == 0))
            return slot;
    }
}

void wat_index_ops(WatReader *r)
{
    /* Downwards, so that "select" is the one without a type. */
    for (uint16_t op = WASM_OP_LIMIT; op--;)
        if (wasm_ops[op].text)
            *slot_of_op(r, wasm_op_text(op), wasm_ops[op].text_length) = op + 1;
}

static _Noreturn void refuse_instruction(WatReader *r)
{
    static const char declarations[] = " type param result local import export then func ";
    size_t length = (size_t)(r->token.end - r->token.text);
    if (r->token.kind == WAT_STRING || *r->token.text < 'a' || *r->token.text > 'z')
        wat_expected(r, "an instruction");
    Suggestion suggestion = {arena_string(r->arena, r->token.text, MIN(length, 60))};
    if (strstr(declarations, format_string(r->arena, " %s ", suggestion.wanted)))
        wat_expected(r, "an instruction");
    for (WasmOp op = 0; op < (WasmOp)WASM_OP_LIMIT; op++)
        suggestion_consider(&suggestion, wasm_op_text(op));
    diag_fatal(r->module->context, wat_loc(r, r->token.text), DIAG_SYNTAX, "unknown instruction '%s'%s",
               suggestion.wanted, suggestion_text(r->arena, &suggestion));
}

static void read_access(WatReader *r, WasmInst *inst)
{
    inst->alignment = wasm_natural_alignment(inst->op);
    if (memcmp(r->token.at, "offset=", 7) == 0)
        inst->values[0] = wat_read_unsigned(r, 7, "an offset");
    const char *at = r->token.at;
    if (memcmp(at, "align=", 6) != 0)
        return;
    uint32_t alignment = wat_read_unsigned(r, 6, "an alignment");
    if (!is_power_of_two(alignment))
        diag_fatal(r->module->context, wat_loc(r, at), DIAG_LITERAL, "an alignment must be a power of two");
    for (inst->alignment = 0; alignment > 1; alignment /= 2)
        inst->alignment++;
}

static void read_vector(WatReader *r, WasmInst *inst)
{
    static const char shapes[][6] = {"i8x16", "i16x8", "i32x4", "i64x2", "f32x4", "f64x2"};
    static const uint8_t sizes[] = {1, 2, 4, 8, 4, 8};
    uint32_t shape = 0;
    while (!wat_take_word(r, shapes[shape]))
        if (++shape == COUNT_OF(shapes))
            wat_expected(r, "a shape, such as i32x4");
    for (uint32_t i = 0, size = sizes[shape]; i < 16;) {
        uint64_t bits = *shapes[shape] == 'f' ? wat_read_float(r, size) : wat_read_integer(r, size);
        for (uint32_t end = i + size; i < end; bits >>= 8)
            inst->bytes[i++] = (uint8_t)bits;
    }
}

static void read_targets(WatReader *r, WasmInst *inst)
{
    r->depths.count = 0;
    do {
        uint32_t depth = wat_read_index(r, IMM_LABEL);
        vec_push(r->arena, &r->depths, depth);
    } while (wat_at_index(r));
    inst->values[0] = r->depths.count;
    inst->depths = arena_copy(r->arena, r->depths.items, r->depths.count * sizeof(uint32_t));
}

static void read_type_of_select(WatReader *r, WasmInst *inst)
{
    const char *at = r->token.at;
    const WasmSignature *signature = wat_read_signature(r, false, NULL);
    if (r->token.at == at)
        return;
    if (signature->param_count || signature->result_count != 1)
        diag_fatal(r->module->context, wat_loc(r, at), DIAG_TYPE, "'select' has exactly one result");
    inst->op = WASM_SELECT_TYPED;
    inst->values[0] = (uint32_t)*signature->results;
}

static uint32_t read_optional_table(WatReader *r)
{
    return wat_at_index(r) ? wat_read_index(r, IMM_TABLE) : 0;
}

/* The table comes first, and may be left out. */
static void read_table_and_segment(WatReader *r, WasmInst *inst)
{
    WatToken first = r->token;
    wat_advance(r);
    bool has_table = wat_at_index(r);
    r->token = first;
    inst->values[1] = has_table ? wat_read_index(r, IMM_TABLE) : 0;
    inst->values[0] = wat_read_index(r, IMM_ELEMENT);
}

static void read_immediates(WatReader *r, WasmInst *inst)
{
    const WasmForm *form = wasm_form(inst->op);
    switch (form->immediates[0]) {
    case IMM_NONE:
        if (inst->op == WASM_SELECT && r->token.kind == WAT_OPEN)
            read_type_of_select(r, inst);
        break;
    case IMM_MEMORY: break;
    case IMM_BLOCK: {
        WatId *id = wat_take_id(r);
        inst->label = id ? &id->label : NULL;
        inst->signature = r->token.kind == WAT_OPEN ? wat_read_type_use(r, NULL) : NULL;
        break;
    }
    case IMM_LABELS: read_targets(r, inst); break;
    case IMM_TYPE:
        inst->values[1] = read_optional_table(r);
        inst->signature = wat_read_type_use(r, NULL);
        break;
    case IMM_TABLE:
        if (form->immediates[1] && wat_at_index(r)) {
            inst->values[0] = wat_read_index(r, IMM_TABLE);
            inst->values[1] = wat_read_index(r, IMM_TABLE);
        } else {
            inst->values[0] = read_optional_table(r);
        }
        break;
    case IMM_ELEMENT:
        if (form->immediates[1])
            read_table_and_segment(r, inst);
        else
            inst->values[0] = wat_read_index(r, IMM_ELEMENT);
        break;
    case IMM_ACCESS:
        read_access(r, inst);
        if (form->immediates[1])
            inst->values[1] = wat_read_unsigned(r, 0, "a lane");
        break;
    case IMM_LANE: inst->values[0] = wat_read_unsigned(r, 0, "a lane"); break;
    case IMM_INTEGER: inst->bits = wat_read_integer(r, form->size); break;
    case IMM_FLOAT: inst->bits = wat_read_float(r, form->size); break;
    case IMM_VECTOR: read_vector(r, inst); break;
    case IMM_SHUFFLE:
        for (uint32_t i = 0; i < 16; i++) {
            uint32_t lane = wat_read_unsigned(r, 0, "a lane");
            inst->bytes[i] = (uint8_t)MIN(lane, UINT8_MAX);
        }
        break;
    case IMM_HEAP_TYPE:
        inst->values[0] = wat_take_word(r, "func") ? WASM_FUNCREF : WASM_EXTERNREF;
        if (inst->values[0] == WASM_EXTERNREF && !wat_take_word(r, "extern"))
            wat_expected(r, "'func' or 'extern'");
        break;
    default: inst->values[0] = wat_read_index(r, form->immediates[0]);
    }
}

static void emit_at(WatReader *r, const char *at, WasmInst *inst)
{
    wat_point_at(r, at);
    /* Only now, so that folded and flat code number their types alike. */
    if (inst->op == WASM_CALL_INDIRECT)
        inst->values[0] = wasm_type_index(r->module, inst->signature);
    wasm_emit(r->builder, inst);
}

static void check_nesting(WatReader *r, uint32_t depth, const char *at)
{
    Context *context = r->module->context;
    if (depth > context->limits.nesting)
        diag_fatal(context, wat_loc(r, at), DIAG_LIMIT, "instructions are nested more than %u deep",
                   context->limits.nesting);
}

/* `else` and `end` may repeat their scope's label. */
static void read_delimiter(WatReader *r, WasmOp op, const char *at)
{
    const WasmBuilder *b = r->builder;
    const WasmScope *scope = &vec_last(&b->scopes);
    Context *context = r->module->context;
    if (b->scopes.count == (r->folds.count ? vec_last(&r->folds).scope_count : 1))
        diag_fatal(context, wat_loc(r, at), DIAG_SYNTAX, "this '%s' has no %s to end", wasm_op_text(op),
                   op == WASM_END ? "'block', 'loop' or 'if'" : "'if'");
    Loc loc = wat_loc(r, r->token.at);
    const WatId *id = wat_take_id(r);
    if (!id || &id->label == scope->label)
        return;
    diag_error(context, loc, DIAG_JUMP, "mismatched label '$%s': the '%s' that ends here %s%s%s", id->text,
               wasm_op_text(scope->op), scope->label ? "is '$" : "has no label",
               scope->label ? scope->label->text : "", scope->label ? "'" : "");
    diag_note(context, scope->loc, "it starts here");
}

static void push_fold(WatReader *r, WatFoldKind kind, const char *at, const WasmInst *inst)
{
    vec_push(r->arena, &r->folds, (WatFold){kind, r->builder->scopes.count, at, *inst});
}

static void read_instruction(WatReader *r)
{
    const char *at = r->token.text;
    bool is_folded = r->token.kind == WAT_OPEN;
    WasmInst inst = {*slot_of_op(r, at, (size_t)(r->token.end - at))};
    if (!inst.op--)
        refuse_instruction(r);
    bool is_delimiter = inst.op == WASM_END || inst.op == WASM_ELSE;
    if (is_delimiter && is_folded)
        wat_expected(r, "an instruction");
    wat_advance(r);
    if (is_delimiter)
        read_delimiter(r, inst.op, at);
    else
        read_immediates(r, &inst);
    if (r->met_unknown_name) {
        r->met_unknown_name = false;
        inst.op = WASM_UNREACHABLE;
    }
    bool opens = inst.op == WASM_BLOCK || inst.op == WASM_LOOP;
    if (opens || inst.op == WASM_IF)
        check_nesting(r, r->builder->scopes.count, at);
    if (!is_folded || opens)
        emit_at(r, at, &inst);
    if (!is_folded)
        return;
    check_nesting(r, r->folds.count - r->arm_count + 1, at);
    push_fold(r,
              opens                ? WAT_FOLD_BLOCK
              : inst.op == WASM_IF ? WAT_FOLD_CONDITION
                                   : WAT_FOLD_OPERANDS,
              at, &inst);
}

static void close_fold(WatReader *r)
{
    WatFold *fold = &vec_last(&r->folds);
    if (fold->kind == WAT_FOLD_CONDITION)
        wat_expected(r, "'(then'");
    if (fold->kind >= WAT_FOLD_BLOCK)
        wasm_check_ended(r->builder, fold->scope_count);
    if (fold->kind == WAT_FOLD_OPERANDS)
        emit_at(r, fold->at, &fold->inst);
    else if (fold->kind != WAT_FOLD_ARM)
        emit_at(r, r->token.at, &(WasmInst){WASM_END});
    else
        r->arm_count--;
    r->folds.count--;
    wat_advance(r);
}

/* Inside a folded `if`, but not in one of its arms. False if the token starts an operand. */
static bool open_arm(WatReader *r, WatFold *fold)
{
    const char *at = r->token.at;
    if (fold->kind == WAT_FOLD_CONDITION) {
        if (!wat_take_open(r, "then"))
            return false;
        emit_at(r, fold->at, &fold->inst);
    } else if (fold->kind == WAT_FOLD_AFTER_THEN && wat_take_open(r, "else")) {
        emit_at(r, at, &(WasmInst){WASM_ELSE});
    } else {
        wat_expected(r, fold->kind == WAT_FOLD_AFTER_THEN ? "'(else' or ')'" : "')'");
    }
    fold->kind++;
    r->arm_count++;
    push_fold(r, WAT_FOLD_ARM, at, &(WasmInst){0});
    return true;
}

static shale_bytes read_code(WatReader *r, bool is_single)
{
    const char *last;
    do {
        WatFold *fold = r->folds.count ? &vec_last(&r->folds) : NULL;
        last = r->token.at;
        if (r->token.kind == WAT_CLOSE) {
            if (!fold)
                break;
            close_fold(r);
        } else if (!fold || fold->kind >= WAT_FOLD_BLOCK) {
            read_instruction(r);
        } else if (fold->kind == WAT_FOLD_OPERANDS || !open_arm(r, fold)) {
            if (r->token.kind != WAT_OPEN)
                wat_expected(r, fold->kind == WAT_FOLD_OPERANDS ? "'(' or ')'" : "'(then'");
            read_instruction(r);
        }
    } while (!is_single || r->folds.count);
    wat_point_at(r, last);
    shale_bytes code = wasm_finish(r->builder);
    r->builder = NULL;
    return code;
}

shale_bytes wat_read_constant(WatReader *r, WasmType type, bool is_single)
{
    r->builder = wasm_begin_constant(r->module, type);
    return read_code(r, is_single);
}

void wat_read_body(WatReader *r, WasmItem *function)
{
    r->builder = wasm_begin(r->module, function);
    vec_each (i, &function->local_names) {
        WasmName name = function->local_names.items[i];
        WatId *id = wat_id(r, name.text, strlen(name.text));
        id->function = function;
        id->local = name.index;
    }
    for (; wat_take_open(r, "local"); wat_close(r)) {
        if (r->token.kind == WAT_ID) {
            wat_bind_local(r, function, function->locals.count);
            wasm_local(r->builder, wat_read_type(r));
            continue;
        }
        while (r->token.kind != WAT_CLOSE)
            wasm_local(r->builder, wat_read_type(r));
    }
    read_code(r, false);
}
