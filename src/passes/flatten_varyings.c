/* Splits the inputs and outputs whose types the target cannot hand from stage to stage. Both sides of an
 * interface have the same types, so they are split alike. */
#include "passes/split_global.h"

static bool must_split(const Module *module, const Target *target, const Inst *inst)
{
    Storage storage = inst->global->storage;
    if ((storage != STORAGE_INPUT && storage != STORAGE_OUTPUT) || inst->global->decorations.builtin)
        return false;
    const Type *type = unarrayed_type(inst), *element = type_without_arrays(type);
    if (!type_is_aggregate(type))
        return false;
    if (storage == STORAGE_INPUT && module->execution.stage == SHALE_STAGE_VERTEX &&
        !target_has(target, HAS_ARRAY_ATTRIBUTES))
        return true;
    if (type_is_block(element))
        return !target_has(target, HAS_VARYING_BLOCKS);
    if (type->holds & HOLDS_STRUCT && !target_has(target, HAS_STRUCT_VARYINGS))
        return true;
    if (type->kind == TYPE_ARRAY && type->element->kind == TYPE_ARRAY &&
        !target_has(target, HAS_ARRAYS_OF_ARRAYS))
        return true;
    /* GLSL ES 3.00, 4.3.4 and 4.3.6. */
    return type->depth > 1 && !target_has(target, HAS_NESTED_VARYINGS);
}

bool pass_flatten_varyings(Module *module, Job *job)
{
    return split_globals(module, &job->target, must_split);
}
