/* Checks a module's structure: declarations, bodies, visibility, branches and calls. */
#include "ir/validate.h"

#include "ir/map.h"
#include "ir/printer.h"
#include "ir/validator.h"

/* A value is in scope where it can be used, and a region where it can be left. */
typedef struct Definition {
    const Inst *inst;
    bool is_in_scope;
} Definition;

typedef struct Validator {
    Site site;
    Arena *arena;
    const Function *function;
    VEC(Definition) definitions; /* By Inst.number. */
    Table functions;             /* Those checked so far. */
    Table cases;                 /* By value: the last switch that had it. */
} Validator;

static void check_body(Validator *validator, const Body *body, const Inst *region);

/* An instruction that has not been met may hold any number. */
static Definition *find_definition(const Validator *validator, const Inst *inst)
{
    if (inst->number >= validator->definitions.count)
        return NULL;
    Definition *definition = &validator->definitions.items[inst->number];
    return definition->inst == inst ? definition : NULL;
}

static bool is_in_scope(const Validator *validator, const Inst *inst)
{
    const Definition *definition = find_definition(validator, inst);
    return definition && definition->is_in_scope;
}

static void define(Validator *validator, Inst *inst)
{
    if (find_definition(validator, inst))
        validator_fail(&validator->site, "a '%s' is defined twice", op_text(inst->op));
    inst->number = validator->definitions.count;
    vec_push(validator->arena, &validator->definitions, (Definition){inst, true});
}

static void close_scope(Validator *validator, const Inst *inst)
{
    validator->definitions.items[inst->number].is_in_scope = false;
}

static void close_scopes(Validator *validator, const InstList *list)
{
    vec_each (i, list)
        close_scope(validator, list->items[i]);
}

static void move_to(Validator *validator, const Inst *inst, Loc loc)
{
    validator->site.inst = inst;
    validator->site.loc = loc || !validator->function ? loc : validator->function->loc;
}

static bool is_data(const Type *type)
{
    return type->kind <= TYPE_REFERENCE && !(type->holds & (HOLDS_OPAQUE | HOLDS_UNSIZED | HOLDS_ERROR));
}

static void require_data(const Validator *validator, const Type *type, const char *what)
{
    if (!is_data(type))
        validator_fail(&validator->site, "a %s cannot be of type %s", what,
                       ir_type_text(validator->site.module, type));
}

static void define_leaves(Validator *validator, const InstList *list, Op op)
{
    vec_each (i, list) {
        if (list->items[i]->op != op)
            validator_fail(&validator->site, "a %s cannot be a '%s'", op_text(op),
                           op_text(list->items[i]->op));
        define(validator, list->items[i]);
    }
}

static void require_data_leaves(const Validator *validator, const InstList *list, const char *what)
{
    vec_each (i, list)
        require_data(validator, list->items[i]->type, what);
}

static bool takes_place(const Inst *inst, uint32_t index)
{
    if (inst->op == OP_CALL)
        return index < inst->callee->params.count && inst->callee->params.items[index]->op == OP_PLACE_PARAM;
    if (inst->op == OP_TRACE_RAY || inst->op == OP_EXECUTE_CALLABLE)
        return index + 1 == inst->arg_count;
    return index == 0 && op_is(inst->op, OP_ON_PLACE);
}

static bool is_module_constant(const Module *module, const Inst *inst)
{
    uint32_t id = inst->constant->id;
    return id < module->constants.count && module->constants.items[id] == inst;
}

/* NULL if there is none. */
static const char *operand_fault(const Validator *validator, const Inst *inst, uint32_t index)
{
    const Inst *operand = inst->args[index];
    if (!operand)
        return "is missing";
    if (operand->replacement)
        return "has been replaced";
    if (operand->op == OP_CONSTANT && !is_module_constant(validator->site.module, operand))
        return "is not the module's instruction for its constant";
    if (operand->op != OP_CONSTANT && !is_in_scope(validator, operand))
        return "is not visible here";
    if (operand->type == TYPE_OF_VOID)
        return "has no value";
    if (op_is(operand->op, OP_PLACE) != takes_place(inst, index))
        return takes_place(inst, index) ? "must be a place" : "must be a value, not a place";
    return NULL;
}

static void require_operands_like(const Site *site, const InstList *receivers)
{
    validator_require_count(site, receivers->count, receivers->count);
    vec_each (i, receivers)
        validator_require_type(site, (int)i, receivers->items[i]->type);
}

static void check_jump(const Validator *validator, const Inst *jump, const Inst *region)
{
    const Site *site = &validator->site;
    const Inst *target = jump->target;
    if (!target || !op_is(target->op, OP_REGION) || !is_in_scope(validator, target))
        validator_fail(site, "the target is not a region around it");
    if (jump->op == OP_REPEAT && (target != region || target->op != OP_LOOP))
        validator_fail(site, "the target must be the loop whose own body it ends");
    if (target->op == OP_IF && target != region)
        validator_fail(site, "an 'if' can only be left from its own arms");
    require_operands_like(site, jump->op == OP_BR ? &target->region->results : &target->region->params);
    validator_require_type(site, THE_RESULT, TYPE_OF_VOID);
}

