/* Fixes the specialization constants that the caller names, or all if the target has none, and evaluates the
 * constants and array sizes that depend on them. Blocks keep their layout, as they do when a driver
 * specializes. It leaves the branches that have become constant to the optimizer. */
#include "core/layout.h"
#include "passes/passes.h"

#include <errno.h>
#include <stdlib.h>

typedef struct Specializer {
    Module *module;
    Pool *pool;
    const Constant **constants; /* By id; NULL if unchanged. */
    const Type **types;         /* Likewise. */
    VEC(const Type *) pending;  /* Blocks behind references, whose members are yet to be mapped. */
    bool resizes; /* Arrays take the room of their new lengths, as the output lays out all memory itself. */
} Specializer;

static const Constant *parse_integer(Pool *pool, const Type *type, const char *text)
{
    char *end;
    bool is_negative = *text == '-', is_signed = type_is_of(type, SCALARS_SIGNED);
    errno = 0;
    uint64_t magnitude = strtoull(text + is_negative, &end, 0);
    uint64_t largest = (UINT64_MAX >> (64 - scalar_bits(type->scalar) + is_signed)) + is_negative;
    end += *end == 'u' || *end == 'U';
    if (errno || *end || text[is_negative] < '0' || text[is_negative] > '9' || magnitude > largest ||
        (is_negative && !is_signed))
        return NULL;
    return constant_integer(pool, type, (int64_t)(is_negative ? 0 - magnitude : magnitude));
}

/* NULL if the text is no value of this type. */
static const Constant *parse_value(Pool *pool, const Type *type, const char *text)
{
    if (type == TYPE_OF_BOOL) {
        int index = spelling_index("false\0true\0"
                                   "0\0"
                                   "1\0",
                                   text);
        return index < 0 ? NULL : constant_integer(pool, type, index % 2);
    }
    if (type_is_of(type, SCALARS_INTEGER))
        return parse_integer(pool, type, text);
    const char *digits = text + (*text == '-'), *stop;
    double value =
        parse_float(pool->arena, digits, digits + strlen(digits), type->scalar == SCALAR_F32, &stop);
    if (stop == digits || stop[*stop == 'f'])
        return NULL;
    return constant_float(pool, type, *text == '-' ? -value : value);
}

bool names_parameter(const char *name, const Constant *parameter)
{
    char *end;
    return *name >= '0' && *name <= '9' ? strtoull(name, &end, 10) == parameter->immediate && !*end
                                        : strcmp(name, parameter->name) == 0;
}

/* Constants that share an id are one value to a driver, so they are fixed together. */
static void fix_parameter(Specializer *s, const shale_definition *given)
{
    Module *module = s->module;
    bool named = false;
    uint32_t id = 0;
    Suggestion suggestion = {given->name};
    vec_each (i, &module->parameters) {
        const Constant *parameter = module->parameters.items[i];
        if (names_parameter(given->name, parameter)) {
            named = true;
            id = parameter->immediate;
        }
    }
    for (uint32_t i = 0; !named && i < module->parameters.count; i++)
        suggestion_consider(&suggestion, module->parameters.items[i]->name);
    vec_each (i, &module->parameters) {
        const Constant *parameter = module->parameters.items[i];
        if (!named || parameter->immediate != id)
            continue;
        const Type *type = parameter->type;
        s->constants[parameter->id] = given->value ? parse_value(s->pool, type, given->value) : NULL;
        if (!s->constants[parameter->id])
            diag_fatal(module->context, 0, DIAG_OPTION, "specialization constant '%s' needs %s, not '%s'",
                       parameter->name,
                       type == TYPE_OF_BOOL ? "true or false"
                       : type_is_of(type, SCALARS_FLOAT)
                           ? "a number"
                           : format_string(module->arena, "%s %u-bit integer",
                                           type_is_of(type, SCALARS_SIGNED) ? "a signed" : "an unsigned",
                                           scalar_bits(type->scalar)),
                       given->value ? given->value : "");
    }
    if (!named)
        diag_fatal(module->context, 0, DIAG_OPTION, "there is no specialization constant '%s'%s", given->name,
                   suggestion_text(module->arena, &suggestion));
}

static const Constant *map_constant(const Specializer *s, const Constant *constant)
{
    return constant && s->constants[constant->id] ? s->constants[constant->id] : constant;
}

static const Type *map_type(Specializer *s, const Type *type);

static const Type *map_array(Specializer *s, const Type *type)
{
    const Type *element = map_type(s, type->element);
    const Constant *length = map_constant(s, type->specialized_length);
    if (!length && !type->length)
        return type_array(s->pool, element, 0);
    length = length ? length : constant_integer(s->pool, TYPE_OF_UINT, type->length);
    int64_t count = (int64_t)constant_default(length)->bits[0];
    if (count <= 0 || (uint64_t)count > MOST_SCALARS / MAX(element->scalar_count, 1))
        diag_fatal(s->module->context, 0, DIAG_ARRAY_SIZE, "specializing gives an array %lld elements",
                   (long long)count);
    return type_array_of_constant(s->pool, element, length, s->resizes ? 0 : type->reserved_length);
}

static Type *copy_struct(Specializer *s, const Type *type)
{
    Type *copy = type_struct_like(s->pool, type, NULL, 0);
    s->types[type->id] = copy;
    return copy;
}

