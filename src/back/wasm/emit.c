/* Writes a routine as a wasm function. A backward pass drops the nodes that nothing uses, moves a pure one
 * with a single use to that use, and finds where each of the others is last needed, so that they can share
 * locals.
 *
 * A routine that yields is cut into pieces, at each yield and at the labels of the scopes around one. Those
 * "flat" scopes give way to a table of jumps, and what lives from one piece to another is kept in the frame.
 */
#include "back/wasm/graph.h"

enum {
    DEEPEST_EXPRESSION = 24,
    /* V8 allows a function 50,000 locals, this many bytes, and tables of about this many labels. */
    MOST_LOCALS = 20000,
    MOST_BYTES = 7654321,
    MOST_PIECES = 65000,
};

static const char value_types[] = {WASM_I32, WASM_I64, WASM_F32, WASM_F64, WASM_V128};

typedef struct Emitter {
    Lanes *w;
    Routine *routine;
    WasmBuilder *b;
    VEC(uint32_t) free_locals[COUNT_OF(value_types)];
    uint32_t local_count;
    Value *expiring;     /* By position: a list of what is last needed there. */
    uint32_t *piece_at;  /* By position, if it yields. */
    uint32_t next_piece; /* A local. */
    uint32_t piece_count;
} Emitter;

static uint32_t type_index(const Node *node)
{
    return (uint32_t)((const char *)memchr(value_types, node_type(node), sizeof value_types) - value_types);
}

static uint32_t size_of(const Node *node)
{
    return node->is_varying ? VECTOR_SIZE : is_wide(node->scalar) ? 8 : 4;
}

static WasmOp store_of(const Node *node)
{
    return node->is_varying ? WASM_V128_STORE : WASM_I32_STORE + type_index(node);
}

/* V8 computes a value as late as it can, even inside a loop that it was made before. A store pins it. */
static bool may_sink(const Node *node)
{
    return node->op < WASM_OP_LIMIT && node->op != WASM_CALL &&
           wasm_form(node->op)->immediates[0] != IMM_ACCESS;
}

static bool is_control(const Node *node)
{
    return node->op <= WASM_RETURN || node->op == NODE_YIELD;
}

static bool is_needed(const Node *node)
{
    if (node->op == NODE_SET)
        return node->args[0]->use_count || node->args[0]->is_read_early;
    bool gives_value = node->op >= WASM_OP_LIMIT ? node->op != NODE_YIELD : wasm_form(node->op)->result[0];
    return node->use_count || node->is_stored || !(node->is_pure || gives_value);
}

static void note_use(Emitter *e, const Values *loops, const Node *user, Value arg)
{
    if (arg->op == NODE_CONSTANT || arg->op == NODE_PARAM)
        return;
    if (arg->known == KNOWN_AT_START && e->routine != e->w->start) {
        if (!arg->is_stored)
            arg->home = allocate_static(e->w, size_of(arg));
        arg->is_stored = true;
        return;
    }
    uint32_t last = user->at, i = 0;
    while (i < loops->count && loops->items[i]->index < arg->index)
        i++;
    arg->last = MAX(arg->last, i < loops->count ? loops->items[i]->last : last);
    arg->is_pinned |= i < loops->count && may_sink(arg);
    arg->depth = (uint8_t)(user->depth + 1);
    arg->use_count++;
}

static void plan(Emitter *e)
{
    const Values *nodes = &e->routine->nodes;
    Values loops = {0};
    for (uint32_t i = nodes->count, run_end = i; i--;) {
        Value node = nodes->items[i];
        if (!is_needed(node))
            continue;
        if (node->op == WASM_END && node->target->op == WASM_LOOP)
            vec_push(e->w->arena, &loops, node->target);
        loops.count -= node->op == WASM_LOOP;
        run_end = is_control(node) ? i : run_end;
        node->is_inline = node->is_pure && node->use_count == 1 && !node->is_stored &&
                          node->last <= run_end && node->depth < DEEPEST_EXPRESSION &&
                          node->op != WASM_CALL && node->op != NODE_RESULT;
        node->at = node->is_inline ? node->last : i;
        node->depth = node->is_inline ? node->depth : 0;
        for (uint32_t j = 0; j < node->arg_count; j++)
            note_use(e, &loops, node, node->args[j]);
    }
}

static bool begins_piece(const Node *node)
{
    return node->op == NODE_YIELD || (node->op == WASM_LOOP && node->is_flat) ||
           (node->op == WASM_END && node->target->op == WASM_BLOCK && node->target->is_flat);
}

static void find_home(Emitter *e, Value node)
{
    if (node->is_stored)
        return;
    uint32_t type = type_index(node);
    bool has_local = e->free_locals[type].count;
    if ((e->piece_at && e->piece_at[node->index] != e->piece_at[node->last]) ||
        (!has_local && e->local_count == MOST_LOCALS)) {
        node->is_stored = true;
        node->home = (e->piece_at ? allocate_private : allocate_static)(e->w, size_of(node));
        return;
    }
    e->local_count += !has_local;
    node->home = has_local ? vec_pop(&e->free_locals[type]) : wasm_local(e->b, node_type(node));
    node->link = e->expiring[node->last];
    e->expiring[node->last] = node;
}

