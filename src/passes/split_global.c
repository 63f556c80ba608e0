#include "passes/split_global.h"

#include "core/layout.h"
#include "passes/rewrite.h"
#include "passes/subscripts.h"

enum { MOST_PARTS = 1 << 16 }; /* Far more than any device has locations for. */
enum { IS_PART = 1 };          /* As a global's `immediate`. */

/* A global's `data` is its parts, or NULL if it stays whole. */
static Inst **parts_of(const Inst *place)
{
    const Inst *root = ir_root(place);
    return root->op == OP_GLOBAL ? root->data : NULL;
}

/* Which operand of an access picks the part. */
static uint32_t part_position(const Inst *place)
{
    return ir_root(place)->global->decorations.flags & IS_ARRAYED ? 2 : 1;
}

static const char *part_name(Module *module, InterfaceNames *names, const Inst *inst, uint32_t index)
{
    const Type *type = unarrayed_type(inst), *block = type_without_arrays(type);
    const Global *global = inst->global;
    if (global->storage == STORAGE_LOOSE && !*global->name)
        return type->record->members[index].name;
    /* The parts of an HLSL varying have the semantics that follow its own. */
    if (module->source.is_hlsl && (global->storage == STORAGE_INPUT || global->storage == STORAGE_OUTPUT)) {
        uint32_t first;
        int length = (int)semantic_stem(global->name, &first);
        return format_string(module->arena, "%.*s%u", length, global->name, first + index);
    }
    const char *part = type->kind == TYPE_STRUCT ? type->record->members[index].name
                                                 : format_string(module->arena, "%u", index);
    /* Such names are reserved, but an input and an output may share one. */
    if (global->decorations.builtin)
        return format_string(module->arena, "%s_%s", global->name, part);
    /* Stages agree on a block's name, not on that of its instance. */
    bool is_instance = type_is_block(block) && inst->immediate != IS_PART;
    return joined_name(module, names, is_instance ? block->record->name : global->name, part);
}

static void inherit(Decorations *part, const Decorations *member)
{
    part->flags = (part->flags & ~(uint32_t)PRECISION_FLAGS) | (member->flags & ~(uint32_t)IS_ROW_MAJOR);
    for (int i = 0; i < DECO_COUNT; i++)
        if (i != DECO_OFFSET && has_decoration(member, (DecorationValue)i))
            set_decoration(part, (DecorationValue)i, member->values[i]);
}

static Inst **make_parts(Module *module, InterfaceNames *names, const Inst *inst)
{
    const Type *type = unarrayed_type(inst);
    Inst **parts = NEW_ARRAY(module->arena, Inst *, type->length);
    uint32_t location = inst->global->decorations.values[DECO_LOCATION];
    for (uint32_t i = 0; i < type->length; i++) {
        const Type *part = type_part(type, i);
        Global global = {part_name(module, names, inst, i), inst->global->storage, inst->global->decorations};
        if (has_decoration(&global.decorations, DECO_LOCATION))
            set_decoration(&global.decorations, DECO_LOCATION, location);
        if (type->kind == TYPE_STRUCT) {
            inherit(&global.decorations, &type->record->members[i].decorations);
            global.host_default = type->record->members[i].initializer;
        }
        location = global.decorations.values[DECO_LOCATION] + layout_location_count(part);
        parts[i] = ir_global(
            module, type == inst->type ? part : type_array(module->pool, part, inst->type->length), &global);
        parts[i]->loc = type->kind == TYPE_STRUCT && type->record->members[i].loc
                            ? type->record->members[i].loc
                            : inst->loc;
        parts[i]->immediate = IS_PART;
    }
    return parts;
}

static Treatment picks_part(void *user, const Inst *access, uint32_t position, const Type *whole)
{
    (void)user;
    (void)whole;
    return parts_of(access) && position == part_position(access) ? EXPAND_TO_CONSTANTS : EXPAND_NOT;
}

/* Loads a value of `type` from the parts if `value` is NULL, and else stores it. `vertex` is NULL unless a
 * vertex of an arrayed global has been picked. */
static Inst *transfer(Builder *builder, const Inst *root, const Type *type, Inst *vertex, Inst *value)
{
    Inst **values = NEW_ARRAY(builder->module->arena, Inst *, type->length);
    for (uint32_t i = 0; i < type->length; i++) {
        Inst *part = value ? ir_extract(builder, value, i) : NULL;
        if (type != unarrayed_type(root)) {
            values[i] =
                transfer(builder, root, type->element, ir_integer(builder->module, TYPE_OF_INT, i), part);
            continue;
        }
        Inst *place = ir_access(builder, parts_of(root)[i], &vertex, vertex != NULL);
        values[i] = part ? ir_store(builder, place, part) : ir_load(builder, place);
    }
    return value ? NULL : ir_build(builder, OP_CONSTRUCT, type, values, type->length, 0);
}

static Inst *rewrite(void *user, Builder *builder, Inst *inst)
{
    (void)user;
    if (!op_is(inst->op, OP_ON_PLACE) || !parts_of(inst->args[0]))
        return inst;
    Inst *place = inst->args[0];
    if (inst->op != OP_ACCESS)
        return transfer(builder, ir_root(place), place->type, place->op == OP_ACCESS ? place->args[1] : NULL,
                        inst->op == OP_STORE ? inst->args[1] : NULL);
    uint32_t position = part_position(inst);
    if (inst->arg_count == position)
        return NULL;
    /* A subscript out of range may give any element. */
    uint64_t index = inst->args[position]->constant->bits[0];
    Inst *part = parts_of(inst)[MIN(index, unarrayed_type(inst->args[0])->length - 1)];
    inst->args[position] = inst->args[1];
    return ir_access(builder, part, inst->args + 2, inst->arg_count - 2);
}

static bool split_once(Module *module, const Target *target, SplitRule *rule, InterfaceNames *names,
                       uint32_t *part_count)
{
    uint32_t count = module->globals.count;
    bool changed = false;
    for (uint32_t i = 0; i < count; i++) {
        Inst *inst = module->globals.items[i];
        inst->data = NULL;
        if (!rule(module, target, inst))
            continue;
        const Type *type = unarrayed_type(inst);
        *part_count += MIN(type->length, MOST_PARTS + 1);
        if (*part_count > MOST_PARTS)
            diag_fatal(module->context, inst->loc, DIAG_LIMIT,
                       "the target needs a variable for each part of '%s', and there are too many",
                       inst->global->name);
        inst->data = make_parts(module, names, inst);
        changed = true;
    }
    if (!changed)
        return false;
    InstList after = {0};
    for (uint32_t i = 0; i < count; i++) {
        Inst *inst = module->globals.items[i], **parts = parts_of(inst);
        for (uint32_t j = 0; j < (parts ? unarrayed_type(inst)->length : 1); j++)
            vec_push(module->arena, &after, parts ? parts[j] : inst);
    }
    module->globals = after;
    expand_subscripts(module, picks_part, NULL);
    rewrite_module(module, rewrite, NULL);
    return true;
}

bool split_globals(Module *module, const Target *target, SplitRule *rule)
{
    InterfaceNames names = {0};
    uint32_t part_count = 0;
    bool changed = false;
    while (split_once(module, target, rule, &names, &part_count))
        changed = true;
    return changed;
}
