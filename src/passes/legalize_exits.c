/* Rewrites the branches that SPIR-V cannot take: those that leave a loop on the way to their target, and
 * those that leave a switch or a block on the way to another. Such a branch sets a flag, puts its values in
 * locals and leaves only the innermost obstacle; a test of the flag after that goes on from there. The flag
 * is only true on the way out, so it is cleared once, before the target. */
#include "ir/loop_shape.h"
#include "passes/passes.h"

typedef struct Frame {
    Inst *region;
    struct Frame *outer;
    Inst *continue_block;        /* Of a loop. */
    Inst *flag, **values;        /* The locals of long exits to this region. */
    VEC(struct Frame *) passing; /* The targets of the long exits that stop over here. */
} Frame;

typedef struct Legalizer {
    Module *module;
    bool changed;
} Legalizer;

static bool is_continue_block(const Frame *frame)
{
    return frame->outer && frame->outer->continue_block == frame->region;
}

/* The innermost region that keeps a branch from going straight to its target, or NULL. */
static Frame *find_obstacle(Frame *frame, const Frame *target)
{
    bool is_of_loop = target->region->op == OP_LOOP || is_continue_block(target);
    for (; frame != target; frame = frame->outer) {
        assert(frame);
        Op op = frame->region->op;
        if (op == OP_LOOP || (op != OP_IF && !is_of_loop && !is_continue_block(frame)))
            return frame;
    }
    return NULL;
}

static void stop_over(Builder *builder, Frame *obstacle, Frame *target)
{
    ir_leave_with_zeros(builder, obstacle->region);
    vec_each (i, &obstacle->passing)
        if (obstacle->passing.items[i] == target)
            return;
    vec_push(builder->module->arena, &obstacle->passing, target);
}

static void begin_long_exit(Builder *builder, const Inst *branch, Frame *obstacle, Frame *target)
{
    Module *module = builder->module;
    if (!target->flag) {
        target->flag = ir_new(module, OP_LOCAL, TYPE_OF_BOOL, 0);
        target->values = NEW_ARRAY(module->arena, Inst *, branch->arg_count);
        for (uint32_t i = 0; i < branch->arg_count; i++)
            target->values[i] = ir_new(module, OP_LOCAL, branch->args[i]->type, 0);
    }
    for (uint32_t i = 0; i < branch->arg_count; i++)
        ir_store(builder, target->values[i], branch->args[i]);
    ir_store(builder, target->flag, ir_integer(module, TYPE_OF_BOOL, 1));
    stop_over(builder, obstacle, target);
}

static void resume_long_exit(Builder *builder, Frame *frame, Frame *target)
{
    Inst *test = ir_if(builder, ir_load(builder, target->flag));
    Builder arm = *builder;
    arm.body = &test->region->arms[1];
    ir_leave(&arm, test);
    arm.body = &test->region->arms[0];

    Frame *obstacle = find_obstacle(frame, target);
    if (obstacle) {
        stop_over(&arm, obstacle, target);
        return;
    }
    uint32_t count = target->region->region->results.count;
    Inst **values = NEW_ARRAY(builder->module->arena, Inst *, count);
    for (uint32_t i = 0; i < count; i++)
        values[i] = ir_load(&arm, target->values[i]);
    ir_jump(&arm, OP_BR, target->region, values, count);
}

static void legalize_body(Legalizer *legalizer, Body *body, Frame *outer);

static void legalize_region(Legalizer *legalizer, Builder *builder, Inst *inst, Frame *outer)
{
    Frame frame = {inst, outer, inst->op == OP_LOOP ? ir_continue_block(inst) : NULL};
    inst->data = &frame;
    ir_each_arm (arm, inst)
        legalize_body(legalizer, arm, &frame);
    inst->data = NULL;
    if (frame.flag) {
        vec_each (i, &inst->region->results)
            ir_emit(builder, frame.values[i]);
        ir_store(builder, ir_emit(builder, frame.flag), ir_zero(legalizer->module, TYPE_OF_BOOL));
        legalizer->changed = true;
    }
    ir_append(builder->body, inst);
    vec_each (i, &frame.passing)
        resume_long_exit(builder, outer, frame.passing.items[i]);
}

static void legalize_body(Legalizer *legalizer, Body *body, Frame *outer)
{
    ir_each_taken (inst, body) {
        Frame *obstacle = inst->op == OP_BR ? find_obstacle(outer, inst->target->data) : NULL;
        if (obstacle)
            begin_long_exit(&(Builder){legalizer->module, body, inst->loc}, inst, obstacle,
                            inst->target->data);
        else if (op_is(inst->op, OP_REGION))
            legalize_region(legalizer, &(Builder){legalizer->module, body, inst->loc}, inst, outer);
        else
            ir_append(body, inst);
    }
}

bool pass_legalize_exits(Module *module, Job *job)
{
    (void)job;
    Legalizer legalizer = {module};
    vec_each (i, &module->functions)
        legalize_body(&legalizer, &module->functions.items[i]->body, NULL);
    return legalizer.changed;
}
