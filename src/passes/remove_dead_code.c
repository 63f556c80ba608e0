/* Removes what nothing with an effect depends on: instructions, regions, results, loop parameters, locals
 * that are only written, and single components of vectors. Everything starts dead and is marked from the
 * effects back, so values that only feed each other round a loop go too. A loop without effects is taken to
 * end; reading coherent or volatile memory counts as one. */
#include "passes/passes.h"

enum { WHOLE = 15 };

/* An instruction's `number` is its node. Node 0 is the function. */
typedef struct Node {
    Inst *inst;
    uint32_t parent; /* The region that it is in, or that it is a result or parameter of. */
    union {
        uint32_t index; /* Of a result or parameter. */
        uint32_t first; /* A region's branches, or a local's stores, linked by `next`. */
    };
    uint32_t next;
    uint8_t live; /* A bit for each component that is needed. */
} Node;

typedef struct Sweeper {
    Module *module;
    VEC(Node) nodes;
    VEC(uint32_t) work;
    bool has_effects, changed;
} Sweeper;

static Node *node_of(const Sweeper *s, const Inst *inst)
{
    return &s->nodes.items[inst->op == OP_CONSTANT || inst->op == OP_GLOBAL ? 0 : inst->number];
}

static void mark(Sweeper *s, Node *node, uint32_t components)
{
    if (!(components & ~node->live))
        return;
    node->live |= (uint8_t)components;
    vec_push(s->module->arena, &s->work, (uint32_t)(node - s->nodes.items));
}

static void add_node(Sweeper *s, Inst *inst, uint32_t parent, uint32_t index)
{
    inst->number = s->nodes.count;
    vec_push(s->module->arena, &s->nodes, (Node){inst, parent, {index}});
}

static void attach(Sweeper *s, const Inst *inst, const Inst *owner)
{
    node_of(s, inst)->next = node_of(s, owner)->first;
    node_of(s, owner)->first = inst->number;
}

/* A loop that only loads from it may be waiting for another invocation. */
static bool is_watched(const Inst *place)
{
    return ir_place_flags(place) & (IS_VOLATILE | IS_COHERENT);
}

/* A function's `data` is set if a call of it has effects. */
static bool has_effect(const Inst *inst)
{
    if (inst->op == OP_CALL)
        return inst->callee->data;
    if (inst->op == OP_LOAD)
        return ir_storage(inst->args[0]) >= STORAGE_BUFFER && is_watched(inst->args[0]);
    if (inst->op == OP_IMAGE_READ)
        return inst->args[0]->op == OP_LOAD && is_watched(inst->args[0]->args[0]);
    return op_is(inst->op, OP_WRITES);
}

static void add_body(Sweeper *s, Body *body, uint32_t parent)
{
    ir_each (inst, body) {
        add_node(s, inst, parent, 0);
        if (inst->op == OP_BR || inst->op == OP_REPEAT) {
            attach(s, inst, inst->target);
        } else if (inst->op == OP_STORE && ir_root(inst->args[0])->op == OP_LOCAL) {
            attach(s, inst, ir_root(inst->args[0]));
        } else if (op_is(inst->op, OP_REGION)) {
            vec_each (i, &inst->region->params)
                add_node(s, inst->region->params.items[i], inst->number, i);
            vec_each (i, &inst->region->results)
                add_node(s, inst->region->results.items[i], inst->number, i);
            ir_each_arm (arm, inst)
                add_body(s, arm, inst->number);
        } else if (inst->op == OP_RETURN || has_effect(inst)) {
            s->has_effects |= inst->op != OP_RETURN;
            mark(s, node_of(s, inst), WHOLE);
        }
    }
}

/* The components of operand `index` that these components of the result need. */
static uint32_t needed_of(const Inst *inst, uint32_t index, uint32_t live)
{
    const Type *operand = inst->args[index]->type;
    uint32_t needed = 0;
    if (inst->op == OP_EXTRACT && operand->kind == TYPE_VECTOR)
        return 1u << inst->immediate;
    if (inst->type->kind != TYPE_VECTOR)
        return WHOLE;
    switch (inst->op) {
    case OP_SHUFFLE:
        for (uint32_t i = 0; i < inst->type->rows; i++)
            needed |= (live >> i & 1) << shuffle_lane(inst->immediate, i);
        return needed >> 4 * index & WHOLE;
    case OP_INSERT:
        return index ? (live >> inst->immediate & 1) * WHOLE
                     : live & ~(1u << inst->immediate) & ((1u << operand->rows) - 1);
    case OP_CONSTRUCT:
        for (uint32_t i = 0; i < index; i++)
            live >>= inst->args[i]->type->rows;
        needed = live & ((1u << operand->rows) - 1);
        return needed && operand->kind == TYPE_SCALAR ? WHOLE : needed;
    case OP_DIV:
    case OP_MOD:
        /* Zero in place of a dead integer would be undefined behaviour. */
        return type_is_of(operand, SCALARS_FLOAT) ? live : WHOLE;
    default: {
        bool is_by_component =
            op_info[inst->op].shape != SHAPE_OTHER || inst->op == OP_SCALE || inst->op == OP_SELECT;
        return is_by_component && operand->kind == TYPE_VECTOR ? live : WHOLE;
    }
    }
}

