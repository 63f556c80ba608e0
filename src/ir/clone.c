#include "ir/clone.h"

static void clone_leaves(Module *module, InstList *copies, const InstList *originals)
{
    vec_each (i, originals) {
        Inst *original = originals->items[i], *copy = arena_copy(module->arena, original, sizeof *original);
        original->copy = copy;
        vec_push(module->arena, copies, copy);
    }
}

static void clone_region(Cloner *cloner, const Region *original, Inst *copy)
{
    Module *module = cloner->builder.module;
    Region *region = copy->region = NEW(module->arena, Region);
    region->arms = NEW_ARRAY(module->arena, Body, original->arm_count);
    region->arm_count = original->arm_count;
    region->hint = original->hint;
    vec_each (i, &original->cases)
        vec_push(module->arena, &region->cases, original->cases.items[i]);
    clone_leaves(module, &region->params, &original->params);
    clone_leaves(module, &region->results, &original->results);

    Body *outer = cloner->builder.body;
    cloner->depth++;
    for (uint32_t i = 0; i < region->arm_count; i++) {
        cloner->builder.body = &region->arms[i];
        ir_clone(cloner, &original->arms[i]);
    }
    cloner->depth--;
    cloner->builder.body = outer;
}

void ir_clone(Cloner *cloner, const Body *body)
{
    Builder *builder = &cloner->builder;
    ir_each (original, body) {
        Inst *copy = ir_new(builder->module, original->op, original->type, original->arg_count);
        Inst **args = copy->args;
        *copy = *original;
        copy->args = args;
        for (uint32_t i = 0; i < copy->arg_count; i++)
            args[i] = ir_copy_of(original->args[i]);
        original->copy = copy;
        builder->loc = copy->loc;
        builder->flags = copy->flags;

        if (copy->op == OP_ACCESS && args[0]->op == OP_ACCESS) {
            original->copy = ir_access(builder, args[0], args + 1, copy->arg_count - 1);
            continue;
        }
        bool is_offered = copy->op == OP_CALL || copy->op == OP_RETURN || copy->op == OP_REPEAT;
        if (is_offered && cloner->intercept(cloner, original, copy))
            continue;
        if (copy->op == OP_BR || copy->op == OP_REPEAT)
            copy->target = original->target->copy;
        ir_append(builder->body, copy);
        if (op_is(copy->op, OP_REGION))
            clone_region(cloner, original->region, copy);
    }
}

static void count(void *size, Inst *inst)
{
    *(uint32_t *)size += inst->op != OP_LOCAL && !op_is(inst->op, OP_ENDS);
}

uint32_t ir_size(Body *body)
{
    uint32_t size = 0;
    ir_visit(body, count, &size);
    return size;
}
