/* OpenGL links by what the text says, not by what can run: a stage must assign gl_Position, and each varying
 * that the next one reads (GLSL 1.20, 4.3.6 and 7.1). `note_writes` lists the outputs that are assigned, and
 * `keep_writes` gives a zero to those whose assignments the optimizer has removed since. Where the
 * source did not have that rule, every varying is listed. */
#include "passes/passes.h"

static void mark_stored(void *user, Inst *inst)
{
    (void)user;
    if (inst->op == OP_STORE)
        ir_root(inst->args[0])->mark = true;
}

static void mark_stored_globals(Module *module)
{
    vec_each (i, &module->globals)
        module->globals.items[i]->mark = false;
    ir_visit_module(module, mark_stored, NULL);
}

bool pass_note_writes(Module *module, Job *job)
{
    if (module->execution.stage != SHALE_STAGE_VERTEX)
        return false;
    mark_stored_globals(module);
    vec_each (i, &module->globals) {
        Inst *inst = module->globals.items[i];
        bool is_needed = inst->mark || (!inst->global->decorations.builtin &&
                                        !target_has(&job->target, HAS_UNWRITTEN_VARYINGS));
        if (is_needed && inst->global->storage == STORAGE_OUTPUT &&
            !type_is_block(type_without_arrays(inst->type)))
            vec_push(module->arena, &job->written_outputs, inst);
    }
    return false;
}

bool pass_keep_writes(Module *module, Job *job)
{
    if (!job->written_outputs.count)
        return false;
    /* One that linking has removed counts as assigned. */
    vec_each (i, &job->written_outputs)
        job->written_outputs.items[i]->mark = true;
    mark_stored_globals(module);
    Body start = {0};
    vec_each (i, &job->written_outputs) {
        Inst *output = job->written_outputs.items[i];
        Builtin builtin = output->global->decorations.builtin;
        if (!output->mark && (!builtin || builtin == BUILTIN_POSITION))
            ir_store(&(Builder){module, &start, output->loc}, output, ir_zero(module, output->type));
    }
    ir_prepend(&ir_entry_point(module)->body, start);
    return start.last != NULL;
}
