/* Scopes, operands, and the typing of each instruction (Core 2.0, 3.3). */
#include "wasm/builder.h"

static const WasmSignature no_values = {"", ""};

static const char *spell_types(Arena *arena, const char *types, uint32_t count)
{
    enum { MOST_SHOWN = 12 };
    Text text = {0};
    text_add(arena, &text, count > MOST_SHOWN ? "[... " : "[");
    for (uint32_t i = count > MOST_SHOWN ? count - MOST_SHOWN : 0; i < count; i++)
        text_printf(arena, &text, "%s%s", wasm_type_info(types[i])->text, i + 1 < count ? " " : "");
    text_add(arena, &text, "]");
    return text_string(arena, &text);
}

/* After a branch, a trap or an error, the rest of the scope finds whatever operands it needs. */
static void set_unreachable(WasmBuilder *b)
{
    WasmScope *scope = &vec_last(&b->scopes);
    scope->is_unreachable = true;
    b->operands.count = scope->height;
}

static uint32_t operands_in_scope(const WasmBuilder *b)
{
    return b->operands.count - vec_last(&b->scopes).height;
}

/* Shows the top `shown` operands. */
static NOINLINE void refuse_operands(WasmBuilder *b, const char *wanted, uint32_t shown)
{
    Arena *arena = b->module->arena;
    const WasmScope *scope = &vec_last(&b->scopes);
    const char *what =
        b->op != WASM_END && b->op != WASM_ELSE ? format_string(arena, "'%s' needs", wasm_op_text(b->op))
        : b->scopes.count > 1 ? format_string(arena, "the '%s' must give", wasm_op_text(scope->op))
        : b->function         ? "the function must give"
                              : "the expression must give";
    shown = MIN(shown, operands_in_scope(b));
    bool names_function = !b->module->loc && b->function && b->function->name;
    wasm_error(b->module, DIAG_TYPE_MISMATCH, "type mismatch: %s %s, but the stack has %s%s%s", what, wanted,
               spell_types(arena, b->operands.items + b->operands.count - shown, shown),
               names_function ? " in " : "", names_function ? b->function->name : "");
    set_unreachable(b);
}

static bool has_operands(const WasmBuilder *b, const char *types, uint32_t count)
{
    uint32_t present = MIN(count, operands_in_scope(b));
    const char *top = b->operands.items + b->operands.count - present;
    types += count - present;
    bool is_long_match = present > 8 && memcmp(top, types, present) == 0;
    for (uint32_t i = 0; i < present && !is_long_match; i++)
        if (top[i] != types[i] && top[i] != WASM_ANY)
            return false;
    return present == count || vec_last(&b->scopes).is_unreachable;
}

static void check_operands(WasmBuilder *b, const char *types, uint32_t count)
{
    if (!has_operands(b, types, count))
        refuse_operands(b, spell_types(b->module->arena, types, count), count);
}

static void pop_operands(WasmBuilder *b, const char *types, uint32_t count)
{
    check_operands(b, types, count);
    b->operands.count -= MIN(count, operands_in_scope(b));
}

static void push_operands(WasmBuilder *b, const char *types, uint32_t count)
{
    text_append(b->module->arena, &b->operands, types, count);
}

static void push_operand(WasmBuilder *b, char type)
{
    vec_push(b->module->arena, &b->operands, type);
}

/* 0 is the top. */
static char peek_operand(const WasmBuilder *b, uint32_t depth)
{
    return depth < operands_in_scope(b) ? b->operands.items[b->operands.count - 1 - depth] : WASM_ANY;
}

static void open_scope(WasmBuilder *b, const WasmInst *inst)
{
    WasmModule *module = b->module;
    const WasmSignature *signature = inst->signature ? inst->signature : &no_values;
    if (inst->op == WASM_IF)
        pop_operands(b, "i", 1);
    pop_operands(b, signature->params, signature->param_count);
    WasmScope scope = {inst->op, .height = b->operands.count, .signature = signature, inst->label,
                       .loc = module->loc};
    if (inst->label && b->function) {
        scope.shadowed = inst->label->scope;
        inst->label->scope = b->scopes.count;
        vec_push(module->arena, &b->function->label_names, (WasmName){b->opened_count, inst->label->text});
    }
    b->opened_count++;
    vec_push(module->arena, &b->scopes, scope);
    push_operands(b, signature->params, signature->param_count);
}