static void check_return(const Site *site, const Function *function)
{
    uint32_t count = function->result != TYPE_OF_VOID;
    validator_require_count(site, count, count);
    if (count)
        validator_require_type(site, 0, function->result);
    validator_require_type(site, THE_RESULT, TYPE_OF_VOID);
}

static void check_call(const Site *site, const Inst *call)
{
    require_operands_like(site, &call->callee->params);
    for (uint32_t i = 0; i < call->arg_count; i++)
        if (takes_place(call, i) && is_data(call->args[i]->type) &&
            ir_storage(call->args[i]) != STORAGE_LOCAL)
            validator_fail(site, "operand %u must be a place in local storage", i + 1);
    validator_require_type(site, THE_RESULT, call->callee->result);
}

static void check_cases(Validator *validator, const Inst *inst)
{
    const Site *site = &validator->site;
    const Region *region = inst->region;
    vec_each (i, &region->cases) {
        const Case *label = &region->cases.items[i];
        if (label->value->type != inst->args[0]->type || constant_is_specialized(label->value))
            validator_fail(site, "a case must be a known constant of type %s",
                           ir_type_text(site->module, inst->args[0]->type));
        if (label->arm >= region->arm_count)
            validator_fail(site, "a case has no arm");
        MapEntry *entry = map_at(validator->arena, &validator->cases, label->value);
        if (entry->value == inst)
            validator_fail(site, "two cases have the same value");
        entry->value = inst;
    }
}

static void check_region_header(Validator *validator, const Inst *inst)
{
    const Site *site = &validator->site;
    const Region *region = inst->region;
    if (inst->op == OP_SWITCH ? !region->arm_count : region->arm_count != (inst->op == OP_IF ? 2u : 1u))
        validator_fail(site, "there cannot be %u arms", region->arm_count);
    if ((inst->op != OP_LOOP && region->params.count) || (inst->op != OP_SWITCH && region->cases.count))
        validator_fail(site, "only a loop has parameters, and only a switch has cases");
    validator_require_type(site, THE_RESULT, TYPE_OF_VOID);
    require_data_leaves(validator, &region->params, "loop's parameter");
    require_data_leaves(validator, &region->results, "result");
    if (inst->op == OP_BLOCK || inst->op == OP_LOOP) {
        require_operands_like(site, &region->params);
        return;
    }
    validator_require_count(site, 1, 1);
    validator_require_pattern(site, 0, inst->op == OP_IF ? PATTERN_BOOL : PATTERN_INTEGER, NULL);
    check_cases(validator, inst);
}

static void check_region(Validator *validator, const Inst *inst)
{
    check_region_header(validator, inst);
    define_leaves(validator, &inst->region->params, OP_PARAM);
    ir_each_arm (arm, inst) {
        check_body(validator, arm, inst);
        move_to(validator, inst, inst->loc);
    }
    close_scope(validator, inst);
    close_scopes(validator, &inst->region->params);
    define_leaves(validator, &inst->region->results, OP_RESULT);
}

static void check_instruction(Validator *validator, Inst *inst, const Inst *region)
{
    const Site *site = &validator->site;
    move_to(validator, inst, inst->loc);
    if (op_is(inst->op, OP_TREE_ONLY | OP_LEAF))
        validator_fail(site, "the operation cannot stand in a body");
    if (inst->op == OP_CALL &&
        !(inst->callee && map_at(validator->arena, &validator->functions, inst->callee)->count))
        validator_fail(site, "the callee must come before its caller");
    for (uint32_t i = 0; i < inst->arg_count; i++) {
        const char *fault = operand_fault(validator, inst, i);
        if (fault)
            validator_fail(site, "operand %u %s", i + 1, fault);
    }
    define(validator, inst);

    if (op_is(inst->op, OP_REGION))
        check_region(validator, inst);
    else if (inst->op == OP_BR || inst->op == OP_REPEAT)
        check_jump(validator, inst, region);
    else if (inst->op == OP_RETURN)
        check_return(site, validator->function);
    else if (inst->op == OP_CALL)
        check_call(site, inst);
    else
        validator_check_operation(site);
}

static void check_body(Validator *validator, const Body *body, const Inst *region)
{
    const Inst *last = NULL;
    ir_each (inst, body) {
        if (last && op_is(last->op, OP_ENDS)) {
            move_to(validator, NULL, inst->loc);
            validator_fail(&validator->site, "nothing may follow '%s', which ends the body",
                           op_text(last->op));
        }
        check_instruction(validator, inst, region);
        last = inst;
    }
    move_to(validator, NULL, last ? last->loc : validator->site.loc);
    if (last != body->last)
        validator_fail(&validator->site, "the body's `last` is not its last instruction");
    if (!ir_has_ended(body))
        validator_fail(&validator->site, "a body must end with a branch, a return or another terminator");
    ir_each (inst, body) {
        close_scope(validator, inst);
        if (op_is(inst->op, OP_REGION))
            close_scopes(validator, &inst->region->results);
    }
}

