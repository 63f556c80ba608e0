/* Vulkan's gl_InstanceIndex counts from the draw's first instance, and OpenGL's gl_InstanceID from 0. Where
 * the shader cannot ask for the first instance, it is a uniform, which is 0 unless the host sets it. */
#include "passes/rewrite.h"

typedef struct Instancing {
    const Inst *id;
    Inst *base;
} Instancing;

static Inst *add_base(void *user, Builder *builder, Inst *inst)
{
    const Instancing *instancing = user;
    if (inst->op != OP_LOAD || inst->args[0] != instancing->id)
        return inst;
    Inst *id = ir_load(builder, inst->args[0]);
    return ir_binary(builder, OP_ADD, inst->type, id, ir_load(builder, instancing->base));
}

bool pass_offset_instance_id(Module *module, Job *job)
{
    Inst *index = NULL, *base;
    vec_each (i, &module->globals)
        if (module->globals.items[i]->global->decorations.builtin == BUILTIN_INSTANCE_INDEX)
            index = module->globals.items[i];
    if (!index)
        return false;
    index->global->name = "gl_InstanceID";
    index->global->decorations.builtin = BUILTIN_INSTANCE_ID;
    if (target_has(&job->target, HAS_BASE_INSTANCE)) {
        base = builtin_input(module, BUILTIN_BASE_INSTANCE, index->type, "gl_BaseInstance");
    } else {
        const char *name = joined_name(module, &(InterfaceNames){0}, "shale", "BaseInstance");
        base = ir_global(module, index->type, &(Global){name, STORAGE_LOOSE});
    }
    base->loc = index->loc;
    rewrite_module(module, add_base, &(Instancing){index, base});
    return true;
}
