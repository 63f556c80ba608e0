/* Turns each `resource` into the global that its handle stands for. Inlining and folding have made most
 * handles known. For any other, what uses the resource is put into a switch with a case for each global of
 * its family. Places and images cannot leave a region, so all between the handle and the use is made again
 * there. Also refuses the texel offsets that folding has left unknown, which only a gather can take. */
#include "passes/rewrite.h"

typedef struct Resolver {
    InstList globals; /* Those that have a handle. */
} Resolver;

static uint32_t handle_of(const Inst *global)
{
    return global->global->decorations.values[DECO_HANDLE];
}

static bool has_handle(const Inst *global)
{
    return has_decoration(&global->global->decorations, DECO_HANDLE);
}

/* A `resource` behind the operands; with `is_open`, one whose `data` does not yet say which global it is. */
static Inst *find_resource(const Inst *inst, bool is_open)
{
    for (uint32_t i = 0; i < inst->arg_count && i < 2; i++) {
        Inst *arg = inst->args[i];
        Inst *found = arg->op == OP_RESOURCE ? (is_open && arg->data ? NULL : arg)
                      : is_step_to_use(arg)  ? find_resource(arg, is_open)
                                             : NULL;
        if (found)
            return found;
    }
    return NULL;
}

static Inst *remake(Builder builder, Inst *inst)
{
    builder.flags = inst->flags;
    if (inst->op == OP_RESOURCE) {
        Inst *global = inst->data;
        if (global->type->kind != TYPE_ARRAY)
            return global;
        /* An access to a block is only there to be joined with the next. */
        Body dropped = {0};
        builder.body = type_is_block(inst->type) ? &dropped : builder.body;
        return ir_access(&builder, global, inst->args + 1, 1);
    }
    Inst *copy = ir_new(builder.module, inst->op, inst->type, inst->arg_count);
    copy->immediate = inst->immediate;
    for (uint32_t i = 0; i < inst->arg_count; i++) {
        Inst *arg = inst->args[i];
        bool is_dropped = arg->op == OP_RESOURCE || (is_step_to_use(arg) && find_resource(arg, false));
        copy->args[i] = is_dropped ? remake(builder, arg) : arg;
    }
    if (inst->op != OP_ACCESS)
        return ir_emit(&builder, copy);
    builder.flags |= inst->args[0]->flags & INST_NONUNIFORM;
    return ir_access(&builder, copy->args[0], copy->args + 1, copy->arg_count - 1);
}

static InstList candidates_for(const Resolver *r, Arena *arena, const Inst *resource)
{
    const Constant *known = ir_known(resource->args[0]);
    InstList candidates = {0};
    vec_each (i, &r->globals) {
        uint32_t handle = handle_of(r->globals.items[i]);
        if (resource_family(handle) == resource_family(resource->immediate) &&
            (!known || known->bits[0] == resource_detail(handle)))
            vec_push(arena, &candidates, r->globals.items[i]);
    }
    return candidates;
}

static Inst *resolve_use(const Resolver *r, Builder builder, Inst *use)
{
    Module *module = builder.module;
    Inst *resource = find_resource(use, true), *result = NULL;
    if (!resource)
        return remake(builder, use);
    InstList candidates = candidates_for(r, module->arena, resource);
    if (!candidates.count)
        diag_fatal(module->context, resource->loc, DIAG_INITIALIZER,
                   "this resource has not been given one that is global");
    Inst *choice = candidates.count > 1 ? ir_new_region(module, OP_SWITCH, candidates.count) : NULL;
    if (choice) {
        choice->args[0] = resource->args[0];
        ir_emit(&(Builder){module, builder.body, builder.loc}, choice);
        result = use->type == TYPE_OF_VOID ? NULL : ir_add_result(module, choice, use->type);
    }
    vec_each (i, &candidates) {
        resource->data = candidates.items[i];
        builder.body = choice ? &choice->region->arms[i] : builder.body;
        Inst *value = resolve_use(r, builder, use);
        if (!choice) {
            result = value;
            break;
        }
        ir_jump(&(Builder){module, builder.body, builder.loc}, OP_BR, choice, &value, result != NULL);
        const Constant *number =
            constant_integer(module->pool, TYPE_OF_UINT, resource_detail(handle_of(candidates.items[i])));
        if (i + 1 < candidates.count)
            vec_push(module->arena, &choice->region->cases, (Case){number, i});
    }
    resource->data = NULL;
    return result;
}

const Inst *unresolved_operand(const Inst *inst)
{
    if (inst->op == OP_RESOURCE)
        return inst->args[0];
    if ((inst->op != OP_SAMPLE && inst->op != OP_SAMPLE_LOD) ||
        !(inst->immediate >> IMAGE_OPERAND_OFFSET & 1))
        return NULL;
    const Inst *offset = inst->args[inst->arg_count - 1 - (inst->immediate >> IMAGE_OPERAND_MIN_LOD & 1)];
    return offset->op == OP_CONSTANT ? NULL : offset;
}

static Inst *rewrite(void *resolver, Builder *builder, Inst *inst)
{
    if (inst->op != OP_RESOURCE && unresolved_operand(inst))
        diag_fatal(builder->module->context, inst->loc, DIAG_NOT_CONSTANT,
                   "the offset must be a constant, or come from loops that can be unrolled");
    if (inst->op == OP_RESOURCE) {
        inst->data = NULL;
        return NULL;
    }
    if (!find_resource(inst, false))
        return inst;
    return is_step_to_use(inst) ? NULL : resolve_use(resolver, *builder, inst);
}

static void note_need(void *needs, Inst *inst)
{
    *(bool *)needs |= unresolved_operand(inst) != NULL;
}

bool needs_resolving(Module *module)
{
    bool needs = false;
    vec_each (i, &module->globals)
        needs |= has_handle(module->globals.items[i]);
    ir_visit_module(module, note_need, &needs);
    return needs;
}

static bool is_unused(const Inst *global)
{
    return has_handle(global) && !global->mark;
}

bool pass_resolve_handles(Module *module, Job *job)
{
    Resolver resolver = {0};
    vec_each (i, &module->globals)
        if (has_handle(module->globals.items[i]))
            vec_push(module->arena, &resolver.globals, module->globals.items[i]);
    bool changed = rewrite_module(module, rewrite, &resolver);
    mark_named_globals(module);
    if (!job->options->preserve_bindings)
        drop_globals(module, is_unused);
    vec_each (i, &resolver.globals)
        clear_decoration(&resolver.globals.items[i]->global->decorations, DECO_HANDLE);
    return changed || resolver.globals.count;
}
