/* Replaces the built-in inputs that only Vulkan has. gl_InstanceIndex counts from the draw's first instance,
 * and OpenGL's gl_InstanceID from 0. What the shader cannot ask for is a uniform, which is 0 unless the host
 * sets it. That goes for the view too: OpenGL's multiview needs a number of views that Vulkan's source never
 * states. */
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

static Global uniform_named(Module *module, const char *name)
{
    return (Global){joined_name(module, &(InterfaceNames){0}, "shale", name), STORAGE_LOOSE};
}

static void replace_instance_index(Module *module, const Target *target, Inst *index)
{
    Inst *base;
    index->global->name = "gl_InstanceID";
    index->global->decorations.builtin = BUILTIN_INSTANCE_ID;
    if (target_has(target, HAS_BASE_INSTANCE)) {
        base = builtin_global(module, STORAGE_INPUT, BUILTIN_BASE_INSTANCE, index->type, "gl_BaseInstance");
    } else {
        Global uniform = uniform_named(module, "BaseInstance");
        base = ir_global(module, index->type, &uniform);
    }
    base->loc = index->loc;
    rewrite_module(module, add_base, &(Instancing){index, base});
}

bool pass_replace_vulkan_inputs(Module *module, Job *job)
{
    bool changed = false;
    for (uint32_t i = 0; !dialect_is_opengl(module->source.dialect) && i < module->globals.count; i++) {
        Inst *inst = module->globals.items[i];
        Builtin builtin = inst->global->decorations.builtin;
        if (builtin == BUILTIN_INSTANCE_INDEX)
            replace_instance_index(module, &job->target, inst);
        else if (builtin == BUILTIN_VIEW_INDEX || builtin == BUILTIN_DEVICE_INDEX)
            *inst->global =
                uniform_named(module, builtin == BUILTIN_VIEW_INDEX ? "ViewIndex" : "DeviceIndex");
        changed |= inst->global->decorations.builtin != builtin;
    }
    return changed;
}
