/* Gives HLSL's resources names that GLSL can spell and that stay readable:
 * `$Globals` becomes `_Globals`, and `lights[1].map` becomes `lights_1_map`. GLSL also has one scope for a
 * block, its instance, and its members if it has no instance. An instance gives way to its block, and a block
 * to its member. */
#include "passes/rewrite.h"

static const char *spelled(Module *module, InterfaceNames *names, const char *name)
{
    size_t length = strcspn(name, "$.[");
    if (!name[length])
        return name;
    Text rest = {0};
    for (const char *c = name + length + 1; *c; c++)
        if (*c != ']')
            vec_push(module->arena, &rest, (char)(*c == '.' || *c == '[' ? '_' : *c));
    return joined_name(module, names, arena_string(module->arena, name, length),
                       text_string(module->arena, &rest));
}

static bool has_member(const Type *block, const char *name)
{
    for (uint32_t i = 0; i < block->length; i++)
        if (strcmp(block->record->members[i].name, name) == 0)
            return true;
    return false;
}

static void spell_block(Module *module, InterfaceNames *names, Inst *inst)
{
    const Type *old = type_without_arrays(inst->type);
    Global *global = inst->global;
    const char *name = spelled(module, names, old->record->name);
    if (strcmp(global->name, old->record->name) == 0)
        global->name = joined_name(module, names, name, "instance");
    else if (!*global->name && has_member(old, name))
        name = joined_name(module, names, name, "");
    if (name == old->record->name)
        return;
    Type *block = type_struct(module->pool, name);
    *block->record = *old->record;
    block->record->name = name;
    type_set_members(block, old->record->members, old->length);
    inst->type = with_element(module->pool, inst->type, block);
}

bool pass_spell_names(Module *module, Job *job)
{
    (void)job;
    InterfaceNames names = {0};
    vec_each (i, &module->globals) {
        Inst *inst = module->globals.items[i];
        Storage storage = inst->global->storage;
        if (storage == STORAGE_RESOURCE)
            inst->global->name = spelled(module, &names, inst->global->name);
        else if (storage == STORAGE_UNIFORM || storage == STORAGE_BUFFER)
            spell_block(module, &names, inst);
    }
    return names.count;
}