static void release_locals(Emitter *e, uint32_t position)
{
    for (Value node = e->expiring[position]; node; node = node->link)
        vec_push(e->w->arena, &e->free_locals[type_index(node)], node->home);
    e->expiring[position] = NULL;
}

static void push_value(Emitter *e, Value node);

static void push_base(Emitter *e, const Node *stored)
{
    if (e->piece_at && stored->known == KNOWN_LATE)
        push_value(e, e->routine->frame);
    else
        wasm_const(e->b, WASM_I32, 0);
}

static void push_constant(Emitter *e, Value node)
{
    uint64_t low = node->bits[0];
    if (!node->is_varying) {
        wasm_const(e->b, node_type(node), low);
        return;
    }
    uint8_t bytes[VECTOR_SIZE];
    for (uint32_t i = 0; i < VECTOR_SIZE; i++)
        bytes[i] = (uint8_t)(node->bits[i / 8] >> i % 8 * 8);
    /* Any other takes V8 several instructions to build at each use. A global that cannot change is one load,
     * which unlike a load from memory may be shared, and moved to where it is needed. */
    if (low == node->bits[1] && (low == 0 || low == UINT64_MAX)) {
        wasm_vector(e->b, WASM_V128_CONST, bytes);
        return;
    }
    if (!node->home)
        node->home = wasm_add_vector(e->w->wasm, bytes)->index + 1;
    wasm_op_with(e->b, WASM_GLOBAL_GET, node->home - 1);
}

static void push_args(Emitter *e, const Node *node)
{
    for (uint32_t i = 0; i < node->arg_count; i++)
        push_value(e, node->args[i]);
}

static void put_instruction(Emitter *e, const Node *node)
{
    push_args(e, node);
    if (node->op == WASM_I8X16_SHUFFLE)
        wasm_vector(e->b, node->op, node->bytes);
    else if (node->op != NODE_GET)
        wasm_access_lane(e->b, node->op, (uint32_t)node->bits[0], node->lane);
}

static void push_value(Emitter *e, Value node)
{
    if (node->op == NODE_CONSTANT) {
        push_constant(e, node);
    } else if (node->is_stored) {
        push_base(e, node);
        wasm_op_with(e->b, node->is_varying ? WASM_V128_LOAD : WASM_I32_LOAD + type_index(node), node->home);
    } else if (node->is_inline) {
        put_instruction(e, node);
    } else {
        wasm_op_with(e->b, WASM_LOCAL_GET, node->home);
    }
}

/* Takes its value from the stack. */
static void pop_into(Emitter *e, Value node)
{
    if (!node->is_stored) {
        wasm_op_with(e->b, WASM_LOCAL_SET, node->home);
        return;
    }
    uint32_t type = type_index(node);
    if (!e->free_locals[type].count) {
        uint32_t local = wasm_local(e->b, node_type(node));
        vec_push(e->w->arena, &e->free_locals[type], local);
    }
    wasm_op_with(e->b, WASM_LOCAL_SET, vec_last(&e->free_locals[type]));
    push_base(e, node);
    wasm_op_with(e->b, WASM_LOCAL_GET, vec_last(&e->free_locals[type]));
    wasm_op_with(e->b, store_of(node), node->home);
}

static void define(Emitter *e, Value node)
{
    find_home(e, node);
    pop_into(e, node);
}

static void put_call(Emitter *e, const Node *call)
{
    const WasmItem *callee = call->callee->item;
    push_args(e, call);
    release_locals(e, call->index);
    wasm_op_with(e->b, WASM_CALL, callee->index);
    for (uint32_t i = callee->signature->result_count; i; i--) {
        Value result = e->routine->nodes.items[call->index + i];
        if (is_needed(result))
            define(e, result);
        else
            wasm_op(e->b, WASM_DROP);
    }
}

enum { DISPATCH_LABEL = 1 };

static WasmLabel label_of(Emitter *e, const Node *scope)
{
    if (!scope->is_flat)
        return scope->home;
    if (scope->op == WASM_BLOCK)
        return DISPATCH_LABEL + e->piece_count - e->piece_at[scope->last];
    wasm_const(e->b, WASM_I32, e->piece_at[scope->index]);
    wasm_op_with(e->b, WASM_LOCAL_SET, e->next_piece);
    return DISPATCH_LABEL;
}

static void put_resume(Emitter *e, uint32_t piece)
{
    push_value(e, e->routine->frame);
    wasm_const(e->b, WASM_I32, piece);
    wasm_op_with(e->b, WASM_I32_STORE, e->routine->resume_at);
}

