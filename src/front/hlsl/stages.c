/* Finds the entry point, and builds the function that calls it. */
#include "front/hlsl/resources.h"
#include "front/hlsl/signature.h"

const WordTable hlsl_stage_type_table = {0}, hlsl_stage_function_table = {0}, hlsl_constant_table = {0};

Value hlsl_call_stage_function(Hlsl *h, const void *row, const Call *call)
{
    (void)row;
    return hlsl_fail(h, call->loc, DIAG_UNSUPPORTED, "this is not supported");
}

void hlsl_begin_stage(Hlsl *h)
{
    h->stage_state = NEW(h->arena, StageState);
}

HlslFunction *hlsl_build_entry_point(Hlsl *h, bool is_needed)
{
    const char *name = h->options->entry_point ? h->options->entry_point : "main";
    hlsl_check_waiting_bodies(h);
    const HlslSymbol *symbol = hlsl_find_in(h, h->global, intern(h->context, name, strlen(name)));
    HlslFunction *entry = NULL, *outer = h->function;
    for (HlslFunction *each = symbol ? symbol->overloads : NULL; each; each = each->next)
        entry = each->routine.is_defined ? each : entry;
    if (!entry && is_needed && !h->has_syntax_error)
        error_at(h, 0, DIAG_ENTRY_POINT, "there is no entry point '%s'", name);
    if (!entry || entry->has_bad_head || !(h->stage = hlsl_stage_of_entry(h, entry, is_needed)))
        return NULL;
    if (!stage_in(h->stage, IN_VERTEX | IN_FRAGMENT | IN_COMPUTE)) {
        error_at(h, 0, DIAG_UNSUPPORTED, "this stage is not supported");
        return NULL;
    }
    h->stage_state->entry = entry;
    hlsl_apply_entry_attributes(h, entry);
    HlslFunction *wrapper = h->function = hlsl_new_function(h, name, &hlsl_void_type, entry->routine.loc);
    h->routine = &wrapper->routine;
    h->tail = &wrapper->routine.body;
    wrapper->routine.is_defined = true;
    Point in = h->stage == SHALE_STAGE_VERTEX     ? AT_VERTEX_IN
               : h->stage == SHALE_STAGE_FRAGMENT ? AT_PIXEL_IN
                                                  : AT_GROUP_IN;
    Point out = h->stage == SHALE_STAGE_VERTEX ? AT_VERTEX_OUT : AT_PIXEL_OUT;
    uint32_t count = entry->params.count;
    Port *ins = NEW_ARRAY(h->arena, Port, count + 1), *outs = NEW_ARRAY(h->arena, Port, count + 1);
    Value *args = NEW_ARRAY(h->arena, Value, count + 1);
    if (entry->result.type->form != FORM_VOID)
        outs[count] = hlsl_declare_port(h, &entry->result, entry->result.type, out, 0, 0);
    for (uint32_t i = 0; i < count; i++) {
        const Declarator *param = &entry->params.items[i];
        if (param->modifiers & MOD_UNIFORM || holds_form(param->type, FORM_OBJECT))
            args[i] = hlsl_declare_uniform(h, param, true);
        else if (param->modifiers & MOD_IN)
            ins[i] = hlsl_declare_port(h, param, param->type, in, 0, 0);
        if (param->modifiers & MOD_OUT)
            outs[i] = hlsl_declare_port(h, param, param->type, out, 0, 0);
    }
    hlsl_finish_signature(h);
    Expr *effects = NULL;
    for (uint32_t i = 0; i < count; i++) {
        if (!args[i].expr)
            args[i] = ins[i].type ? hlsl_read_port(h, ins[i], NULL) : hlsl_zero(h, outs[i].type, outs[i].loc);
        if (outs[i].type)
            args[i] = hlsl_temporary(h, &effects, args[i]);
    }
    args[count] = hlsl_call_function(h, entry, NULL, &(Call){name, entry->routine.loc, args, count});
    if (outs[count].type)
        hlsl_write_port(h, &effects, outs[count], NULL, args[count]);
    else
        hlsl_add_effect(h, &effects, args[count].expr);
    for (uint32_t i = 0; i < count; i++)
        if (outs[i].type)
            hlsl_write_port(h, &effects, outs[i], NULL, args[i]);
    add_statement(h, STMT_EXPRESSION, entry->routine.loc)->expr = effects;
    entry->routine.name = format_string(h->arena, "src.%s", name);
    h->function = outer;
    h->routine = &outer->routine;
    return wrapper;
}
