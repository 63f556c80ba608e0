/* Finds the functions that the options export. */
#include "front/syntax/exports.h"
#include "front/hlsl/resources.h"
#include "front/hlsl/stages.h"

/* `name` may lead through namespaces and structs. */
static const HlslSymbol *find_qualified(Hlsl *h, const char *name)
{
    HlslScope *scope = h->global;
    for (;;) {
        const char *end = strstr(name, "::");
        const HlslSymbol *symbol =
            hlsl_find_in(h, scope, intern(h->context, name, end ? (size_t)(end - name) : strlen(name)));
        if (!symbol || !end)
            return symbol;
        const Record *record = symbol->type ? symbol->type->record : NULL;
        scope = record ? record->scope : symbol->inner;
        if (!scope)
            return NULL;
        name = end + 2;
    }
}

/* NULL unless the parameter holds an object. */
static Expr *declare_resource_for(Hlsl *h, const ExportedRoutines *earlier, const char *function,
                                  Declarator param, const Variable *variable)
{
    if (!holds_form(param.type, FORM_OBJECT))
        return NULL;
    if (without_arrays(param.type)->form != FORM_OBJECT || param.modifiers & MOD_OUT)
        return hlsl_fail(h, param.loc, DIAG_UNSUPPORTED,
                         "'%s' cannot be exported: a host cannot pass %s '%s'", function,
                         param.modifiers & MOD_OUT ? "back a" : "a", hlsl_type_name(h, param.type))
            ->expr;
    const char *name = parser_name_export_resource(&h->parser, earlier, function, variable);
    Declarator global = {hlsl_name(h, name), param.loc, param.type, MOD_UNIFORM};
    return hlsl_argument(h, hlsl_declare_uniform(h, &global, true), param.type)->expr;
}

static void list_export(Hlsl *h, ExportedRoutines *exported, const char *name, HlslFunction *function)
{
    const char *problem = function->owner     ? "it is a method that is not static"
                          : function->is_lazy ? "it is part of a template"
                          : holds_form(function->result.type, FORM_OBJECT) ? "its result holds a resource"
                                                                           : NULL;
    if (problem) {
        error_at(h, function->routine.loc, DIAG_UNSUPPORTED, "'%s' cannot be exported: %s", name, problem);
        return;
    }
    const char **type_names = NEW_ARRAY(h->arena, const char *, function->params.count);
    Expr **resources = NEW_ARRAY(h->arena, Expr *, function->params.count);
    vec_each (i, &function->params) {
        type_names[i] = hlsl_type_name(h, function->params.items[i].type);
        resources[i] = declare_resource_for(h, exported, name, function->params.items[i],
                                            function->routine.params.items[i]);
    }
    vec_push(h->arena, exported, (ExportedRoutine){&function->routine, name, type_names, resources});
}

HlslFunction *hlsl_export_functions(Hlsl *h, HlslFunction *entry)
{
    ExportedRoutines exported = {0};
    for (size_t i = 0; i < h->options->export_count; i++) {
        Suggestion suggestion = {h->options->exports[i]};
        if (!parser_is_new_export(&h->parser, i))
            continue;
        bool is_found = false;
        const HlslSymbol *symbol = find_qualified(h, suggestion.wanted);
        for (HlslFunction *each = symbol ? symbol->overloads : NULL; each; each = each->next) {
            is_found |= each->routine.is_defined;
            if (each->routine.is_defined && !each->has_bad_head)
                list_export(h, &exported, suggestion.wanted, each);
        }
        if (is_found)
            continue;
        hlsl_suggest_functions(h, &suggestion);
        parser_miss_export(&h->parser, i,
                           symbol && symbol->templates ? "; export a function that calls this template"
                                                       : suggestion_text(h->arena, &suggestion));
    }
    if (!exported.count)
        return entry;
    if (!h->stage)
        h->unit->execution.stage = h->stage = SHALE_STAGE_FRAGMENT;
    if (!entry && stage_in(h->stage, IN_WORKGROUP))
        h->unit->execution.workgroup_size =
            constant_numeric(h->pool, type_vector(SCALAR_U32, 3), (uint64_t[]){1, 1, 1});
    HlslFunction *dispatcher = hlsl_new_function(h, "main", &hlsl_void_type, exported.items->routine->loc);
    parser_build_dispatcher(&h->parser, &dispatcher->routine, entry ? &entry->routine : NULL, &exported);
    return dispatcher;
}
