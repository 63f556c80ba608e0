/* What parse_template.c and templates.c share. */
#ifndef SHALE_FRONT_HLSL_TEMPLATES_H
#define SHALE_FRONT_HLSL_TEMPLATES_H

#include "front/hlsl/checker.h"

typedef struct TemplateParameter {
    Name *name;
    const Token *type, *fallback; /* NULL for a type parameter, and if there is no default. */
} TemplateParameter;

typedef struct Instance {
    TemplateArguments arguments;
    const HlslType *type;
    HlslFunction *function;
} Instance;

struct Template {
    Name *name;
    Loc loc;
    HlslScope *scope;
    VEC(TemplateParameter) params;
    const Token *start; /* Of a function's declaration; after a struct's name and pattern. */
    /* The '(' of a function's parameters, or the '<' of a specialization's arguments. */
    const Token *pattern;
    bool is_defined, is_alias;
    VEC(Instance) instances;
    VEC(const Template *) methods; /* Of a struct, that are defined outside it. */
    const Token *method_name;
    Template *next; /* A function's next overload; a struct's next specialization. */
};

const Token *hlsl_end_of_item(const Token *token);
void hlsl_specialize_function(Hlsl *h);
/* For the instances so far, and for those to come. */
void hlsl_add_outer_method(Hlsl *h, Template *template, const Template *method);

#endif