static void check_function(Validator *validator, const Function *function)
{
    validator->function = function;
    move_to(validator, NULL, function->loc);
    if (function->result != TYPE_OF_VOID)
        require_data(validator, function->result, "function's result");
    vec_each (i, &function->params) {
        Inst *param = function->params.items[i];
        if (param->op != OP_PARAM && param->op != OP_PLACE_PARAM)
            validator_fail(&validator->site, "a parameter cannot be a '%s'", op_text(param->op));
        if (param->op == OP_PARAM || !(param->type->holds & HOLDS_OPAQUE))
            require_data(validator, param->type, "parameter");
        define(validator, param);
    }
    check_body(validator, &function->body, NULL);
    close_scopes(validator, &function->params);
    move_to(validator, NULL, function->loc);
    if (map_at(validator->arena, &validator->functions, function)->count++)
        validator_fail(&validator->site, "the function is in the module twice");
}

static bool storage_can_hold(Storage storage, const Type *type)
{
    const Type *element = type_without_arrays(type);
    switch (storage) {
    case STORAGE_LOCAL:
    case STORAGE_PHYSICAL:
    case STORAGE_TEXEL: return false;
    case STORAGE_RESOURCE:
        return element->holds & HOLDS_OPAQUE && element->kind != TYPE_STRUCT &&
               element->kind != TYPE_RAY_QUERY;
    case STORAGE_LOOSE:
        return element->kind <= TYPE_STRUCT && !type_is_block(element) &&
               !(type->holds & (HOLDS_UNSIZED | HOLDS_ERROR));
    case STORAGE_UNIFORM:
    case STORAGE_BUFFER:
    case STORAGE_PUSH_CONSTANT:
    case STORAGE_SHADER_RECORD:
        return type_is_block(element) && element->record->packing && !(element->holds & HOLDS_OPAQUE);
    default:
        return is_data(type) || (storage == STORAGE_PRIVATE && element->kind == TYPE_RAY_QUERY &&
                                 !(type->holds & HOLDS_UNSIZED));
    }
}

static void check_global(Validator *validator, const Inst *inst)
{
    const Site *site = &validator->site;
    const Global *global = inst->global;
    move_to(validator, NULL, inst->loc);
    if (!storage_can_hold(global->storage, inst->type))
        validator_fail(site, "a global in %s storage cannot be of type %s",
                       spelling_at(storage_spellings, global->storage),
                       ir_type_text(site->module, inst->type));
    if (global->decorations.flags & IS_ARRAYED && inst->type->kind != TYPE_ARRAY)
        validator_fail(site, "an arrayed global must be an array");
    if (global->storage == STORAGE_OUTPUT && site->module->execution.stage == SHALE_STAGE_FRAGMENT &&
        type_without_arrays(inst->type)->kind > TYPE_VECTOR)
        validator_fail(site, "a fragment output must be a scalar, a vector or an array of them");
    validator_check_builtin(site, inst);
    if (type_without_arrays(inst->type) == TYPE_OF_COUNTER &&
        !(has_decoration(&global->decorations, DECO_BINDING) &&
          has_decoration(&global->decorations, DECO_OFFSET)))
        validator_fail(site, "an atomic counter must have a binding and an offset");
    if (global->initializer && global->initializer->type != inst->type)
        validator_fail(site, "the initializer is %s, but must be %s",
                       ir_type_text(site->module, global->initializer->type),
                       ir_type_text(site->module, inst->type));
}

static void check_entry_point(Validator *validator, const Module *module)
{
    const Site *site = &validator->site;
    if (!module->functions.count)
        validator_fail(site, "a module must have an entry point");
    const Function *entry = ir_entry_point(module);
    const Constant *size = module->execution.workgroup_size;
    move_to(validator, NULL, entry->loc);
    if (entry->params.count || entry->result != TYPE_OF_VOID)
        validator_fail(site, "the last function is the entry point, which has no parameters and no result");
    if (stage_in(module->execution.stage, IN_WORKGROUP) ? !size || size->type != type_vector(SCALAR_U32, 3)
                                                        : !!size)
        validator_fail(site,
                       "compute, task and mesh stages, and no others, have a workgroup size of type u32x3");
}

void ir_validate(Module *module, const char *after)
{
    Validator validator = {{module, after}, module->arena};
    check_entry_point(&validator, module);
    define_leaves(&validator, &module->globals, OP_GLOBAL);
    vec_each (i, &module->globals)
        check_global(&validator, module->globals.items[i]);
    vec_each (i, &module->functions)
        check_function(&validator, module->functions.items[i]);
}
