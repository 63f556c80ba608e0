/* Makes the varyings of a checked program's lowered stages agree in what the language lets differ and a
 * target does not: implied lengths, qualifiers that only one side states, and the names of what meets by
 * location. */
#include "link/semantics.h"
#include "passes/rewrite.h"

/* Only a module's varyings may differ so. */
static bool widen(Module *module, Inst *global, const Inst *model)
{
    const Type *type = declaration_of_global(global).type, *other = declaration_of_global(model).type;
    bool is_narrower = type->kind <= TYPE_VECTOR && other->kind == TYPE_VECTOR && type->rows < other->rows;
    if (is_narrower)
        set_linked_type(module, global, other);
    return is_narrower;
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

/* An access may stop at a block that has taken its partner's type, though nothing uses one whole. */
static void follow_block_type(void *user, Inst *inst)
{
    (void)user;
    if (inst->op != OP_ACCESS || !type_is_block(type_without_arrays(inst->type)))
        return;
    inst->type = inst->args[0]->type;
    for (uint32_t i = 1; i < inst->arg_count; i++)
        inst->type = ir_indexed_type(inst->type, inst->args[i]);
}

static bool is_converted(const Module *module, const Target *target)
{
    return module->source.version != target->glsl_version || module->source.is_es != target->is_es;
}

static Directory outputs_of(const Module *producer)
{
    Directory outputs = {producer->arena};
    vec_each (i, &producer->globals) {
        Declaration output = declaration_of_global(producer->globals.items[i]);
        if (declares_varying(&output, STORAGE_OUTPUT))
            directory_add_output(&outputs, &output, producer->globals.items[i]);
    }
    return outputs;
}

static void lengthen_between(Module *producer, Module *consumer)
{
    Directory outputs = outputs_of(producer);
    vec_each (i, &consumer->globals) {
        Inst *input = consumer->globals.items[i];
        Declaration read = declaration_of_global(input);
        Inst *output = declares_varying(&read, STORAGE_INPUT) ? directory_find_output(&outputs, &read) : NULL;
        if (output) {
            lengthen_to_match(producer, output, input);
            lengthen_to_match(consumer, input, output);
        }
    }
}

void link_lengthen_varyings(const Program *program)
{
    for (uint32_t i = 1; i < program->count; i++)
        if (stage_feeds(program->stages[i - 1]->execution.stage, program->stages[i]->execution.stage))
            lengthen_between(program->stages[i - 1], program->stages[i]);
}

static void join_stages(Module *producer, Module *consumer, const Target *target)
{
    bool is_from_vulkan =
        !dialect_is_opengl(producer->source.dialect) || !dialect_is_opengl(consumer->source.dialect);
    Directory outputs = outputs_of(producer), names[] = {names_of(producer), names_of(consumer)};
    mark_named_globals(consumer);

    uint32_t kept = 0;
    bool has_widened = false;
    vec_each (i, &consumer->globals) {
        Inst *input = consumer->globals.items[i];
        Declaration read = declaration_of_global(input);
        bool is_varying = declares_varying(&read, STORAGE_INPUT);
        Inst *output = is_varying ? directory_find_output(&outputs, &read) : NULL;
        if (output) {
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
    if (target->glsl_version)
        ir_visit_module(producer, follow_block_type, NULL);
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
