/* Turns the booleans in loose uniforms into ints, which glUniform1i sets alike: older validators allow no
 * booleans in memory that a host can see. Such uniforms are only reached into and loaded. Needs the calls
 * inlined that pass them. */
#include "ir/map.h"
#include "passes/rewrite.h"

typedef struct Numbering {
    Module *module;
    Table types;
} Numbering;

static const Type *numbered_type(Numbering *n, const Type *type)
{
    Pool *pool = n->module->pool;
    if (!(type->holds & SCALARS_BOOL))
        return type;
    if (!type_is_aggregate(type))
        return type_with_scalar(type, SCALAR_I32);
    if (type->kind == TYPE_ARRAY)
        return type_array_like(pool, type, numbered_type(n, type->element));
    MapEntry *entry = map_at(pool->arena, &n->types, type);
    if (!entry->value) {
        Member *members = type_copy_members(pool, type);
        for (uint32_t i = 0; i < type->length; i++)
            members[i].type = numbered_type(n, members[i].type);
        entry->value = type_struct_like(pool, type, members, type->length);
    }
    return entry->value;
}

static Inst *convert(Builder *builder, Inst *value, const Type *type)
{
    if (value->type == type || !type_is_aggregate(type))
        return ir_convert(builder, type, value);
    if (type->kind == TYPE_ARRAY && type->specialized_length)
        diag_fatal(
            builder->module->context, builder->loc, DIAG_INEXPRESSIBLE,
            "a uniform array of booleans cannot be read whole unless its length is fixed; use --specialize");
    Inst **parts = NEW_ARRAY(builder->module->arena, Inst *, type->length);
    for (uint32_t i = 0; i < type->length; i++)
        parts[i] = convert(builder, ir_extract(builder, value, i), type_part(type, i));
    return ir_build(builder, OP_CONSTRUCT, type, parts, type->length, 0);
}

static Inst *rewrite(void *user, Builder *builder, Inst *inst)
{
    if (!op_is(inst->op, OP_ON_PLACE) || !(inst->type->holds & SCALARS_BOOL) ||
        ir_storage(inst->args[0]) != STORAGE_LOOSE)
        return inst;
    if (inst->op == OP_LOAD)
        return convert(builder, ir_load(builder, inst->args[0]), inst->type);
    inst->type = numbered_type(user, inst->type);
    return inst;
}

bool pass_number_booleans(Module *module, Job *job)
{
    (void)job;
    Numbering n = {module};
    bool has_any = false;
    vec_each (i, &module->globals) {
        Inst *inst = module->globals.items[i];
        Global *global = inst->global;
        if (global->storage != STORAGE_LOOSE || !(inst->type->holds & SCALARS_BOOL))
            continue;
        has_any = true;
        inst->type = numbered_type(&n, inst->type);
        /* On a constant it all folds. */
        if (global->initializer)
            global->initializer =
                convert(&(Builder){module, &(Body){0}}, ir_constant(module, global->initializer), inst->type)
                    ->constant;
    }
    if (has_any)
        rewrite_module(module, rewrite, &n);
    return has_any;
}
