/* What the files that declare, instantiate and call templates share. */
#ifndef SHALE_FRONT_HLSL_TEMPLATES_H
#define SHALE_FRONT_HLSL_TEMPLATES_H

#include "front/hlsl/grammar.h"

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
    const Template *definition; /* Of a function that is declared first. */
    Template *next;             /* A function's next overload; a struct's next specialization. */
};

const Token *hlsl_end_of_item(const Token *token);
/* From 1, and less than GENERALITY_COUNT. It is higher for `f(T)` than for `f(vector<T, N>)`. */
enum { GENERALITY_COUNT = 256 };
uint32_t hlsl_generality(Hlsl *h, const Template *template);
/* The instance that the call asks for; NULL if its arguments cannot be deduced or substituted. */
HlslFunction *hlsl_instantiate_function(Hlsl *h, Template *template, const Call *call);
void hlsl_specialize_function(Hlsl *h);
/* For the instances so far, and for those to come. */
void hlsl_add_outer_method(Hlsl *h, Template *template, const Template *method);
void hlsl_add_definition(Hlsl *h, Template *declared, const Template *definition);

#endif
