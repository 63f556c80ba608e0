/* Builds the nodes of routines: single instructions, slots, scopes and calls. */
#include "back/wasm/graph.h"

enum { MOST_NODES = 1 << 21, NODES_OF_LARGE_CODE = 20000 };

Arena *lanes_arena(Lanes *w)
{
    return w->arena;
}

const Module *lanes_module(Lanes *w)
{
    return w->module;
}

bool is_in_loop(Lanes *w)
{
    return w->routine->loop_depth;
}

bool is_code_large(Lanes *w)
{
    return w->node_count > NODES_OF_LARGE_CODE;
}

void refuse(Lanes *w, Loc loc, const char *format, ...)
{
    Text text = {0};
    va_list args;
    va_start(args, format);
    text_vprintf(w->arena, &text, format, args);
    va_end(args);
    diag_fatal(w->module->context, loc, DIAG_UNSUPPORTED, "%s", text_string(w->arena, &text));
}

WasmType node_type(const Node *node)
{
    return node->is_varying ? WASM_V128 : (WasmType) "iiiiiiillffd"[node->scalar];
}

Value new_node(Lanes *w, const Node *model)
{
    if (++w->node_count > MOST_NODES)
        diag_fatal(w->module->context, w->loc, DIAG_LIMIT, "the shader is too large for WebAssembly output");
    Value node = arena_alloc_raw(w->arena, sizeof *node + model->arg_count * sizeof(Value));
    *node = *model;
    node->args = (Value *)(node + 1);
    for (uint32_t i = 0; i < node->arg_count; i++)
        node->args[i] = unaliased(model->args[i]);
    return node;
}

static bool is_equal(const void *item, const void *key)
{
    const Node *a = item, *b = key;
    bool equal = a->op == b->op && a->scalar == b->scalar && a->is_varying == b->is_varying &&
                 a->lane == b->lane && a->arg_count == b->arg_count &&
                 !memcmp(a->bits, b->bits, sizeof a->bits);
    for (uint32_t i = 0; equal && i < a->arg_count; i++)
        equal = a->args[i] == unaliased(b->args[i]);
    return equal;
}

static Value append(Lanes *w, Routine *routine, const Node *model)
{
    Value node = new_node(w, model);
    node->scope = routine->scope;
    node->index = routine->nodes.count;
    if (node->op != NODE_CONSTANT)
        vec_push(w->arena, &routine->nodes, node);
    return node;
}

Value add_node(Lanes *w, Node *model)
{
    if (!model->is_pure) {
        model->known = KNOWN_LATE;
        return append(w, w->routine, model);
    }
    uint32_t hash = hash_mix(hash_mix(model->op << 8 | model->lane, model->bits[0]), model->bits[1]);
    if (model->op != NODE_CONSTANT)
        model->known = MAX(model->known, KNOWN_AT_START);
    for (uint32_t i = 0; i < model->arg_count; i++) {
        hash = hash_pointer(hash, unaliased(model->args[i]));
        model->known = MAX(model->known, model->args[i]->known);
    }
    Routine *routine = model->known == KNOWN_LATE ? w->routine : w->start;
    Value earliest = table_find(&routine->numbered, hash, is_equal, model);
    if (earliest && !(earliest->link->scope && earliest->link->scope->is_closed))
        return earliest->link;
    Value node = append(w, routine, model);
    if (!earliest)
        table_add(w->arena, &routine->numbered, hash, earliest = node);
    return earliest->link = node;
}

/* Completes a model that has its instruction's operands in `args`. */
static Value add_instruction(Lanes *w, Node *model)
{
    const WasmForm *form = wasm_form(model->op);
    model->is_varying = form->result[0] == WASM_V128;
    for (const char *type = form->operands; *type; type++) {
        Value *arg = &model->args[model->arg_count++];
        if (*type == WASM_V128)
            *arg = half_of(w, *arg, 0);
    }
    return add_node(w, model);
}

