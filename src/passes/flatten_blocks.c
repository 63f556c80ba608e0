/* Makes plain uniforms of push constants, and of uniform blocks where the target has none. A block with an
 * instance name becomes a struct, so that every expression reads as it did; of any other, each member becomes
 * a uniform. No name is made up, so none can collide. Where a block can stay but its instance name cannot,
 * its members take the block's name before theirs. */
#include "passes/rewrite.h"
#include "passes/split_global.h"

static const Type *as_struct(Pool *pool, const Type *block)
{
    Type *type = type_struct(pool, block->record->name);
    Member *members = type_copy_members(pool, block);
    for (uint32_t i = 0; i < block->length; i++)
        members[i].decorations = (Decorations){members[i].decorations.flags & PRECISION_FLAGS};
    type_set_members(type, members, block->length);
    return type;
}

static bool has_no_name(const Module *module, const Target *target, const Inst *inst)
{
    (void)module;
    (void)target;
    /* The writer refuses references. */
    return inst->global->storage == STORAGE_LOOSE && !*inst->global->name &&
           !(inst->type->holds & HOLDS_REFERENCE);
}

static void drop_instance_name(Module *module, InterfaceNames *names, Inst *inst)
{
    const Type *block = inst->type;
    Member *members = type_copy_members(module->pool, block);
    for (uint32_t i = 0; i < block->length; i++)
        members[i].name = joined_name(module, names, block->record->name, members[i].name);
    inst->type = type_struct_like(module->pool, block, members, block->length);
    inst->global->name = "";
}

bool pass_flatten_blocks(Module *module, Job *job)
{
    const Target *target = &job->target;
    InterfaceNames names = {0};
    bool changed = false;
    vec_each (i, &module->globals) {
        Inst *inst = module->globals.items[i];
        Storage storage = inst->global->storage;
        /* The writer refuses what has no size. */
        if ((storage != STORAGE_PUSH_CONSTANT && storage != STORAGE_UNIFORM) ||
            inst->type->holds & HOLDS_UNSIZED)
            continue;
        if (!target_has(target, storage == STORAGE_UNIFORM ? HAS_UNIFORM_BLOCKS : HAS_PUSH_CONSTANTS)) {
            *inst->global = (Global){inst->global->name, STORAGE_LOOSE};
            inst->type = type_arrays_like(module->pool, inst->type,
                                          as_struct(module->pool, type_without_arrays(inst->type)));
            changed = true;
        } else if (!target_has(target, HAS_BLOCK_INSTANCES) && *inst->global->name &&
                   type_is_block(inst->type)) {
            drop_instance_name(module, &names, inst);
            changed = true;
        }
    }
    if (changed)
        split_globals(module, target, has_no_name);
    return changed;
}
