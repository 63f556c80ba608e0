/* Makes plain uniforms of push constants, and of uniform blocks where the target has none. A block with an
 * instance name becomes a struct, so that every expression reads as it did; of any other, each member becomes
 * a uniform. No name is made up, so none can collide. */
#include "passes/rewrite.h"
#include "passes/split_global.h"

static const Type *as_struct(Pool *pool, const Type *block)
{
    Type *type = type_struct(pool, block->record->name);
    Member *members = arena_copy(pool->arena, block->record->members, block->length * sizeof(Member));
    for (uint32_t i = 0; i < block->length; i++)
        members[i].decorations = (Decorations){members[i].decorations.flags & (IS_RELAXED | IS_LOW)};
    type_set_members(type, members, block->length);
    return type;
}

static bool has_no_name(const Module *module, const Target *target, const Inst *inst)
{
    (void)module;
    (void)target;
    return inst->global->storage == STORAGE_LOOSE && !*inst->global->name;
}

bool pass_flatten_blocks(Module *module, Job *job)
{
    bool changed = false;
    vec_each (i, &module->globals) {
        Inst *inst = module->globals.items[i];
        Storage storage = inst->global->storage;
        if ((storage != STORAGE_PUSH_CONSTANT && storage != STORAGE_UNIFORM) ||
            target_has(&job->target, storage == STORAGE_UNIFORM ? HAS_UNIFORM_BLOCKS : HAS_PUSH_CONSTANTS))
            continue;
        *inst->global = (Global){inst->global->name, STORAGE_LOOSE};
        inst->type =
            with_element(module->pool, inst->type, as_struct(module->pool, type_without_arrays(inst->type)));
        changed = true;
    }
    if (changed)
        split_globals(module, &job->target, has_no_name);
    return changed;
}