/* The operand of a v128.not, or NULL. */
static Value negated(Value value)
{
    value = unaliased(value);
    return value->op == WASM_V128_NOT ? value->args[0] : NULL;
}

Value raw(Lanes *w, WasmOp op, Scalar result, Value a, Value b, Value c)
{
    if (op == WASM_V128_NOT && negated(a))
        return retyped(w, negated(a), result);
    if (op == WASM_V128_BITSELECT && negated(c))
        return raw(w, op, result, b, a, negated(c));
    if (op == WASM_V128_AND && (negated(a) || negated(b)))
        return raw(w, WASM_V128_ANDNOT, result, negated(b) ? a : b, negated(negated(b) ? b : a), NULL);
    Node model = {op, (uint8_t)result, a->is_varying, .is_pure = true, .args = (Value[]){a, b, c}};
    if (op != WASM_SELECT)
        return add_instruction(w, &model);
    model.arg_count = 3;
    return add_node(w, &model);
}

Value raw_lane(Lanes *w, WasmOp op, Scalar result, Value a, Value b, uint32_t lane)
{
    return add_instruction(
        w, &(Node){op, (uint8_t)result, .is_pure = true, .args = (Value[]){a, b}, .bits = {lane}});
}

Value shuffle_bytes(Lanes *w, Value a, Value b, const uint8_t bytes[16])
{
    Node model = {WASM_I8X16_SHUFFLE, a->scalar, .is_pure = true, .args = (Value[]){a, b}};
    memcpy(model.bytes, bytes, sizeof model.bytes);
    return add_instruction(w, &model);
}

static Value add_access(Lanes *w, WasmOp op, Scalar result, Value address, uint32_t offset, Value operand,
                        uint32_t lane, bool is_pure)
{
    if (address->known == KNOWN_NOW && address->bits[0] + offset <= UINT32_MAX) {
        offset += (uint32_t)address->bits[0];
        address = of_uint(w, 0);
    }
    return add_instruction(w, &(Node){op, (uint8_t)result, .lane = (uint8_t)lane, .is_pure = is_pure,
                                      .args = (Value[]){address, operand}, .bits = {offset}});
}

Value raw_load(Lanes *w, WasmOp op, Scalar result, Value address, uint32_t offset, bool is_fixed)
{
    return add_access(w, op, result, address, offset, NULL, 0, is_fixed);
}

Value raw_load_lane(Lanes *w, WasmOp op, Value address, uint32_t offset, Value vector, uint32_t lane,
                    bool is_fixed)
{
    return add_access(w, op, vector->scalar, address, offset, vector, lane, is_fixed);
}

void raw_store(Lanes *w, WasmOp op, Value address, uint32_t offset, Value value, uint32_t lane)
{
    add_access(w, op, SCALAR_BOOL, address, offset, value, lane, false);
}

Value load_state(Lanes *w, uint32_t address)
{
    Value zero = of_uint(w, 0);
    return add_node(w, &(Node){WASM_I32_LOAD, SCALAR_U32, false, KNOWN_LATE, .is_pure = true, .arg_count = 1,
                               .args = &zero, .bits = {address}});
}

static bool is_pair(Value value)
{
    return value->op == NODE_PAIR;
}

static Value leaf(Lanes *w, NodeOp op, Scalar scalar, bool is_varying)
{
    return new_node(w,
                    &(Node){op, (uint8_t)scalar, is_varying, KNOWN_LATE, .index = w->routine->nodes.count});
}

Slot new_slot(Lanes *w, Value first)
{
    Slot slot = leaf(w, NODE_SLOT, first->scalar, first->is_varying);
    if (is_pair(first))
        slot = from_halves(w, slot, leaf(w, NODE_SLOT, first->scalar, true));
    slot_set(w, slot, first);
    return slot;
}

