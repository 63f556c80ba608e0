/* Two passes over how global variables are used.
 *
 * `localize_globals` deals with private ones: one that is never written keeps its initializer for good, one
 * that is never read needs no stores, and one that only the entry point uses becomes a local there.
 *
 * `remove_unused_globals` drops what nothing names. Inputs and outputs stay, as they are the stage's
 * interface, but for built-in inputs that have no effect by being there. So do uniforms for OpenGL and
 * WebAssembly, whose hosts ask for them by name. */
#include "passes/passes.h"

/* In a global's `mark`. */
enum { IS_READ = 1, IS_WRITTEN = 2, IS_NAMED = 4, OUTSIDE_ENTRY_POINT = 8 };

static void note_uses(void *user, Inst *inst)
{
    uint32_t use = inst->op == OP_LOAD     ? IS_READ
                   : inst->op == OP_STORE  ? IS_WRITTEN
                   : inst->op == OP_ACCESS ? 0
                                           : IS_READ | IS_WRITTEN;
    for (uint32_t i = 0; i < inst->arg_count; i++) {
        Inst *root = ir_root(inst->args[i]);
        if (root->op == OP_GLOBAL)
            root->mark |= use | *(const uint32_t *)user;
    }
}

static void find_uses(Module *module)
{
    vec_each (i, &module->globals)
        module->globals.items[i]->mark = 0;
    vec_each (i, &module->functions) {
        uint32_t where = IS_NAMED | (i + 1 < module->functions.count ? OUTSIDE_ENTRY_POINT : 0);
        ir_visit(&module->functions.items[i]->body, note_uses, &where);
    }
}

static bool is_write_only(const Inst *root)
{
    return root->op == OP_GLOBAL && root->global->storage == STORAGE_PRIVATE && !(root->mark & IS_READ);
}

static void rewrite(Body *body)
{
    ir_each_taken (inst, body) {
        ir_resolve_args(inst);
        if (inst->op != OP_STORE || !is_write_only(ir_root(inst->args[0])))
            ir_append(body, inst);
        if (op_is(inst->op, OP_REGION))
            ir_each_arm (arm, inst)
                rewrite(arm);
    }
}

/* Returns whether there is anything to do about it. */
static bool localize(Builder *start, Inst *inst)
{
    Global *global = inst->global;
    if (global->storage != STORAGE_PRIVATE || global->decorations.flags & IS_READONLY ||
        !(inst->mark & (IS_READ | IS_WRITTEN)))
        return false;
    if (!(inst->mark & IS_WRITTEN) && global->initializer) {
        global->decorations.flags |= IS_READONLY;
        return true;
    }
    if (!(inst->mark & IS_READ) || inst->mark & OUTSIDE_ENTRY_POINT)
        return !(inst->mark & IS_READ);
    start->loc = inst->loc;
    start->flags = precision_of(&global->decorations);
    inst->replacement = ir_local(start, inst->type, global->name);
    if (global->initializer)
        ir_store(start, inst->replacement, ir_constant(start->module, global->initializer));
    return true;
}

bool pass_localize_globals(Module *module, Job *job)
{
    (void)job;
    find_uses(module);
    Body start = {0};
    Builder builder = {module, &start};
    uint32_t kept = 0;
    bool changed = false;
    vec_each (i, &module->globals) {
        Inst *global = module->globals.items[i];
        changed |= localize(&builder, global);
        if (!global->replacement)
            module->globals.items[kept++] = global;
    }
    module->globals.count = kept;
    ir_prepend(&ir_entry_point(module)->body, start);
    for (uint32_t i = 0; changed && i < module->functions.count; i++)
        rewrite(&module->functions.items[i]->body);
    return changed;
}

static bool matters_unused(const Global *global, const Job *job)
{
    Builtin builtin = global->decorations.builtin;
    switch (global->storage) {
    case STORAGE_PRIVATE:
    case STORAGE_SHARED: return false;
    /* These two make the shader run for each sample. */
    case STORAGE_INPUT:
        return !builtin || builtin == BUILTIN_SAMPLE_ID || builtin == BUILTIN_SAMPLE_POSITION ||
               global->decorations.flags & (IS_INVARIANT | IS_IN_BLOCK);
    case STORAGE_LOOSE:
    case STORAGE_RESOURCE:
    case STORAGE_UNIFORM:
    case STORAGE_BUFFER:
    case STORAGE_PUSH_CONSTANT:
        return job->options->preserve_bindings ||
               ((job->target.is_opengl || job->target.is_wasm) && !builtin);
    default: return true;
    }
}

bool pass_remove_unused_globals(Module *module, Job *job)
{
    find_uses(module);
    uint32_t count = module->globals.count;
    module->globals.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        Inst *inst = module->globals.items[i];
        if (inst->mark || matters_unused(inst->global, job))
            module->globals.items[module->globals.count++] = inst;
    }
    return module->globals.count < count;
}
