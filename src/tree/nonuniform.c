/* Follows nonuniform values through variables and calls to the resources that they pick.
 *
 * GL_EXT_nonuniform_qualifier does not ask for this: `int i = nonuniformEXT(j);` says nothing of `i`. But
 * shaders are written that way, and work where an optimizer has removed the variable and the driver looks at
 * the index. A variable or a parameter is taken as a whole and at all times, which may mark more than is
 * needed. Runs on the IR as it is lowered, where `data` is still unset. */
#include "tree/lower.h"

/* A value, a variable, or the result of a function. */
typedef struct Node {
    VEC(struct Node *) feeds;
    bool is_nonuniform;
} Node;

typedef struct Flow {
    Arena *arena;
    Function *function;
    InstList accesses;
} Flow;

static Node *node_in(Flow *flow, void **data)
{
    if (!*data)
        *data = NEW(flow->arena, Node);
    return *data;
}

static void add_edge(Flow *flow, void **from, void **to)
{
    Node *source = node_in(flow, from), *target = node_in(flow, to);
    vec_push(flow->arena, &source->feeds, target);
}

static void add_call_edges(Flow *flow, Inst *call)
{
    for (uint32_t i = 0; i < call->arg_count; i++) {
        Inst *param = call->callee->params.items[i], *arg = call->args[i];
        add_edge(flow, &arg->data, &param->data);
        if (arg->op == OP_LOCAL)
            add_edge(flow, &param->data, &arg->data);
    }
    add_edge(flow, &call->callee->data, &call->data);
}

static bool is_bound(Storage storage)
{
    return storage == STORAGE_RESOURCE || storage == STORAGE_UNIFORM || storage == STORAGE_BUFFER;
}

static void add_edges(void *user, Inst *inst)
{
    Flow *flow = user;
    if (inst->op == OP_CALL) {
        add_call_edges(flow, inst);
        return;
    }
    if (inst->op == OP_STORE) {
        Storage storage = ir_storage(inst->args[0]);
        if (storage == STORAGE_LOCAL || storage == STORAGE_PRIVATE)
            add_edge(flow, &inst->args[1]->data, &ir_root(inst->args[0])->data);
        return;
    }
    /* These are how a shader makes an index uniform again. */
    if (inst->op == OP_BROADCAST || inst->op == OP_BROADCAST_FIRST)
        return;
    if (inst->op == OP_RESOURCE ||
        (inst->op == OP_ACCESS && inst->args[0]->type->kind == TYPE_ARRAY && is_bound(ir_storage(inst))))
        vec_push(flow->arena, &flow->accesses, inst);
    for (uint32_t i = 0; i < inst->arg_count; i++)
        add_edge(flow, &inst->args[i]->data,
                 inst->op == OP_RETURN ? &flow->function->data
                 : inst->op == OP_BR   ? &inst->target->region->results.items[i]->data
                                       : &inst->data);
}

void spread_nonuniform(Module *module, const InstList *sources)
{
    Flow flow = {module->arena};
    vec_each (i, &module->functions) {
        flow.function = module->functions.items[i];
        ir_visit(&flow.function->body, add_edges, &flow);
    }

    VEC(Node *) reached = {0};
    vec_each (i, sources)
        if (sources->items[i]->op != OP_CONSTANT)
            vec_push(flow.arena, &reached, node_in(&flow, &sources->items[i]->data));
    while (reached.count) {
        Node *node = vec_pop(&reached);
        for (uint32_t i = 0; !node->is_nonuniform && i < node->feeds.count; i++)
            vec_push(flow.arena, &reached, node->feeds.items[i]);
        node->is_nonuniform = true;
    }

    vec_each (i, &flow.accesses) {
        Inst *access = flow.accesses.items[i];
        if (node_in(&flow, &access->args[1]->data)->is_nonuniform)
            access->flags |= INST_NONUNIFORM;
    }
}
