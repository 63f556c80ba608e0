/* What checking one stage of a module needs beyond plain GLSL. docs/modules.md has the language. */
#ifndef SHALE_FRONT_GLSL_MODULE_H
#define SHALE_FRONT_GLSL_MODULE_H

#include "front/glsl/checker.h"

typedef VEC(Diagnostic) Diagnostics;

/* A declaration outside all functions. */
typedef struct TopLevel {
    const Token *start, *end;
    Routine *routine;                  /* That it defines, or NULL. */
    uint32_t first_symbol, symbol_end; /* In Checker.symbols. */
    Diagnostics held;                  /* Its errors, which count only if the stage uses it. */
    bool is_optional;                  /* It counts as used only if one of its names is. */
    bool is_overridden, is_used;
} TopLevel;

typedef struct Passthrough {
    Stmt *last;       /* Copies go after it. */
    Variable *vertex; /* NULL in the vertex stage. */
    uint32_t top_level;
} Passthrough;

/* Where an input by use or an output in place is named. */
typedef struct Mention {
    Variable *variable;
    uint32_t top_level;
} Mention;

struct ModuleStage {
    Checker *before; /* The stage whose outputs are this one's inputs, or NULL. */
    bool is_alone;   /* The module has no other stage. */
    bool is_last;
    VEC(TopLevel) top_levels;
    Table used_names;
    VEC(Variable *) optional;       /* Declared inputs and outputs of the shared text. */
    VEC(Variable *) shared_outputs; /* Declared in place, and so far only in shared text. */
    VEC(Variable *) implicit;       /* Inputs by use and outputs in place. */
    VEC(Mention) mentions;
    VEC(Passthrough) passthroughs;
    Variable *invocation; /* gl_InvocationID, once `passthrough` has needed it. */
};

/* module.c */
/* Applies `layout(triangles) in;` early, so that per-vertex arrays have sizes even in text before it. */
void foresee_input_primitive(Checker *c);

/* shared_text.c */
/* In place of parse_declaration, outside functions. */
void parse_module_declaration(Checker *c);
/* After the stage's text: reports the held errors of what it uses, and drops the plumbing that it does not.
 */
void settle_shared_text(Checker *c);
/* After all stages: reports held errors that no stage is free of, and takes back all repetitions. */
void finish_shared_text(Checker *const *stages, uint32_t count, uint32_t first_message);

/* plumbing.c */
/* For an undeclared name: an output declared in place, or else an input by use. NULL if neither. */
Symbol *varying_symbol(Checker *c, const Token *name);
/* Declares the output, and gives the expression that stands for it here. NULL after an error. */
Expr *output_in_place(Checker *c, const Token *name, const Variable *declared, const Settings *settings);
/* False unless the statement is `passthrough;` or `passthrough[i];`. */
bool parse_passthrough(Checker *c);
/* Makes an input by use or an output in place one with a later declaration of it. False if there is none. */
bool merge_with_declared(Checker *c, Variable *variable);
/* Has the earlier stages pass on what this finished one reads. */
void request_inputs(Checker *c);

#endif