static void pop_results(WasmBuilder *b)
{
    const WasmScope *scope = &vec_last(&b->scopes);
    const WasmSignature *signature = scope->signature;
    if (operands_in_scope(b) > signature->result_count ||
        !has_operands(b, signature->results, signature->result_count))
        refuse_operands(b, spell_types(b->module->arena, signature->results, signature->result_count),
                        UINT32_MAX);
    b->operands.count = scope->height;
}

static void open_else(WasmBuilder *b)
{
    WasmScope *scope = &vec_last(&b->scopes);
    if (scope->op != WASM_IF) {
        wasm_error(b->module, DIAG_SYNTAX,
                   scope->op == WASM_ELSE ? "this 'if' already has an 'else'" : "'else' without 'if'");
        return;
    }
    pop_results(b);
    scope->op = WASM_ELSE;
    scope->is_unreachable = false;
    scope->else_at = b->code.count;
    push_operands(b, scope->signature->params, scope->signature->param_count);
}

static void close_scope(WasmBuilder *b)
{
    if (b->scopes.count == 1) {
        wasm_error(b->module, DIAG_SYNTAX, "'end' without 'block', 'loop' or 'if'");
        return;
    }
    pop_results(b);
    WasmScope scope = vec_pop(&b->scopes);
    const WasmSignature *signature = scope.signature;
    if (scope.op == WASM_IF && strcmp(signature->params, signature->results) != 0)
        wasm_error(b->module, DIAG_TYPE_MISMATCH,
                   "type mismatch: the 'if' must give %s, so it needs an 'else'",
                   spell_types(b->module->arena, signature->results, signature->result_count));
    if (scope.op == WASM_ELSE && scope.else_at + 1 == b->code.count)
        b->code.count--; /* An empty `else` says nothing. */
    if (scope.label)
        scope.label->scope = scope.shadowed;
    push_operands(b, signature->results, signature->result_count);
}

/* What a branch to this depth carries. NULL after an error. */
static const char *carried_types(WasmBuilder *b, uint32_t depth, uint32_t *count)
{
    if (depth >= b->scopes.count) {
        wasm_error(b->module, DIAG_JUMP, "depth %u is out of range; the function's body is at depth %u",
                   depth, b->scopes.count - 1);
        return NULL;
    }
    const WasmScope *scope = &b->scopes.items[b->scopes.count - 1 - depth];
    *count = scope->op == WASM_LOOP ? scope->signature->param_count : scope->signature->result_count;
    return scope->op == WASM_LOOP ? scope->signature->params : scope->signature->results;
}

static void check_branch(WasmBuilder *b, const uint32_t *depths, uint32_t target_count)
{
    if (b->op == WASM_BR_IF || b->op == WASM_BR_TABLE)
        pop_operands(b, "i", 1);
    uint32_t count = 0, first_count = 0;
    const char *types = NULL;
    for (uint32_t i = 0; i < target_count; i++) {
        types = carried_types(b, depths[i], &count);
        if (!types)
            break;
        first_count = i ? first_count : count;
        if (count != first_count) {
            wasm_error(b->module, DIAG_TYPE_MISMATCH,
                       "type mismatch: one target of 'br_table' takes %u values, but another takes %u",
                       first_count, count);
            break;
        }
        check_operands(b, types, count);
    }
    if (b->op != WASM_BR_IF || !types) {
        set_unreachable(b);
        return;
    }
    pop_operands(b, types, count);
    push_operands(b, types, count);
}

static void check_call(WasmBuilder *b, const WasmSignature *signature)
{
    pop_operands(b, signature->params, signature->param_count);
    push_operands(b, signature->results, signature->result_count);
}

static void check_select(WasmBuilder *b)
{
    char type = peek_operand(b, peek_operand(b, 1) == WASM_ANY ? 2 : 1);
    if (wasm_is_reference(type)) {
        refuse_operands(b, "numbers or vectors unless it states its result", 3);
        return;
    }
    pop_operands(b, (char[]){type, type, WASM_I32}, 3);
    push_operand(b, type);
}

