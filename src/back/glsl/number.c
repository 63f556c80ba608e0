/* Gives each instruction its position and its arm, and finds where each arm can be left to. Positions go on
 * rising from one function to the next, so that what a global's note holds from an earlier one is in the
 * past. */
#include "back/glsl/writer.h"

static void reset(Inst *inst, Arm *arm, uint32_t at)
{
    Note *note = note_of(inst);
    note->arm = arm;
    note->at = at;
    note->uses = 0;
}

static void note_exit(Arm *arm, const Inst *target)
{
    Arm *left = arm;
    while (left->region != target)
        left = left->outer;
    for (; arm != left->outer; arm = arm->outer)
        if (!arm->leaves || arm->leaves->depth < left->depth)
            arm->leaves = left;
}

static void note_variables(Writer *w, Inst *inst)
{
    for (uint32_t i = 0; i < inst->arg_count; i++) {
        Inst *arg = inst->args[i];
        if (arg->op == OP_LOCAL && !note_of(arg)->first_use)
            note_of(arg)->first_use = inst;
        if (arg->op == OP_GLOBAL)
            note_of(arg)->is_indexed |=
                inst->op != OP_ACCESS || !ir_known(inst->args[inst->arg_count - 1]) ||
                (!(arg->global->decorations.flags & IS_ARRAYED) && !ir_known(inst->args[1]));
        if (arg->op == OP_GLOBAL && note_of(arg)->named_by != w->function) {
            /* A built-in has no declaration for a message to point at. */
            arg->loc = arg->loc ? arg->loc : inst->loc;
            note_of(arg)->named_by = w->function;
            vec_push(w->arena, &routine_of(w->function)->globals, arg);
        }
    }
}

static void number_body(Writer *w, Body *body, Arm *arm);

static void number_region(Writer *w, Inst *inst, Arm *outer)
{
    Note *note = note_of(inst);
    Region *region = inst->region;
    note->arms = NEW_ARRAY(w->arena, Arm, region->arm_count);
    region->exit_count = 0;
    vec_each (i, &region->params)
        reset(region->params.items[i], note->arms, note->at);
    vec_each (i, &region->results)
        reset(region->results.items[i], outer, note->at);
    for (uint32_t i = 0; i < region->arm_count; i++) {
        Arm *arm = &note->arms[i];
        *arm = (Arm){inst, outer, inst->op == OP_LOOP ? arm : outer->loop, .depth = outer->depth + 1};
        number_body(w, &region->arms[i], arm);
    }
    note->end = w->position;
}

static void number_body(Writer *w, Body *body, Arm *arm)
{
    ir_each_taken (inst, body) {
        if (inst->op == OP_NONE)
            continue;
        reset(inst, arm, ++w->position);
        note_of(inst)->previous = body->last;
        ir_append(body, inst);
        note_variables(w, inst);
        if (inst->op == OP_LOCAL)
            note_of(inst)->first_use = NULL;
        else if (op_is(inst->op, OP_REGION))
            number_region(w, inst, arm);
        else if (inst->op == OP_BR || inst->op == OP_REPEAT)
            note_exit(arm, inst->target);
        if (inst->op == OP_BR)
            inst->target->region->exit_count++;
    }
    arm->end = ++w->position;
}

void number_function(Writer *w, Function *function)
{
    Routine *routine = function->data = NEW(w->arena, Routine);
    w->function = function;
    vec_each (i, &function->params)
        reset(function->params.items[i], &routine->arm, w->position);
    number_body(w, &function->body, &routine->arm);
}
