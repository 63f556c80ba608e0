/* What the lowered stages of a checked program have in common: uniforms, of which each stage may state only a
 * part, and specialization constants. */
#include "link/pairing.h"
#include "passes/passes.h"

/* The same value in a type of equal shape: each stage has structs of its own. */
static const Constant *retyped(Pool *pool, const Constant *value, const Type *type)
{
    if (value->type == type || value->kind == CONSTANT_ZERO)
        return value->type == type ? value : constant_zero(pool, type);
    const Constant **parts = NEW_ARRAY(pool->arena, const Constant *, type->length);
    for (uint32_t i = 0; i < type->length; i++)
        parts[i] = retyped(pool, constant_part(pool, value, i), type_part(type, i));
    return constant_aggregate(pool, type, parts);
}

static void complete_uniform(Module *module, Inst *uniform, const Inst *model)
{
    lengthen_to_match(module, uniform, model);
    Decorations *decorations = &uniform->global->decorations;
    for (DecorationValue i = 0; i < DECO_COUNT; i++)
        if (has_decoration(&model->global->decorations, i) && !has_decoration(decorations, i))
            set_decoration(decorations, i, model->global->decorations.values[i]);
    if (model->global->initializer && !uniform->global->initializer)
        uniform->global->initializer = retyped(module->pool, model->global->initializer, uniform->type);
}

/* What Vulkan has only as a member of a block that gathers all of its kind. */
static bool is_gathered(const Inst *global)
{
    return global->global->storage == STORAGE_LOOSE || type_without_arrays(global->type) == TYPE_OF_COUNTER;
}

/* The uniform's first declaration in the program. */
static Inst *first_declaration(Directory *firsts, const Module *module, Inst *global)
{
    Declaration uniform = declaration_of_global(global);
    bool meets_by_name = dialect_is_opengl(module->source.dialect) || is_gathered(global);
    if (!declares_uniform(&uniform) || !meets_by_name)
        return global;
    void **slot = uniform_slot(firsts, &uniform);
    return *slot ? *slot : (*slot = global);
}

static void give_all(Module *module, const InstList *gathered)
{
    uint32_t kept = 0;
    vec_each (i, gathered)
        gathered->items[i]->replacement = NULL;
    vec_each (i, &module->globals) {
        Inst *global = module->globals.items[i];
        if (is_gathered(global))
            global->copy->replacement = global;
        else
            module->globals.items[kept++] = global;
    }
    module->globals.count = kept;
    vec_each (i, gathered) {
        Inst *model = gathered->items[i];
        if (model->replacement)
            vec_push(module->arena, &module->globals, model->replacement);
        else
            ir_global(module, model->type, model->global)->loc = model->loc;
        model->replacement = NULL;
    }
}

/* A subroutine uniform belongs to its stage, so another stage may have one of the same name. */
static void name_apart(Directory *names, const Module *module, Inst *uniform)
{
    while (*directory_slot(names, 0, uniform->global->name))
        uniform->global->name = format_string(module->arena, "%s.%s", uniform->global->name,
                                              stage_info[module->execution.stage].extension);
    *directory_slot(names, 0, uniform->global->name) = uniform;
}

void link_share_uniforms(const Program *program, bool gives_all)
{
    Arena *arena = program->stages[0]->arena;
    Directory firsts = {arena}, names = {arena};
    InstList gathered = {0};
    for (uint32_t i = 0; i < program->count; i++) {
        Module *module = program->stages[i];
        vec_each (j, &module->globals) {
            Inst *global = module->globals.items[j];
            global->copy = first_declaration(&firsts, module, global);
            complete_uniform(module, global->copy, global);
            if (gives_all && global->copy == global && is_gathered(global)) {
                name_apart(&names, module, global);
                vec_push(arena, &gathered, global);
            }
        }
    }
    for (uint32_t i = 0; i < program->count; i++) {
        Module *module = program->stages[i];
        vec_each (j, &module->globals)
            complete_uniform(module, module->globals.items[j], module->globals.items[j]->copy);
        if (gathered.count)
            give_all(module, &gathered);
    }
}

uint32_t link_stages_with_parameter(const Program *program, const char *name)
{
    uint32_t stages = 0;
    for (uint32_t i = 0; i < program->count; i++)
        vec_each (j, &program->stages[i]->parameters)
            stages |= (uint32_t)names_parameter(name, program->stages[i]->parameters.items[j]) << i;
    if (stages)
        return stages;
    Suggestion suggestion = {name};
    for (uint32_t i = 0; i < program->count; i++)
        vec_each (j, &program->stages[i]->parameters)
            suggestion_consider(&suggestion, program->stages[i]->parameters.items[j]->name);
    diag_fatal(program->stages[0]->context, 0, DIAG_OPTION, "there is no specialization constant '%s'%s",
               name, suggestion_text(program->stages[0]->arena, &suggestion));
}
