/* The preprocessor: source text in, one array of tokens out. */
#ifndef SHALE_PP_PP_H
#define SHALE_PP_PP_H

#include "core/shader.h"
#include "pp/token.h"

typedef enum DirectiveKind {
    DIRECTIVE_VERSION,
    DIRECTIVE_EXTENSION,
    DIRECTIVE_PRAGMA,
    DIRECTIVE_STAGE
} DirectiveKind;

/* A line that means something to the front end. `#pragma once` is left out, and so, unless for -E, is
 * `#pragma parameter`. In a pragma, TOKEN_INVALID is text that is no token, and has not been reported. */
typedef struct Directive {
    DirectiveKind kind;
    Loc loc;             /* Of the directive's name; 0 for a #version that was left out. */
    uint32_t position;   /* How many output tokens come before it. */
    const Token *tokens; /* After the name, not expanded, ending with TOKEN_END. */
    Stage stage;         /* Whose part of a module starts here; the default for shared text. */
    bool is_imported;
} Directive;

/* Where the languages and their versions differ. */
typedef struct PpRules {
    uint32_t version; /* __VERSION__ */
    bool is_strict;   /* GLSL ES refuses ##, an unknown name in #if, and changing a predefined macro. */
    bool line_sets_previous; /* Before GLSL 3.30, `#line n` numbers the next line n + 1. */
    bool is_plain;           /* OpenGL: no `#`, no `...`, and a name in #line only by an extension. */
    bool is_for_web;         /* WebGL: no #include, and #if computes with 32 bits. */
    bool follows_c;          /* HLSL: C's preprocessor, without what GLSL adds to it or takes from it. */
    uint16_t longest_token;  /* Of names and numbers, even in skipped groups; 0 for the default. */
    bool has_modules;        /* Stage pragmas and `import` make the file a module. */
    bool stops_at_module;    /* Then reading ends, as a module would have had other rules. */
} PpRules;

typedef struct PpLanguage {
    void *user;
    /* Called exactly once, before anything is expanded or tested, whether or not #version is there. */
    PpRules (*begin)(void *user, const Directive *version);
    /* Asked about names that start with "GL_" or "__", and "VULKAN": the macro's text, a number, or NULL. */
    const char *(*predefined)(void *user, const Name *name);
} PpLanguage;

typedef struct Preprocessed {
    VEC(Token) tokens; /* Followed by PP_END_TOKENS of TOKEN_END, which `count` leaves out. */
    VEC(Directive) directives;
    VEC(const char *) dependencies;
    PpRules rules; /* What `begin` returned. */
    bool is_module, has_optional_include;
    const Token *unknown_stage; /* In the first stage pragma that names none. */
} Preprocessed;

enum { PP_END_TOKENS = 4 };

/* Takes source, name, macros and the include callback from `options`. Fills `out` as it goes, so that the
 * dependencies survive a fatal error. */
void pp_run(Context *context, const shale_options *options, const PpLanguage *language, Preprocessed *out);

/* The shared text of a module, and the parts of one stage. */
Preprocessed pp_select_stage(Arena *arena, const Preprocessed *module, Stage stage);

/* The text of -E: it compiles to the same program, with messages at the same lines; and in the same files
 * if anything was included. */
Text pp_print(Context *context, const Preprocessed *preprocessed);

#endif
