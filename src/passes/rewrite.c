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

Inst *builtin_global(Module *module, Storage storage, Builtin builtin, const Type *type, const char *name)
{
    vec_each (i, &module->globals) {
        const Global *global = module->globals.items[i]->global;
        if (global->storage == storage && global->decorations.builtin == builtin)
            return module->globals.items[i];
    }
    return ir_global(module, type, &(Global){name, storage, {.builtin = (uint8_t)builtin}});
}

Inst *load_builtin_input(Builder *builder, Builtin builtin, const Type *type, const char *name)
{
    return ir_load(builder, builtin_global(builder->module, STORAGE_INPUT, builtin, type, name));
}

bool is_step_to_use(const Inst *inst)
{
    return inst->op == OP_ACCESS || inst->op == OP_TEXEL || inst->op == OP_COMBINE ||
           (inst->op == OP_LOAD && inst->type->holds & HOLDS_OPAQUE);
}

void drop_globals(Module *module, bool (*is_dropped)(const Inst *global))
{
    uint32_t kept = 0;
    vec_each (i, &module->globals)
        if (!is_dropped(module->globals.items[i]))
            module->globals.items[kept++] = module->globals.items[i];
    module->globals.count = kept;
}

const Type *add_dimensions(Dimensions *dimensions, const Type *type)
{
    for (; type->kind == TYPE_ARRAY; type = type->element) {
        uint64_t outer = dimensions->count++ ? dimensions->length : 1;
        dimensions->length = saturate_u32(outer * type->length);
        if (type->specialized_length)
            dimensions->specialized_length = type->specialized_length;
    }
    return type;
}

const Type *flat_array(Module *module, Dimensions dimensions, const Type *element, const char *name, Loc loc)
{
    if (dimensions.length > INT32_MAX)
        diag_fatal(module->context, loc, DIAG_LIMIT, "'%s' has too many elements", name);
    if (!dimensions.specialized_length)
        return dimensions.count ? type_array(module->pool, element, dimensions.length) : element;
    if (dimensions.count > 1)
        diag_fatal(module->context, loc, DIAG_INEXPRESSIBLE,
                   "the target needs the dimensions of '%s' as one, so their lengths must be fixed; use "
                   "--specialize",
                   name);
    return type_array_of_constant(module->pool, element, dimensions.specialized_length, 0);
}

static void clear_leaves(const InstList *leaves)
{
    vec_each (i, leaves)
        leaves->items[i]->mark = 0;
}

static void clear_mark(void *user, Inst *inst)
{
    (void)user;
    inst->mark = 0;
    if (op_is(inst->op, OP_REGION)) {
        clear_leaves(&inst->region->params);
        clear_leaves(&inst->region->results);
    }
}

void clear_marks(Module *module)
{
    clear_leaves(&module->globals);
    vec_each (i, &module->functions)
        clear_leaves(&module->functions.items[i]->params);
    ir_visit_module(module, clear_mark, NULL);
}

static void mark_globals(void *user, Inst *inst)
{
    (void)user;
    for (uint32_t i = 0; i < inst->arg_count; i++)
        if (inst->args[i]->op == OP_GLOBAL)
            inst->args[i]->mark = true;
}

void mark_named_globals(Module *module)
{
    clear_leaves(&module->globals);
    ir_visit_module(module, mark_globals, NULL);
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