Value slot_get(Lanes *w, Slot slot)
{
    if (is_pair(slot)) {
        Value low = slot_get(w, slot->args[0]);
        return from_halves(w, low, slot_get(w, slot->args[1]));
    }
    slot->is_closed = true;
    return add_node(w, &(Node){NODE_GET, slot->scalar, slot->is_varying, .arg_count = 1, .args = &slot});
}

void slot_set(Lanes *w, Slot slot, Value value)
{
    if (is_pair(slot)) {
        for (uint32_t i = 0; i < 2; i++)
            slot_set(w, slot->args[i], half_of(w, value, i));
        return;
    }
    slot->is_read_early |= slot->is_closed;
    if (slot->is_varying && !value->is_varying)
        value = half_of(w, value, 0);
    add_node(w, &(Node){NODE_SET, .arg_count = 2, .args = (Value[]){slot, value}});
}

Slot new_lanes_slot(Lanes *w, Scalar scalar)
{
    return new_slot(w, spread(w, of_bits(w, scalar, 0)));
}

void new_slots(Lanes *w, Slot *slots, const Value *first, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        slots[i] = new_slot(w, first[i]);
}

void get_slots(Lanes *w, const Slot *slots, Value *out, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        out[i] = slot_get(w, slots[i]);
}

void set_slots(Lanes *w, const Slot *slots, const Value *values, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        slot_set(w, slots[i], values[i]);
}

Label begin_block(Lanes *w)
{
    return w->routine->scope = add_node(w, &(Node){WASM_BLOCK});
}

Label begin_loop(Lanes *w)
{
    w->routine->loop_depth++;
    return w->routine->scope = add_node(w, &(Node){WASM_LOOP});
}

Label begin_when(Lanes *w, Value condition)
{
    Label label = begin_block(w);
    jump_if(w, label, is_false(w, condition));
    return label;
}

void end_scope(Lanes *w, Label label)
{
    Routine *routine = w->routine;
    assert(routine->scope == label);
    Value last = vec_last(&routine->nodes);
    if (last->op == WASM_BR && last->target == label && label->op == WASM_BLOCK)
        routine->nodes.count--;
    label->last = add_node(w, &(Node){WASM_END, .target = label})->index;
    label->is_closed = true;
    routine->scope = label->scope;
    routine->loop_depth -= label->op == WASM_LOOP;
}

void jump(Lanes *w, Label label)
{
    add_node(w, &(Node){WASM_BR, .target = label});
}

void end_with_jump(Lanes *w, Label label, Label target)
{
    jump(w, target);
    end_scope(w, label);
}

void jump_if(Lanes *w, Label label, Value condition)
{
    if (condition->known != KNOWN_NOW)
        add_node(w, &(Node){WASM_BR_IF, .arg_count = 1, .args = &condition, .target = label});
    else if (condition->bits[0])
        jump(w, label);
}

void jump_table(Lanes *w, Value index, const Label *labels, uint32_t count)
{
    add_node(w, &(Node){WASM_BR_TABLE, .arg_count = 1, .args = &index, .step = count,
                        .targets = arena_copy(w->arena, labels, count * sizeof(Label))});
}

void add_yield(Lanes *w)
{
    if (!w->routine->yields)
        w->routine->resume_at = allocate_private(w, 4);
    w->routine->yields = true;
    for (Label scope = add_node(w, &(Node){NODE_YIELD})->scope; scope && !scope->is_flat;
         scope = scope->scope)
        scope->is_flat = true;
}

Routine *begin_routine(Lanes *w, const char *name)
{
    Routine *routine = NEW(w->arena, Routine);
    *routine = (Routine){w->routine, name};
    w->routine = routine;
    w->start = w->start ? w->start : routine;
    routine->mask = every_lane(w);
    routine->frame = of_uint(w, 0);
    return routine;
}

static Value add_one_param(Lanes *w, Scalar scalar, bool is_varying)
{
    Value param = leaf(w, NODE_PARAM, scalar, is_varying);
    param->home = w->routine->params.count;
    vec_push(w->arena, &w->routine->params, (char)node_type(param));
    return param;
}