static void put_yield(Emitter *e, const Node *yield)
{
    put_resume(e, e->piece_at[yield->index]);
    for (const char *type = e->routine->item->signature->results; *type; type++) {
        if (*type == WASM_V128)
            wasm_vector(e->b, WASM_V128_CONST, (uint8_t[VECTOR_SIZE]){0});
        else
            wasm_const(e->b, (WasmType)*type, 0);
    }
    wasm_op(e->b, WASM_RETURN);
}

static void put_control(Emitter *e, Value node)
{
    if (node->op == WASM_RETURN && e->piece_at) {
        wasm_op(e->b, WASM_END);
        put_resume(e, 0);
    }
    push_args(e, node);
    if (node->op == NODE_YIELD)
        put_yield(e, node);
    if (begins_piece(node) || (node->op == WASM_END && !node->target->is_flat)) {
        wasm_op(e->b, WASM_END);
    } else if ((node->op == WASM_BLOCK || node->op == WASM_LOOP) && !node->is_flat) {
        node->home = wasm_open(e->b, node->op);
    } else if (node->op == WASM_BR || node->op == WASM_BR_IF) {
        wasm_branch(e->b, node->op, label_of(e, node->target));
    } else if (node->op == WASM_BR_TABLE) {
        WasmLabel *labels = NEW_ARRAY(e->w->arena, WasmLabel, node->step);
        for (uint32_t i = 0; i < node->step; i++)
            labels[i] = label_of(e, node->targets[i]);
        wasm_branch_table(e->b, labels, node->step);
    }
}

static void put_node(Emitter *e, Value node)
{
    if (is_control(node)) {
        put_control(e, node);
    } else if (node->op == WASM_CALL) {
        put_call(e, node);
    } else if (node->op == NODE_SET) {
        Slot slot = node->args[0];
        push_value(e, node->args[1]);
        if (!slot->at++)
            find_home(e, slot);
        pop_into(e, slot);
    } else if (node->op != NODE_RESULT) {
        put_instruction(e, node);
        release_locals(e, node->index);
        if (node->use_count || node->is_stored)
            define(e, node);
        if (node->is_pinned && !node->is_stored) {
            wasm_const(e->b, WASM_I32, 0);
            push_value(e, node);
            wasm_op_with(e->b, store_of(node), SINK_ADDRESS);
        }
    }
}

static void put_dispatch(Emitter *e)
{
    const Values *nodes = &e->routine->nodes;
    e->piece_at = NEW_ARRAY(e->w->arena, uint32_t, nodes->count);
    vec_each (i, nodes)
        e->piece_at[i] = e->piece_count += begins_piece(nodes->items[i]);
    if (++e->piece_count > MOST_PIECES)
        diag_fatal(e->w->module->context, e->w->loc, DIAG_LIMIT, "'%s' has too many barriers for WebAssembly",
                   e->routine->name);
    e->next_piece = wasm_local(e->b, WASM_I32);
    push_value(e, e->routine->frame);
    wasm_op_with(e->b, WASM_I32_LOAD, e->routine->resume_at);
    wasm_op_with(e->b, WASM_LOCAL_SET, e->next_piece);
    wasm_open(e->b, WASM_LOOP);
    WasmLabel *labels = NEW_ARRAY(e->w->arena, WasmLabel, e->piece_count);
    for (uint32_t i = e->piece_count; i--;)
        labels[i] = wasm_open(e->b, WASM_BLOCK);
    wasm_op_with(e->b, WASM_LOCAL_GET, e->next_piece);
    wasm_branch_table(e->b, labels, e->piece_count);
    wasm_op(e->b, WASM_END);
}

void emit_routine(Lanes *w, Routine *routine)
{
    const Node *end = vec_last(&routine->nodes);
    Text results = {0};
    for (uint32_t i = 0; i < end->arg_count; i++)
        vec_push(w->arena, &results, (char)node_type(end->args[i]));
    if (routine->params.count > WASM_MOST_VALUES)
        diag_fatal(w->module->context, w->loc, DIAG_LIMIT, "'%s' has too many parameters for WebAssembly",
                   routine->name);
    if (!routine->item)
        routine->item = wasm_add_function(w->wasm, routine->name, text_string(w->arena, &routine->params),
                                          text_string(w->arena, &results));
    Emitter e = {w, routine, wasm_begin(w->wasm, routine->item)};
    e.expiring = NEW_ARRAY(w->arena, Value, routine->nodes.count);
    plan(&e);
    if (routine->yields)
        put_dispatch(&e);
    vec_each (i, &routine->nodes) {
        Value node = routine->nodes.items[i];
        if (is_needed(node) && !node->is_inline)
            put_node(&e, node);
        release_locals(&e, i);
    }
    if (wasm_finish(e.b).size > MOST_BYTES - 2 * MOST_LOCALS)
        diag_fatal(w->module->context, w->loc, DIAG_LIMIT, "'%s' is too large for a WebAssembly function",
                   routine->name);
    arena_release(w->arena, e.expiring, routine->nodes.count * sizeof(Value));
    vec_release(w->arena, &routine->nodes);
}
