/* Gives each resource a variable of its own, with one dimension at most. A sampler or an image inside a
 * uniform struct is named by the members on the way to it, `s.tex`, and all the arrays on that way become
 * one, whose last subscript varies fastest. The struct keeps its other members. Needs the calls inlined that
 * pass such a struct or a part of an array. */
#include "ir/map.h"
#include "passes/rewrite.h"

/* What has become of a variable or a member. */
typedef struct Part {
    Inst *resource;
    struct Part *members; /* Of a struct that held resources. */
    uint32_t index;       /* Among the members that remain. */
} Part;

/* In the `data` of a global that is split. */
typedef struct Split {
    const Type *type;
    Part whole;
} Split;

typedef struct Splitter {
    Module *module;
    Table remainders; /* By struct. */
} Splitter;

static bool holds_several_resources(const Type *type)
{
    return (type_is_aggregate(type) && type->holds & HOLDS_OPAQUE) ||
           (type->kind == TYPE_ARRAY && type_is_block(type_without_arrays(type)));
}

static bool must_split(const Target *target, const Inst *inst)
{
    const Type *type = inst->type;
    const Global *global = inst->global;
    /* A stated location numbers the members in order, so a target that can keeps them together. */
    if (global->storage == STORAGE_LOOSE)
        return type->holds & HOLDS_OPAQUE && !(target_has(target, HAS_LOOSE_UNIFORMS) &&
                                               has_decoration(&global->decorations, DECO_LOCATION));
    if (global->storage < STORAGE_RESOURCE || global->storage > STORAGE_BUFFER || type->kind != TYPE_ARRAY ||
        type->element->kind != TYPE_ARRAY || type_without_arrays(type) == TYPE_OF_COUNTER)
        return false;
    for (; type->kind == TYPE_ARRAY; type = type->element)
        if (type->specialized_length)
            return false;
    return true;
}

/* The type without its resources; NULL if nothing is left. */
static const Type *remainder_of(Splitter *splitter, const Type *type)
{
    Pool *pool = splitter->module->pool;
    if (!(type->holds & HOLDS_OPAQUE))
        return type;
    if (!type_is_aggregate(type) || !(type->holds & (HOLDS_OPAQUE - 1)))
        return NULL;
    if (type->kind == TYPE_ARRAY)
        return type_array_like(pool, type, remainder_of(splitter, type->element));

    MapEntry *known = map_at(pool->arena, &splitter->remainders, type);
    if (!known->value) {
        Member *members = NEW_ARRAY(pool->arena, Member, type->length);
        uint32_t count = 0;
        for (uint32_t i = 0; i < type->length; i++) {
            const Type *kept = remainder_of(splitter, type_part(type, i));
            members[count] = type->record->members[i];
            members[count].type = kept;
            count += kept != NULL;
        }
        known->value = type_struct_like(pool, type, members, count);
    }
    return known->value;
}

static void make_resources(Splitter *splitter, Part *part, const Type *type, Global global, Dimensions outer,
                           Loc loc)
{
    Module *module = splitter->module;
    type = add_dimensions(&outer, type);
    if (type->kind != TYPE_STRUCT || type_is_block(type)) {
        part->resource = ir_global(module, flat_array(module, outer, type, global.name, loc), &global);
        part->resource->loc = loc;
        part->resource->data = NULL;
        return;
    }
    part->members = NEW_ARRAY(module->arena, Part, type->length);
    for (uint32_t i = 0, kept = 0; i < type->length; i++) {
        const Member *member = &type->record->members[i];
        part->members[i].index = kept;
        kept += remainder_of(splitter, member->type) != NULL;
        if (!(member->type->holds & HOLDS_OPAQUE))
            continue;
        Global inner = {format_string(module->arena, "%s.%s", global.name, member->name), STORAGE_RESOURCE,
                        member->decorations};
        inner.decorations.flags |= global.decorations.flags & MEMORY_FLAGS;
        make_resources(splitter, &part->members[i], member->type, inner, outer, loc);
    }
}

static Inst *access_resource(Builder *builder, const Split *split, Inst *access)
{
    const Part *part = &split->whole;
    const Type *type = split->type;
    Inst *flat = NULL;
    uint32_t i = 1;
    builder->flags = 0;
    for (; holds_several_resources(type); type = ir_indexed_type(type, access->args[i++])) {
        Inst *index = access->args[i];
        if (type->kind == TYPE_STRUCT) {
            part = &part->members[index->constant->bits[0]];
        } else if (!flat) {
            flat = index;
        } else {
            Inst *length = ir_integer(builder->module, TYPE_OF_INT, type->length);
            flat = ir_binary(builder, OP_MUL, TYPE_OF_INT, ir_convert(builder, TYPE_OF_INT, flat), length);
            flat = ir_binary(builder, OP_ADD, TYPE_OF_INT, flat, ir_convert(builder, TYPE_OF_INT, index));
        }
    }
    if (flat)
        access->args[--i] = flat;
    builder->flags = access->flags;
    return ir_access(builder, part->resource, access->args + i, access->arg_count - i);
}

static void renumber_members(Module *module, const Split *split, Inst *access)
{
    const Part *part = &split->whole;
    const Type *type = split->type;
    for (uint32_t i = 1; type->holds & HOLDS_OPAQUE; i++) {
        const Inst *index = access->args[i];
        if (type->kind == TYPE_STRUCT) {
            part = &part->members[index->constant->bits[0]];
            access->args[i] = ir_integer(module, TYPE_OF_INT, part->index);
        }
        type = ir_indexed_type(type, index);
    }
}

static Inst *rewrite(void *user, Builder *builder, Inst *inst)
{
    (void)user;
    const Split *split = inst->op == OP_ACCESS && inst->args[0]->op == OP_GLOBAL ? inst->args[0]->data : NULL;
    /* Without calls, nothing can use several resources at once. */
    if ((split || inst->op == OP_LOAD) && holds_several_resources(inst->type))
        return NULL;
    if (split && (inst->type->holds & HOLDS_OPAQUE || ir_storage(inst) != STORAGE_LOOSE))
        return access_resource(builder, split, inst);
    if (split)
        renumber_members(builder->module, split, inst);
    return inst;
}

static bool has_nested_resources(const Module *module, const Target *target)
{
    vec_each (i, &module->globals)
        if (must_split(target, module->globals.items[i]))
            return true;
    return false;
}

bool pass_split_resources(Module *module, Job *job)
{
    if (!has_nested_resources(module, &job->target))
        return false;
    Splitter splitter = {module};
    InstList globals = module->globals;
    module->globals = (InstList){0};
    vec_each (i, &globals) {
        Inst *inst = globals.items[i];
        Split *split = inst->data = must_split(&job->target, inst) ? NEW(module->arena, Split) : NULL;
        if (split) {
            split->type = inst->type;
            inst->type = inst->global->storage == STORAGE_LOOSE ? remainder_of(&splitter, inst->type) : NULL;
        }
        if (inst->type)
            vec_push(module->arena, &module->globals, inst);
        if (split)
            make_resources(&splitter, &split->whole, split->type, *inst->global, (Dimensions){0}, inst->loc);
    }
    rewrite_module(module, rewrite, NULL);
    return true;
}