Value add_param(Lanes *w, Scalar scalar, bool is_varying)
{
    Value param = add_one_param(w, scalar, is_varying);
    return is_varying && is_wide(scalar) ? from_halves(w, param, add_one_param(w, scalar, true)) : param;
}

/* Pairs become their halves. */
static Values as_operands(Lanes *w, const Value *values, uint32_t count)
{
    Values operands = {0};
    for (uint32_t i = 0; i < count; i++) {
        bool has_halves = values[i]->is_varying && is_wide(values[i]->scalar);
        for (uint32_t half = 0; half <= has_halves; half++) {
            Value operand = has_halves ? half_of(w, values[i], half) : values[i];
            vec_push(w->arena, &operands, operand);
        }
    }
    return operands;
}

void end_routine(Lanes *w, const Value *results, uint32_t count)
{
    Routine *routine = w->routine;
    Values operands = as_operands(w, results, count);
    add_node(w, &(Node){WASM_RETURN, .arg_count = operands.count, .args = operands.items});
    routine->results = count ? arena_copy(w->arena, results, count * sizeof(Value)) : NULL;
    routine->result_count = count;
    emit_routine(w, routine);
    w->routine = routine->outer;
}

static Value call_result(Lanes *w, Value call, Value like, uint32_t index)
{
    return add_node(w, &(Node){NODE_RESULT, like->scalar, like->is_varying, .is_pure = call->is_pure,
                               .arg_count = 1, .args = &call, .bits = {index}});
}

void call_routine(Lanes *w, Routine *callee, bool is_pure, const Value *args, uint32_t count, Value *results)
{
    Values operands = as_operands(w, args, count);
    Node model = {WASM_CALL, .is_pure = is_pure, .arg_count = operands.count, .args = operands.items};
    model.callee = callee;
    Value call = add_node(w, &model);
    for (uint32_t i = 0, index = 0; i < callee->result_count; i++) {
        Value like = callee->results[i];
        results[i] = call_result(w, call, like, index++);
        if (like->is_varying && is_wide(like->scalar))
            results[i] = from_halves(w, results[i], call_result(w, call, like, index++));
    }
}

typedef struct HelperCopy {
    Helper *helper;
    uint32_t key, arg_count;
    const Value *args;
    Routine *routine;
} HelperCopy;

static bool is_same_copy(const void *item, const void *key)
{
    const HelperCopy *a = item, *b = key;
    bool same = a->helper == b->helper && a->key == b->key && a->arg_count == b->arg_count;
    for (uint32_t i = 0; same && i < a->arg_count; i++)
        same = a->args[i]->scalar == b->args[i]->scalar && a->args[i]->is_varying == b->args[i]->is_varying;
    return same;
}

void call_helper(Lanes *w, Helper *helper, uint32_t key, bool is_pure, const Value *args, uint32_t arg_count,
                 Value *results, uint32_t result_count)
{
    HelperCopy wanted = {helper, key, arg_count, args};
    uint32_t hash = hash_mix(arg_count, key);
    HelperCopy *copy = table_find(&w->helpers, hash, is_same_copy, &wanted);
    if (!copy) {
        Value *params = NEW_ARRAY(w->arena, Value, arg_count + result_count);
        wanted.args = params;
        wanted.routine = begin_routine(w, "helper");
        for (uint32_t i = 0; i < arg_count; i++)
            params[i] = add_param(w, args[i]->scalar, args[i]->is_varying);
        helper(w, key, params, params + arg_count);
        end_routine(w, params + arg_count, result_count);
        table_add(w->arena, &w->helpers, hash, copy = arena_copy(w->arena, &wanted, sizeof wanted));
    }
    call_routine(w, copy->routine, is_pure, args, arg_count, results);
}

Value active_lanes(Lanes *w)
{
    return w->routine->mask;
}
