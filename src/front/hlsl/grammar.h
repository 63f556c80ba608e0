/* What only the files that read tokens share. */
#ifndef SHALE_FRONT_HLSL_GRAMMAR_H
#define SHALE_FRONT_HLSL_GRAMMAR_H

#include "front/hlsl/checker.h"

/* literal.c */
Value *hlsl_parse_number(Hlsl *h);
Value *hlsl_parse_string(Hlsl *h);

/* aggregates.c */
/* An expression or a braced list. The result's type has the length that `type` may lack. */
Value *hlsl_parse_initializer(Hlsl *h, const HlslType *type);

/* words.c */
typedef enum Introducer {
    INTRODUCES_NOTHING,
    INTRODUCES_STRUCT,
    INTRODUCES_INTERFACE,
    INTRODUCES_ENUM,
    INTRODUCES_TYPEDEF,
    INTRODUCES_USING,
    INTRODUCES_ASSERTION,
    INTRODUCES_NAMESPACE,
    INTRODUCES_TEMPLATE,
    INTRODUCES_CBUFFER,
    INTRODUCES_TBUFFER,
    INTRODUCES_TECHNIQUE,
    INTRODUCES_STATE, /* Of an effect or a root signature; ignored. */
} Introducer;

typedef enum TypeWord {
    TYPE_WORD_NONE,
    TYPE_WORD_VOID,
    TYPE_WORD_STRING,
    TYPE_WORD_VECTOR,
    TYPE_WORD_MATRIX,
    TYPE_WORD_UNSIGNED
} TypeWord;

Keyword hlsl_keyword_here(Parser *parser, Name *name);
uint32_t hlsl_modifier_of(Hlsl *h, const Token *token);
Introducer hlsl_introducer_of(Hlsl *h, const Token *token);
TypeWord hlsl_type_word_of(Hlsl *h, Name *name);
/* NULL unless the name is such as "float3x2". */
const HlslType *hlsl_numeric_named(Hlsl *h, Name *name, Loc loc);

/* scope.c */
/* A name that may be declared. NULL after an error. */
const Token *hlsl_expect_name(Hlsl *h, const char *what);

/* Where the parser was, while it reads another part of the file. */
typedef struct Detour {
    const Token *token, *half_used;
    HlslScope *scope;
    uint32_t depth, first_visible_local, first_message;
    bool is_lost, is_in_angles;
    bool *lacks_member_type;
} Detour;

Detour hlsl_begin_detour(Hlsl *h, const Token *token, HlslScope *scope);
void hlsl_end_detour(Hlsl *h, Detour detour);

/* parse_type.c */
/* A name with its namespaces and template arguments. */
typedef struct Path {
    Name *name;
    Loc loc;
    HlslSymbol *symbol;   /* NULL for what is built in or unknown. */
    const HlslType *type; /* If it names one; also after an error. */
    HlslScope *qualifier; /* Or NULL. */
    TemplateArguments template;
    bool is_const;
} Path;

/* Attributes, modifiers and the type that they apply to. */
typedef struct Specifiers {
    Loc loc;
    const HlslType *type;
    uint32_t modifiers;
    Attributes attributes;
    bool declares_record;
} Specifiers;

static inline bool is_scope_operator(const Token *token)
{
    return token->kind == TOKEN_COLON && token[1].kind == TOKEN_COLON &&
           !(token[1].flags & TOKEN_AFTER_SPACE);
}

Path hlsl_parse_path(Hlsl *h, bool wants_type);
/* The token after the type's name that starts here, or NULL if none does. */
const Token *hlsl_after_type(Hlsl *h, const Token *token);
bool hlsl_starts_modifier(Hlsl *h, const Token *token);
Specifiers hlsl_parse_specifiers(Hlsl *h, Attributes attributes);
/* As in a cast, with its array sizes. */
const HlslType *hlsl_parse_type(Hlsl *h);
const HlslType *hlsl_parse_array_suffix(Hlsl *h, const HlslType *element);
TemplateArgument hlsl_parse_template_argument(Hlsl *h);
TemplateArguments hlsl_parse_template_arguments(Hlsl *h);
const Token *hlsl_after_angles(const Token *open);
void hlsl_restrict_modifiers(Hlsl *h, uint32_t *modifiers, uint32_t allowed, Loc loc, const char *where);