static void mark_sources(Sweeper *s, const Node *node)
{
    const Inst *inst = node->inst;
    const Node *parent = &s->nodes.items[node->parent];
    mark(s, &s->nodes.items[node->parent], WHOLE);
    if (inst->op == OP_RESULT || inst->op == OP_PARAM) {
        Op carrier = inst->op == OP_RESULT ? OP_BR : OP_REPEAT;
        for (uint32_t i = parent->first; i; i = s->nodes.items[i].next)
            if (s->nodes.items[i].inst->op == carrier)
                mark(s, node_of(s, s->nodes.items[i].inst->args[node->index]), node->live);
        if (inst->op == OP_PARAM)
            mark(s, node_of(s, parent->inst->args[node->index]), node->live);
        return;
    }
    for (uint32_t i = node->first; i; i = s->nodes.items[i].next)
        mark(s, &s->nodes.items[i], WHOLE);
    bool only_carries = inst->op == OP_BR || inst->op == OP_REPEAT || inst->op == OP_LOOP;
    for (uint32_t i = 0; !only_carries && i < inst->arg_count; i++)
        mark(s, node_of(s, inst->args[i]), needed_of(inst, i, node->live));
}

/* Keeps the operands that go to live results or parameters. */
static void drop_carried(Sweeper *s, Inst *inst, const InstList *receivers)
{
    uint32_t kept = 0;
    vec_each (i, receivers)
        if (node_of(s, receivers->items[i])->live)
            inst->args[kept++] = inst->args[i];
    inst->arg_count = kept;
}

static void drop_leaves(Sweeper *s, InstList *leaves)
{
    uint32_t kept = 0;
    vec_each (i, leaves)
        if (node_of(s, leaves->items[i])->live)
            leaves->items[kept++] = leaves->items[i];
    s->changed |= kept < leaves->count;
    leaves->count = kept;
}

/* The operand that is as good as this vector in the components that are needed, or NULL. */
static Inst *passed_through(const Inst *inst, uint32_t live)
{
    if (inst->op == OP_INSERT && inst->type->kind == TYPE_VECTOR)
        return live >> inst->immediate & 1 ? NULL : inst->args[0];
    for (uint32_t side = 0; inst->op == OP_SHUFFLE && side < 2; side++) {
        bool is_same = inst->args[side]->type == inst->type;
        for (uint32_t i = 0; i < inst->type->rows; i++)
            is_same &= !(live >> i & 1) || shuffle_lane(inst->immediate, i) == side * 4 + i;
        if (is_same)
            return inst->args[side];
    }
    return NULL;
}

static void replace_dead_operands(Sweeper *s, Inst *inst)
{
    for (uint32_t i = 0; i < inst->arg_count; i++) {
        if (node_of(s, inst->args[i])->live) {
            inst->args[i] = ir_resolve(inst->args[i]);
            continue;
        }
        inst->args[i] = ir_zero(s->module, inst->args[i]->type);
        s->changed = true;
    }
}

static void sweep(Sweeper *s, Body *body)
{
    ir_each_taken (inst, body) {
        uint32_t live = node_of(s, inst)->live;
        if (!live && inst->op != OP_UNREACHABLE) {
            s->changed = true;
            continue;
        }
        if (inst->op == OP_BR)
            drop_carried(s, inst, &inst->target->region->results);
        else if (inst->op == OP_REPEAT || inst->op == OP_LOOP)
            drop_carried(s, inst, &(inst->op == OP_LOOP ? inst : inst->target)->region->params);
        replace_dead_operands(s, inst);
        inst->replacement = passed_through(inst, live);
        if (inst->replacement) {
            s->changed = true;
            continue;
        }
        ir_append(body, inst);
        if (op_is(inst->op, OP_REGION)) {
            ir_each_arm (arm, inst)
                sweep(s, arm);
            drop_leaves(s, &inst->region->params);
            drop_leaves(s, &inst->region->results);
        }
    }
}

bool pass_remove_dead_code(Module *module, Job *job)
{
    (void)job;
    Sweeper s = {module};
    vec_each (i, &module->functions) {
        Function *function = module->functions.items[i];
        s.nodes.count = 0;
        s.has_effects = false;
        vec_push(module->arena, &s.nodes, (Node){.live = WHOLE});
        vec_each (j, &function->params)
            function->params.items[j]->number = 0;
        add_body(&s, &function->body, 0);
        while (s.work.count)
            mark_sources(&s, &s.nodes.items[vec_pop(&s.work)]);
        sweep(&s, &function->body);
        function->data = s.has_effects ? function : NULL;
    }
    return s.changed;
}