static const WasmItem *item_at(const WasmBuilder *b, WasmSpace space, uint32_t index)
{
    return b->module->items[space].items[index];
}

static void apply_own_rule(WasmBuilder *b, const WasmInst *inst)
{
    switch (inst->op) {
    case WASM_BLOCK:
    case WASM_LOOP:
    case WASM_IF: open_scope(b, inst); break;
    case WASM_ELSE: open_else(b); break;
    case WASM_END: close_scope(b); break;
    case WASM_BR:
    case WASM_BR_IF: check_branch(b, inst->values, 1); break;
    case WASM_BR_TABLE: check_branch(b, inst->depths, inst->values[0]); break;
    case WASM_RETURN: check_branch(b, &(uint32_t){wasm_depth(b, 0)}, 1); break;
    case WASM_CALL: check_call(b, item_at(b, WASM_FUNCTIONS, inst->values[0])->signature); break;
    case WASM_CALL_INDIRECT:
        pop_operands(b, "i", 1);
        check_call(b, item_at(b, WASM_TYPES, inst->values[0])->signature);
        break;
    case WASM_SELECT: check_select(b); break;
    case WASM_DROP: pop_operands(b, (char[]){peek_operand(b, 0)}, 1); break;
    case WASM_REF_IS_NULL:
        pop_operands(b, peek_operand(b, 0) == WASM_EXTERNREF ? "e" : "r", 1);
        push_operand(b, WASM_I32);
        break;
    default: set_unreachable(b);
    }
}

/* What is wrong with the items that an instruction names, or NULL. */
static const char *misuse_of_items(WasmBuilder *b, WasmOp op, WasmItem *first, const WasmItem *second)
{
    switch (op) {
    case WASM_GLOBAL_GET:
        return !b->function && (!first->import || first->is_mutable)
                   ? "a constant expression can only read an immutable global that is imported"
                   : NULL;
    case WASM_GLOBAL_SET: return first->is_mutable ? NULL : "the global is immutable";
    case WASM_CALL_INDIRECT: return second->type == WASM_FUNCREF ? NULL : "the table must hold funcref";
    case WASM_TABLE_COPY:
    case WASM_TABLE_INIT:
        return first->type == second->type ? NULL : "the source and the table hold different types";
    case WASM_REF_FUNC:
        first->is_referenced |= !b->function;
        return first->is_referenced ? NULL
                                    : "the function is undeclared; list it in '(elem declare func ...)'";
    case WASM_MEMORY_INIT:
    case WASM_DATA_DROP: b->module->counts_data = true; return NULL;
    default: return NULL;
    }
}

/* These return the type that the row's 't' stands for, or 0 after an error. */

static char check_items(WasmBuilder *b, const WasmInst *inst, const WasmForm *form)
{
    WasmItem *first = wasm_item(b->module, form->immediates[0] - 1, inst->values[0]);
    const WasmItem *second =
        first && form->immediates[1] ? wasm_item(b->module, form->immediates[1] - 1, inst->values[1]) : first;
    if (!second)
        return 0;
    const char *misuse = misuse_of_items(b, inst->op, first, second);
    if (misuse)
        wasm_error(b->module, DIAG_OPERANDS, "invalid '%s': %s", wasm_op_text(inst->op), misuse);
    return first->type ? (char)first->type : WASM_ANY;
}

static char check_lane(WasmBuilder *b, uint32_t lane, uint32_t count)
{
    if (lane >= count)
        wasm_error(b->module, DIAG_SUBSCRIPT, "lane %u is out of range; '%s' has %u", lane,
                   wasm_op_text(b->op), count);
    return lane < count ? WASM_ANY : 0;
}

