#include "passes/rewrite.h"

#include "ir/map.h"

bool rewrite_body(Module *module, Body *body, Rewrite *rewrite, void *user)
{
    bool changed = false;
    ir_each_taken (inst, body) {
        ir_resolve_args(inst);
        Inst *value = rewrite(user, &(Builder){module, body, inst->loc, inst->flags}, inst);
        if (value != inst) {
            inst->replacement = value;
            changed = true;
            continue;
        }
        ir_append(body, inst);
        if (op_is(inst->op, OP_REGION))
            ir_each_arm (arm, inst)
                changed |= rewrite_body(module, arm, rewrite, user);
    }
    return changed;
}

bool rewrite_module(Module *module, Rewrite *rewrite, void *user)
{
    bool changed = false;
    vec_each (i, &module->functions)
        changed |= rewrite_body(module, &module->functions.items[i]->body, rewrite, user);
    return changed;
}

Inst *builtin_input(Module *module, Builtin builtin, const Type *type, const char *name)
{
    vec_each (i, &module->globals) {
        const Global *global = module->globals.items[i]->global;
        if (global->storage == STORAGE_INPUT && global->decorations.builtin == builtin)
            return module->globals.items[i];
    }
    return ir_global(module, type, &(Global){name, STORAGE_INPUT, {.builtin = (uint8_t)builtin}});
}

void drop_globals(Module *module, bool (*is_dropped)(const Inst *global))
{
    uint32_t kept = 0;
    vec_each (i, &module->globals)
        if (!is_dropped(module->globals.items[i]))
            module->globals.items[kept++] = module->globals.items[i];
    module->globals.count = kept;
}

const Type *with_element(Pool *pool, const Type *array, const Type *element)
{
    if (array->kind != TYPE_ARRAY)
        return element;
    return type_array(pool, with_element(pool, array->element, element), array->length);
}

/* How often it has been taken before. */
static uint32_t take_name(Module *module, InterfaceNames *names, const char *name)
{
    return map_at(module->arena, names, intern(module->context, name, strlen(name)))->count++;
}

static void take_existing_names(Module *module, InterfaceNames *names)
{
    take_name(module, names, "main");
    vec_each (i, &module->globals) {
        const Inst *inst = module->globals.items[i];
        const Type *block = type_without_arrays(inst->type);
        if (inst->global->storage == STORAGE_PRIVATE)
            continue;
        take_name(module, names, inst->global->name);
        if (type_is_block(block))
            take_name(module, names, block->record->name);
        for (uint32_t j = 0; !*inst->global->name && type_is_block(block) && j < block->length; j++)
            take_name(module, names, block->record->members[j].name);
    }
}

/* Two underscores in a row are reserved. */
static const char *join(Arena *arena, const char *first, const char *second)
{
    size_t length = strlen(first);
    while (length && first[length - 1] == '_')
        length--;
    Text text = {0};
    text_append(arena, &text, first, length);
    text_add(arena, &text, "_");
    text_add(arena, &text, second + strspn(second, "_"));
    return text_string(arena, &text);
}

const char *joined_name(Module *module, InterfaceNames *names, const char *first, const char *second)
{
    if (!names->count)
        take_existing_names(module, names);
    const char *name = join(module->arena, first, second);
    for (uint32_t taken; (taken = take_name(module, names, name));)
        name = join(module->arena, name, format_string(module->arena, "%u", taken));
    return name;
}

/* As --glsl-version has it. */
static const char *lowest_version(Arena *arena, Capability capability, bool is_es)
{
    return format_string(arena, "%u%s", capability_version(capability, is_es), is_es ? "es" : "");
}

void refuse_feature(Module *module, const Target *target, Loc loc, const char *what, Capability capability)
{
    diag_error(module->context, loc, DIAG_TARGET,
               "GLSL %s%u.%02u has no %s; the lowest versions that do are %s and %s",
               target->is_es ? "ES " : "", target->glsl_version / 100, target->glsl_version % 100, what,
               lowest_version(module->arena, capability, target->is_es),
               lowest_version(module->arena, capability, !target->is_es));
}
