/* Turns the subscripts that the target forbids into comparisons. Samplers are the exception: a subscript that
 * unrolling has not made constant is refused. It runs last, so it holds whatever the optimizer has done. */
#include "ir/loop_shape.h"
#include "passes/rewrite.h"
#include "passes/subscripts.h"

enum { LONGEST_CHOICE = 4, LARGEST_CONSTANT_INDEX = 200 };

typedef struct Legalizer {
    Module *module;
    const Job *job;
    const Inst *refused;
} Legalizer;

/* What a writer can spell with operators and built-in functions alone, in any version. */
static bool composes_indices(const Inst *inst)
{
    Op op = inst->op;
    if (op == OP_SELECT)
        return inst->args[0]->type == TYPE_OF_BOOL;
    if (op == OP_MOD)
        return type_is_of(inst->type, SCALARS_FLOAT);
    if (op == OP_INSERT || op == OP_INSERT_AT || op == OP_IS_NAN || op == OP_IS_INF || op == OP_BITCAST ||
        (op >= OP_SINH && op <= OP_ATANH) || (op >= OP_TRUNC && op <= OP_ROUND_EVEN))
        return false;
    return type_is_numeric(inst->type) &&
           ((op >= OP_CONSTRUCT && op <= OP_SMOOTHSTEP) || (op >= OP_LENGTH && op <= OP_REFRACT));
}

/* Of a constant-index-expression (GLSL ES 1.00, Appendix A.5), as a tree; 0 for any other value. */
static uint32_t index_size(const Inst *value)
{
    return value->op == OP_CONSTANT ? 1 : op_is(value->op, OP_PLACE) ? 0 : value->mark;
}

static void measure_index(void *user, Inst *inst)
{
    (void)user;
    Inst *index = inst->op == OP_LOOP ? ir_loop_index(inst) : NULL;
    if (index)
        index->mark = 1;
    uint32_t size = composes_indices(inst);
    for (uint32_t i = 0; size && i < inst->arg_count; i++)
        size = index_size(inst->args[i]) ? size + index_size(inst->args[i]) : 0;
    inst->mark = size <= LARGEST_CONSTANT_INDEX ? size : 0;
}

static bool find_constant_indices(Module *module)
{
    bool changed = ir_promote_loop_indices(module);
    clear_marks(module);
    ir_visit_module(module, measure_index, NULL);
    return changed;
}

/* What the target must have for any subscript of `whole` here. */
static Capability needed_for(const Module *module, const Inst *access, const Type *whole)
{
    const Type *element = type_without_arrays(whole);
    Storage storage = ir_storage(access);
    if (selects_samplers(access))
        return HAS_SAMPLER_SUBSCRIPTS;
    if (element->image & IMAGE_STORAGE || (storage == STORAGE_BUFFER && type_is_block(element)))
        return HAS_STORAGE_SUBSCRIPTS;
    if ((storage == STORAGE_UNIFORM && type_is_block(element)) || element->kind == TYPE_ATOMIC_COUNTER)
        return HAS_UNIFORM_SUBSCRIPTS;
    bool is_color = storage == STORAGE_OUTPUT && module->execution.stage == SHALE_STAGE_FRAGMENT &&
                    whole->kind == TYPE_ARRAY &&
                    ir_root(access)->global->decorations.builtin != BUILTIN_SAMPLE_MASK;
    return is_color ? HAS_COLOR_SUBSCRIPTS : HAS_DYNAMIC_SUBSCRIPTS;
}

/* Appendix A exempts a vertex shader's uniforms. Browsers take that to mean the variable itself, not a part.
 */
static bool is_vertex_uniform(const Module *module, const Inst *access, uint32_t position)
{
    return module->execution.stage == SHALE_STAGE_VERTEX && position == 1 &&
           ir_storage(access) == STORAGE_LOOSE && !(access->args[0]->type->holds & HOLDS_OPAQUE);
}

static Treatment judge(void *user, const Inst *access, uint32_t position, const Type *whole)
{
    Legalizer *legalizer = user;
    const Target *target = &legalizer->job->target;
    Capability needed = needed_for(legalizer->module, access, whole);
    if (target_has(target, needed))
        return EXPAND_NOT;
    bool takes_indices = !target_has(target, HAS_DYNAMIC_SUBSCRIPTS) && needed != HAS_COLOR_SUBSCRIPTS;
    if (takes_indices &&
        (index_size(access->args[position]) || is_vertex_uniform(legalizer->module, access, position)))
        return EXPAND_NOT;
    if (needed == HAS_SAMPLER_SUBSCRIPTS && legalizer->job->unrolls_sampler_loops) {
        legalizer->refused = legalizer->refused ? legalizer->refused : access;
        return EXPAND_NOT;
    }
    return takes_indices && whole->length > LONGEST_CHOICE ? EXPAND_TO_LOOP : EXPAND_TO_CONSTANTS;
}

static Inst *choose(Builder *builder, Inst *index, uint32_t lane, Inst *if_picked, Inst *otherwise)
{
    Inst *is_picked =
        ir_binary(builder, OP_EQ, TYPE_OF_BOOL, index, ir_integer(builder->module, index->type, lane));
    return ir_build(builder, OP_SELECT, otherwise->type, (Inst *[]){is_picked, if_picked, otherwise}, 3, 0);
}

static Inst *select_lanes(void *user, Builder *builder, Inst *inst)
{
    (void)user;
    if ((inst->op != OP_EXTRACT_AT && inst->op != OP_INSERT_AT) ||
        index_size(inst->args[inst->arg_count - 1]))
        return inst;
    Inst *vector = inst->args[0], *index = inst->args[inst->arg_count - 1], *lanes[4] = {0};
    uint32_t count = vector->type->rows;
    for (uint32_t i = count; i--;) {
        lanes[i] = ir_extract(builder, vector, i);
        if (inst->op == OP_INSERT_AT)
            lanes[i] = choose(builder, index, i, inst->args[1], lanes[i]);
        else if (i + 1 < count)
            lanes[i] = choose(builder, index, i, lanes[i], lanes[i + 1]);
    }
    return inst->op == OP_INSERT_AT ? ir_build(builder, OP_CONSTRUCT, inst->type, lanes, count, 0) : lanes[0];
}

static void find_free_sampler_subscript(void *found, Inst *inst)
{
    for (uint32_t i = 1; inst->op == OP_ACCESS && selects_samplers(inst) && i < inst->arg_count; i++)
        *(bool *)found |= !index_size(inst->args[i]);
}

bool has_forbidden_sampler_subscript(Module *module, const Target *target)
{
    if (target_has(target, HAS_SAMPLER_SUBSCRIPTS) || !has_dynamic_sampler_subscript(module))
        return false;
    if (target_has(target, HAS_DYNAMIC_SUBSCRIPTS))
        return true;
    bool found = false;
    find_constant_indices(module);
    ir_visit_module(module, find_free_sampler_subscript, &found);
    return found;
}

bool pass_legalize_subscripts(Module *module, Job *job)
{
    Legalizer legalizer = {module, job};
    bool changed = false;
    if (!target_has(&job->target, HAS_DYNAMIC_SUBSCRIPTS)) {
        changed = find_constant_indices(module);
        changed |= rewrite_module(module, select_lanes, NULL);
    }
    changed |= expand_subscripts(module, judge, &legalizer);
    if (legalizer.refused)
        refuse_feature(module, &job->target, legalizer.refused->loc, "dynamic subscripts of sampler arrays",
                       HAS_SAMPLER_SUBSCRIPTS);
    return changed;
}
