/* Lowers a unit: its globals and its reachable functions. */
#include "tree/lower.h"

/* An array does not notice when an array inside its elements gets a size, so it is described again. */
static const Type *settled_type(Pool *pool, const Type *type)
{
    if (type->kind != TYPE_ARRAY || !type->length || type->specialized_length ||
        !(type->holds & HOLDS_UNSIZED))
        return type;
    Type *array = type_open_array(pool, settled_type(pool, type->element));
    type_settle_array(array, type->length);
    return array;
}

Inst *lower_variable(Lowering *lowering, const Variable *variable)
{
    Inst **slot = &lowering->variables[variable->id];
    if (!*slot) {
        assert(variable->storage != STORAGE_LOCAL);
        Global global = {variable->name, variable->storage, variable->decorations, variable->value};
        global.decorations.flags |= precision_decorations(variable->precision);
        *slot = ir_global(lowering->module, settled_type(lowering->module->pool, variable->type), &global);
        (*slot)->loc = variable->loc ? variable->loc : lowering->builder.loc;
    }
    return *slot;
}

Inst *lower_local(Lowering *lowering, const Variable *variable)
{
    lowering->builder.flags = precision_flags(variable->precision);
    return lowering->variables[variable->id] = ir_local(&lowering->builder, variable->type, variable->name);
}

static void lower_parameter(Lowering *lowering, Function *function, const Variable *variable)
{
    bool is_place = variable->passing & PASSES_OUT || variable->type->holds & HOLDS_OPAQUE;
    Inst *param = ir_new(lowering->module, is_place ? OP_PLACE_PARAM : OP_PARAM, variable->type, 0);
    param->name = variable->name;
    param->loc = variable->loc;
    param->flags = precision_flags(variable->precision);
    vec_push(lowering->arena, &function->params, param);
    lowering->variables[variable->id] = param;
    if (!is_place && (variable->is_written || variable->is_indexed))
        ir_store(&lowering->builder, lower_local(lowering, variable), param);
}

static void lower_routine(Lowering *lowering, const Routine *routine, const Stmt *startup)
{
    Function *function = NEW(lowering->arena, Function);
    function->name = routine->name;
    function->result = routine->result;
    function->loc = routine->loc;
    function->is_relaxed = precision_is_relaxed(routine->precision);
    function->is_low = routine->precision == PRECISION_LOW;
    vec_push(lowering->arena, &lowering->module->functions, function);
    lowering->functions[routine->id] = function;
    lowering->routine = routine;
    lowering->builder = (Builder){lowering->module, &function->body, routine->loc};

    vec_each (i, &routine->params)
        lower_parameter(lowering, function, routine->params.items[i]);
    lower_statements(lowering, startup);
    lower_statements(lowering, routine->body);
    if (!ir_has_ended(&function->body)) {
        /* Falling off the end gives an undefined value, not undefined behaviour. */
        Inst *value = routine->result == TYPE_OF_VOID ? NULL : ir_zero(lowering->module, routine->result);
        lowering->builder.flags = 0;
        ir_build(&lowering->builder, OP_RETURN, TYPE_OF_VOID, &value, value != NULL, 0);
    }
}

/* To have a built-in output is to promise its value, so one that is only redeclared stays out. */
static bool belongs_in_output(const Variable *variable, bool keeps_blocks)
{
    const Decorations *decorations = &variable->decorations;
    return !decorations->builtin || variable->is_used || decorations->flags & IS_INVARIANT ||
           (keeps_blocks && decorations->flags & IS_IN_BLOCK) || has_decoration(decorations, DECO_XFB_OFFSET);
}

Module *tree_lower(Pool *pool, const Unit *unit, bool keeps_blocks)
{
    Module *module = ir_module(pool);
    module->execution = unit->execution;
    module->source = unit->source;
    vec_each (i, &unit->parameters)
        vec_push(pool->arena, &module->parameters, unit->parameters.items[i]);

    Lowering lowering = {.module = module,
                         .arena = pool->arena,
                         .variables = NEW_ARRAY(pool->arena, Inst *, unit->variable_count),
                         .functions = NEW_ARRAY(pool->arena, Function *, unit->routine_count)};
    vec_each (i, &unit->interface)
        if (belongs_in_output(unit->interface.items[i], keeps_blocks))
            lower_variable(&lowering, unit->interface.items[i]);
    vec_each (i, &unit->routines)
        lower_routine(&lowering, unit->routines.items[i],
                      i + 1 == unit->routines.count ? unit->startup : NULL);
    if (lowering.nonuniform.count)
        spread_nonuniform(module, &lowering.nonuniform);
    return module;
}
