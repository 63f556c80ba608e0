/* Makes the lowered stages of a checked program agree in what the language lets differ and a target does not:
 * implied lengths, qualifiers that only one side states, and the names of what meets by location. */
#include "link/semantics.h"
#include "passes/rewrite.h"

static bool is_shorter(const Type *type, const Type *other)
{
    return type->kind == TYPE_ARRAY && other->kind == TYPE_ARRAY && type->is_length_implied &&
           type->length < other->length;
}

/* Such a type is only reached into, so no instruction but the global has it. */
static void set_linked_type(Module *module, Inst *global, const Type *type)
{
    bool is_arrayed = global->global->decorations.flags & IS_ARRAYED;
    global->type = is_arrayed ? type_array(module->pool, type, global->type->length) : type;
}

static void lengthen(Module *module, Inst *global, const Inst *model)
{
    const Type *type = declaration_of_global(global).type, *other = declaration_of_global(model).type;
    if (!is_shorter(type, other))
        return;
    Type *longer = type_open_array(module->pool, type->element);
    type_settle_array(longer, other->length);
    longer->is_length_implied = true;
    set_linked_type(module, global, longer);
}

/* Only a module's varyings may differ so. */
static bool widen(Module *module, Inst *global, const Inst *model)
{
    const Type *type = declaration_of_global(global).type, *other = declaration_of_global(model).type;
    bool is_narrower = type->kind <= TYPE_VECTOR && other->kind == TYPE_VECTOR && type->rows < other->rows;
    if (is_narrower)
        set_linked_type(module, global, other);
    return is_narrower;
}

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
    lengthen(module, uniform, model);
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

/* All the names that a stage's globals take. In a module an input and an output may have the same, which
 * then belongs to neither. */
static Directory names_of(const Module *module)
{
    Directory names = {module->arena};
    vec_each (i, &module->globals) {
        Inst *global = module->globals.items[i];
        void **owner = directory_slot(&names, 0, global->global->name);
        *owner = *owner && module->source.is_module ? (void *)module : global;
        for (uint32_t j = 0;
             !*global->global->name && type_is_block(global->type) && j < global->type->length; j++)
            *directory_slot(&names, 0, global->type->record->members[j].name) = global;
    }
    return names;
}

/* The output's if the consumer has no other use for it, else the input's likewise, else a new one. */
static void agree_on_name(Directory names[2], Inst *output, Inst *input)
{
    const char *name = output->global->name;
    for (uint32_t attempt = 0;; attempt++) {
        void **in_producer = directory_slot(&names[0], 0, name),
             **in_consumer = directory_slot(&names[1], 0, name);
        if ((!*in_producer || *in_producer == output) && (!*in_consumer || *in_consumer == input)) {
            *in_producer = output;
            *in_consumer = input;
            output->global->name = input->global->name = name;
            return;
        }
        name = attempt ? format_string(names->arena, "%s%u", output->global->name, attempt)
                       : input->global->name;
    }
}

static bool have_same_members(const Type *a, const Type *b)
{
    bool are_same = type_is_block(a) && type_is_block(b) && a->length == b->length;
    for (uint32_t i = 0; are_same && i < a->length; i++)
        are_same = type_part(a, i) == type_part(b, i);
    return are_same;
}

/* Only the input's interpolation and the output's invariance count, but older GLSL wants both said twice. */
static void share_qualifiers(Decorations *output, Decorations *input)
{
    uint32_t flags = IS_FLAT | IS_NOPERSPECTIVE | IS_CENTROID;
    output->flags = (output->flags & ~flags) | (input->flags & flags);
    input->flags = (input->flags & ~(uint32_t)IS_INVARIANT) | (output->flags & IS_INVARIANT);
}

static void join_for_glsl(Module *producer, Inst *output, Inst *input, Directory *names)
{
    Declaration written = declaration_of_global(output), read = declaration_of_global(input);
    if (have_same_members(written.type, read.type) && !has_mode(&producer->execution, MODE_XFB))
        set_linked_type(producer, output, read.type);
    else if (names && !declares_block(&read))
        agree_on_name(names, output, input);
}

static bool is_converted(const Module *module, const Target *target)
{
    return module->source.version != target->glsl_version || module->source.is_es != target->is_es;
}

static void join_stages(Module *producer, Module *consumer, const Target *target)
{
    bool is_from_vulkan =
        !dialect_is_opengl(producer->source.dialect) || !dialect_is_opengl(consumer->source.dialect);
    Directory outputs = {producer->arena}, names[] = {names_of(producer), names_of(consumer)};
    vec_each (i, &producer->globals) {
        Declaration output = declaration_of_global(producer->globals.items[i]);
        if (declares_varying(&output, STORAGE_OUTPUT))
            directory_add_output(&outputs, &output, producer->globals.items[i]);
    }
    mark_named_globals(consumer);

    uint32_t kept = 0;
    bool has_widened = false;
    vec_each (i, &consumer->globals) {
        Inst *input = consumer->globals.items[i];
        Declaration read = declaration_of_global(input);
        bool is_varying = declares_varying(&read, STORAGE_INPUT);
        Inst *output = is_varying ? directory_find_output(&outputs, &read) : NULL;
        if (output) {
            lengthen(producer, output, input);
            lengthen(consumer, input, output);
            has_widened |= widen(producer, output, input) || widen(consumer, input, output);
            if (target->glsl_version &&
                (is_from_vulkan || is_converted(producer, target) || is_converted(consumer, target)))
                share_qualifiers(&output->global->decorations, &input->global->decorations);
            if (target->glsl_version && (is_from_vulkan || located_by(&read)))
                join_for_glsl(
                    producer, output, input,
                    target_has(target, HAS_VARYING_LOCATIONS) && !producer->source.is_module ? NULL : names);
        } else if (is_varying && !input->mark) {
            continue;
        } else if (is_varying && !declares_block(&read)) {
            /* Only a fixed-function varying may be read without an output. */
            *input->global = (Global){input->global->name,
                                      STORAGE_PRIVATE,
                                      {read.decorations->flags & PRECISION_FLAGS},
                                      constant_zero(consumer->pool, input->type)};
        }
        consumer->globals.items[kept++] = input;
    }
    consumer->globals.count = kept;
    if (has_widened) {
        follow_varying_types(producer, false);
        follow_varying_types(consumer, false);
    }
}

/* For those that no input has met. */
static void name_outputs_apart(const Module *module)
{
    Directory names[] = {names_of(module), {module->arena}};
    vec_each (i, &module->globals) {
        Inst *global = module->globals.items[i];
        Declaration output = declaration_of_global(global);
        if (declares_varying(&output, STORAGE_OUTPUT) && !declares_block(&output))
            agree_on_name(names, global, global);
    }
}

void link_join_varyings(const Program *program, const Target *target)
{
    for (uint32_t i = 1; i < program->count; i++)
        if (stage_feeds(program->stages[i - 1]->execution.stage, program->stages[i]->execution.stage))
            join_stages(program->stages[i - 1], program->stages[i], target);
    for (uint32_t i = 0; target->glsl_version && i < program->count; i++)
        if (program->stages[i]->source.is_module)
            name_outputs_apart(program->stages[i]);
}