/* attributes.c */
/* Where a subscript could stand too, as after a lost semicolon. */
static inline bool starts_attribute(const Token *token)
{
    if (token->kind != TOKEN_LEFT_BRACKET || !(token->flags & TOKEN_STARTS_LINE))
        return false;
    return token[1].kind == TOKEN_LEFT_BRACKET || after_brackets(token)->kind == TOKEN_NAME;
}

Attributes hlsl_parse_attributes(Hlsl *h);
/* Semantics, register, packoffset and annotations. */
void hlsl_parse_trailers(Hlsl *h, Declarator *declarator);

/* registers.c */
void hlsl_parse_register(Hlsl *h, Declarator *declarator);
void hlsl_parse_packoffset(Hlsl *h, Declarator *declarator);

/* parse_expr.c */
/* In a method. */
Value *hlsl_this(Hlsl *h, Loc loc);
Value *hlsl_parse_expression(Hlsl *h);
Value *hlsl_parse_assignment(Hlsl *h);
Value *hlsl_parse_conditional(Hlsl *h);

/* parse_stmt.c */
extern const Grammar hlsl_grammar;

/* hlsl.c */
void hlsl_apply_directives(Parser *parser);

/* declarations.c */
bool hlsl_starts_declaration(Hlsl *h);
void hlsl_parse_declaration(Hlsl *h, Attributes attributes);
/* Up to the end of the file or a closing brace. */
void hlsl_parse_members(Hlsl *h);

/* variables.c */
/* Up to the semicolon. */
void hlsl_parse_variables(Hlsl *h, const Specifiers *specifiers);
/* After its name; takes its array sizes. */
Declarator hlsl_begin_declarator(Hlsl *h, const Specifiers *specifiers, const Token *name);
/* Reports a type that no variable can have, and replaces it. */
void hlsl_check_complete(Hlsl *h, Declarator *declarator);

/* structs.c */
const HlslType *hlsl_parse_struct(Hlsl *h, bool *is_declared);
const HlslType *hlsl_parse_enum(Hlsl *h, bool *is_declared);
/* From its bases to after its closing brace. */
void hlsl_parse_record_body(Hlsl *h, Record *record, Name *name);
/* After its array sizes. */
void hlsl_parse_field(Hlsl *h, const Declarator *declarator);

/* functions.c */
/* Whether a function's name, perhaps qualified, and its parameters follow. */
bool hlsl_starts_function(const Token *token);
void hlsl_parse_function(Hlsl *h, Specifiers *specifiers);
/* From its name to before its body. It is not declared. */
HlslFunction *hlsl_parse_function_head(Hlsl *h, Specifiers *specifiers, TemplateArguments *specialization);
/* Such as "operator+" too. Moves past it. NULL after an error. */
Name *hlsl_parse_function_name(Hlsl *h);
bool hlsl_have_same_parameters(const HlslFunction *a, const HlslFunction *b);
/* Calls so far have the earlier one, so that takes on the names and all else that the later says. */
HlslFunction *hlsl_redeclare(Hlsl *h, HlslFunction *earlier, HlslFunction *later, bool has_body);
HlslSymbol *hlsl_function_symbol(Hlsl *h, Name *name, Loc loc);
/* Before its body. Gives the earlier declaration, if there is one. */
HlslFunction *hlsl_declare_function(Hlsl *h, HlslFunction *function);
/* Or its semicolon. */
void hlsl_parse_body(Hlsl *h, HlslFunction *function);

/* overloads.c */
Value *hlsl_call_named(Hlsl *h, const Path *path, const Call *call);
bool hlsl_is_method_template(Hlsl *h, Value *object, const Name *name);

/* parse_template.c */
void hlsl_parse_template(Hlsl *h);

/* templates.c */
const HlslType *hlsl_instantiate_struct(Hlsl *h, Template *template, const TemplateArguments *given, Loc loc);
/* At an opening brace: each instance of a template reads what it encloses again. */
void hlsl_spend_on_instance(Hlsl *h);

#endif