static char check_immediates(WasmBuilder *b, const WasmInst *inst, const WasmForm *form)
{
    uint32_t value = inst->values[0];
    switch (form->immediates[0]) {
    case IMM_LOCAL:
        if (value < b->function->locals.count)
            return b->function->locals.items[value];
        wasm_error(b->module, DIAG_UNDECLARED, "unknown local %u; the function has %u", value,
                   b->function->locals.count);
        return 0;
    case IMM_ACCESS:
        if (inst->alignment > 4 || 1 << inst->alignment > form->size)
            wasm_error(b->module, DIAG_OPERANDS, "the alignment of '%s' can be at most %u",
                       wasm_op_text(inst->op), form->size);
        if (!b->module->items[WASM_MEMORIES].count)
            wasm_item(b->module, WASM_MEMORIES, 0);
        return form->immediates[1] ? check_lane(b, inst->values[1], 16 / form->size) : WASM_ANY;
    case IMM_LANE: return check_lane(b, value, 16 / form->size);
    case IMM_SHUFFLE:
        for (uint32_t i = 0; i < 16; i++)
            if (!check_lane(b, inst->bytes[i], 32))
                return 0;
        return WASM_ANY;
    case IMM_VALUE_TYPE:
    case IMM_HEAP_TYPE: return (char)value;
    default:
        return form->immediates[0] && form->immediates[0] <= IMM_DATA ? check_items(b, inst, form) : WASM_ANY;
    }
}

static bool is_constant_op(WasmOp op)
{
    return (op >= WASM_I32_CONST && op <= WASM_F64_CONST) || op == WASM_V128_CONST || op == WASM_REF_NULL ||
           op == WASM_REF_FUNC || op == WASM_GLOBAL_GET;
}

void wasm_emit(WasmBuilder *b, const WasmInst *inst)
{
    const WasmForm *form = wasm_form(inst->op);
    b->op = inst->op;
    if (!b->function && !is_constant_op(inst->op))
        diag_fatal(b->module->context, b->module->loc, DIAG_NOT_CONSTANT,
                   "'%s' cannot be in a constant expression", wasm_op_text(inst->op));
    char type = check_immediates(b, inst, form);
    if (!type) {
        set_unreachable(b);
    } else if (*form->operands == '*') {
        apply_own_rule(b, inst);
    } else {
        char operands[sizeof form->operands];
        uint32_t count = 0;
        for (; form->operands[count]; count++)
            operands[count] = form->operands[count] == 't' ? type : form->operands[count];
        if (count)
            pop_operands(b, operands, count);
        if (*form->result)
            push_operand(b, *form->result == 't' ? type : *form->result);
    }
    wasm_write_instruction(b->module, &b->code, inst);
}

static WasmBuilder *begin_code(WasmModule *module, WasmItem *function, const WasmSignature *signature)
{
    WasmBuilder *b = module->idle_builders ? module->idle_builders : NEW(module->arena, WasmBuilder);
    module->idle_builders = b->next_idle;
    b->module = module;
    b->function = function;
    b->code.count = b->scopes.count = b->operands.count = b->opened_count = 0;
    vec_reserve(module->arena, &b->operands, 16);
    vec_push(module->arena, &b->scopes, (WasmScope){WASM_BLOCK, .signature = signature});
    return b;
}

WasmBuilder *wasm_begin(WasmModule *module, WasmItem *function)
{
    wasm_type_index(module, function->signature);
    text_add(module->arena, &function->locals, function->signature->params);
    return begin_code(module, function, function->signature);
}

WasmBuilder *wasm_begin_constant(WasmModule *module, WasmType type)
{
    return begin_code(module, NULL, wasm_signature(module, "", (char[]){(char)type, 0}));
}

void wasm_check_ended(WasmBuilder *b, uint32_t scope_count)
{
    const WasmScope *scope = &vec_last(&b->scopes);
    if (b->scopes.count > scope_count)
        diag_fatal(b->module->context, scope->loc, scope->loc ? DIAG_UNTERMINATED : DIAG_INTERNAL,
                   "this '%s' has no 'end'", wasm_op_text(scope->op == WASM_ELSE ? WASM_IF : scope->op));
}

shale_bytes wasm_finish(WasmBuilder *b)
{
    WasmModule *module = b->module;
    wasm_check_ended(b, 1);
    b->op = WASM_END;
    pop_results(b);
    vec_push(module->arena, &b->code, WASM_END);
    shale_bytes code = {arena_copy(module->arena, b->code.items, b->code.count), b->code.count};
    if (b->function)
        b->function->code = code;
    b->next_idle = module->idle_builders;
    module->idle_builders = b;
    return code;
}

uint32_t wasm_local(WasmBuilder *b, WasmType type)
{
    Text *locals = &b->function->locals;
    vec_push(b->module->arena, locals, (char)type);
    return locals->count - 1;
}