static void map_members(Specializer *s, const Type *type, Type *copy)
{
    Member *members = type_copy_members(s->pool, type);
    for (uint32_t i = 0; i < type->length; i++)
        members[i].type = map_type(s, members[i].type);
    type_set_members(copy, members, type->length);
}

static const Type *map_type(Specializer *s, const Type *type)
{
    if (!(type->holds & (HOLDS_SPECIALIZED | HOLDS_REFERENCE)))
        return type;
    if (s->types[type->id])
        return s->types[type->id];
    if (type->kind == TYPE_ARRAY)
        return s->types[type->id] = map_array(s, type);
    if (type->kind == TYPE_STRUCT) {
        map_members(s, type, copy_struct(s, type));
        return s->types[type->id];
    }
    const Type *block = type->element;
    if (!(block->holds & (HOLDS_SPECIALIZED | HOLDS_REFERENCE)))
        return type;
    if (!s->types[block->id]) {
        copy_struct(s, block);
        vec_push(s->pool->arena, &s->pending, block);
    }
    return s->types[type->id] = type_reference(s->pool, s->types[block->id]);
}

static void map_pending_blocks(Specializer *s)
{
    while (s->pending.count) {
        const Type *block = vec_pop(&s->pending);
        map_members(s, block, (Type *)s->types[block->id]);
    }
}

/* In the order of their ids, so that parts come first. */
static void map_constants(Specializer *s, uint32_t count)
{
    const Constant **by_id = NEW_ARRAY(s->pool->arena, const Constant *, count);
    for (uint32_t i = 0; i < s->pool->constants.capacity; i++) {
        const Constant *constant = s->pool->constants.slots[i].item;
        if (constant && constant->id < count)
            by_id[constant->id] = constant;
    }
    for (uint32_t id = 0; id < count; id++) {
        const Constant *constant = by_id[id];
        if (constant && constant->kind == CONSTANT_ZERO)
            s->constants[id] = constant_zero(s->pool, map_type(s, constant->type));
        if (!constant || constant->kind != CONSTANT_OPERATION)
            continue;
        const Constant **parts = NEW_ARRAY(s->pool->arena, const Constant *, constant->count);
        for (uint32_t i = 0; i < constant->count; i++)
            parts[i] = map_constant(s, constant->parts[i]);
        s->constants[id] = constant_apply(s->pool, constant->op, map_type(s, constant->type), parts,
                                          constant->count, constant->immediate);
    }
}

static void map_leaves(Specializer *s, const InstList *leaves)
{
    vec_each (i, leaves)
        leaves->items[i]->type = map_type(s, leaves->items[i]->type);
}

static void map_instruction(void *user, Inst *inst)
{
    Specializer *s = user;
    inst->type = map_type(s, inst->type);
    for (uint32_t i = 0; i < inst->arg_count; i++)
        if (inst->args[i]->op == OP_CONSTANT)
            inst->args[i] = ir_constant(s->module, map_constant(s, inst->args[i]->constant));
    if (inst->op == OP_ACCESS) {
        map_pending_blocks(s);
        ir_confine_indices(s->module, inst);
    }
    if (inst->op == OP_EXTRACT || inst->op == OP_INSERT)
        inst->immediate = MIN(inst->immediate, inst->args[0]->type->length - 1);
    if (op_is(inst->op, OP_REGION)) {
        map_leaves(s, &inst->region->params);
        map_leaves(s, &inst->region->results);
    }
}

static void map_workgroup_size(const Specializer *s)
{
    const Constant *size = s->module->execution.workgroup_size =
        map_constant(s, s->module->execution.workgroup_size);
    for (uint32_t i = 0; size && i < 3; i++)
        if (!constant_default(size)->bits[i])
            diag_fatal(s->module->context, 0, DIAG_LAYOUT, "specializing makes the workgroup empty");
}

bool pass_specialize(Module *module, Job *job)
{
    Pool *pool = module->pool;
    bool takes_defaults = module->parameters.count && !target_has(&job->target, HAS_SPECIALIZATION);
    if (!takes_defaults && !job->options->specialization_count)
        return false;
    uint32_t constant_count = pool->constant_count, kept = 0;
    Specializer s = {module, pool, NEW_ARRAY(pool->arena, const Constant *, constant_count),
                     NEW_ARRAY(pool->arena, const Type *, pool->type_count)};
    s.resizes = job->target.is_wasm;
    for (size_t i = 0; i < job->options->specialization_count; i++)
        fix_parameter(&s, &job->options->specializations[i]);
    vec_each (i, &module->parameters) {
        const Constant *parameter = module->parameters.items[i];
        if (!s.constants[parameter->id] && takes_defaults)
            s.constants[parameter->id] = parameter->fallback;
        if (!s.constants[parameter->id])
            module->parameters.items[kept++] = parameter;
    }
    module->parameters.count = kept;

    map_constants(&s, constant_count);
    map_workgroup_size(&s);
    map_leaves(&s, &module->globals);
    vec_each (i, &module->globals) {
        Global *global = module->globals.items[i]->global;
        global->initializer = map_constant(&s, global->initializer);
    }
    vec_each (i, &module->functions) {
        Function *function = module->functions.items[i];
        function->result = map_type(&s, function->result);
        map_leaves(&s, &function->params);
        ir_visit(&function->body, map_instruction, &s);
    }
    map_pending_blocks(&s);
    return true;
}
