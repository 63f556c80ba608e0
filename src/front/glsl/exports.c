/* Finds the functions that the options export. */
#include "front/syntax/exports.h"
#include "front/glsl/module.h"

/* Of a module, only the last stage exports the functions of the shared text. */
static bool is_left_to_later_stage(const Checker *c, const Routine *routine)
{
    for (uint32_t i = 0; c->module && !c->module->is_last && i < c->module->top_levels.count; i++)
        if (c->module->top_levels.items[i].routine == routine)
            return c->module->top_levels.items[i].start->flags & TOKEN_IS_SHARED;
    return false;
}

bool is_exported(const Checker *c, const Routine *routine)
{
    for (size_t i = 0; i < c->options->export_count; i++)
        if (strcmp(c->options->exports[i], routine->name) == 0)
            return routine->is_defined && !is_left_to_later_stage(c, routine);
    return false;
}

/* NULL unless the parameter is a sampler, a texture or an image. */
static Expr *resource_for(Checker *c, const ExportedRoutines *earlier, const Routine *routine,
                          const Variable *param)
{
    TypeKind kind = type_without_arrays(param->type)->kind;
    if (kind != TYPE_IMAGE && kind != TYPE_SAMPLER)
        return NULL;
    const char *name = parser_name_export_resource(&c->parser, earlier, routine->name, param);
    Variable *variable = new_variable(c, name, param->type, STORAGE_RESOURCE, param->loc);
    variable->decorations = param->decorations;
    variable->precision = param->precision;
    variable->is_used = true;
    vec_push(c->arena, &c->unit->interface, variable);
    Expr *expr = expr_new(c->arena, EXPR_VARIABLE, param->type, param->loc, NULL, 0);
    expr->variable = variable;
    return expr;
}

static void add_export(Checker *c, ExportedRoutines *exported, Routine *routine)
{
    const char **type_names = NEW_ARRAY(c->arena, const char *, routine->params.count);
    Expr **resources = NEW_ARRAY(c->arena, Expr *, routine->params.count);
    vec_each (i, &routine->params) {
        type_names[i] = type_name(c, routine->params.items[i]->type);
        resources[i] = resource_for(c, exported, routine, routine->params.items[i]);
    }
    vec_push(c->arena, exported, (ExportedRoutine){routine, routine->name, type_names, resources});
}

Routine *export_functions(Checker *c, Routine *entry)
{
    ExportedRoutines exported = {0};
    for (size_t i = 0; i < c->options->export_count; i++) {
        Suggestion suggestion = {c->options->exports[i]};
        uint32_t count_before = exported.count;
        if (!parser_is_new_export(&c->parser, i))
            continue;
        vec_each (j, &c->routines) {
            Routine *routine = c->routines.items[j];
            if (routine->is_defined)
                suggestion_consider(&suggestion, routine->name);
            if (strcmp(routine->name, suggestion.wanted) == 0 && is_exported(c, routine))
                add_export(c, &exported, routine);
        }
        if (exported.count == count_before)
            parser_miss_export(&c->parser, i, suggestion_text(c->arena, &suggestion));
    }
    if (!exported.count)
        return entry;
    Routine *dispatcher = NEW(c->arena, Routine);
    *dispatcher =
        (Routine){"main", TYPE_OF_VOID, .loc = exported.items->routine->loc, .id = c->unit->routine_count++};
    parser_build_dispatcher(&c->parser, dispatcher, entry, &exported);
    return dispatcher;
}
