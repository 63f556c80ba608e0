/* The state that the parts of the preprocessor share. */
#ifndef SHALE_PP_PREPROCESSOR_H
#define SHALE_PP_PREPROCESSOR_H

#include "pp/lex.h"
#include "pp/pp.h"

typedef enum MacroKind {
    MACRO_OBJECT,
    MACRO_FUNCTION,
    MACRO_LINE,
    MACRO_FILE,
    MACRO_VERSION,
    MACRO_LANGUAGE, /* Defined only if PpLanguage.predefined says so. */
    MACRO_DEFINED,  /* The operator, while a condition is expanded. */
} MacroKind;

/* A flag on the tokens of a body that cannot just be copied: parameters, operands of ##, `#` and the end. */
enum { TOKEN_ENDS_PLAIN = 8 };

typedef struct Macro {
    uint8_t kind; /* MacroKind */
    bool is_variadic;
    bool is_broken; /* Its definition was refused: it yields TOKEN_INVALID. */
    bool is_active; /* Its expansion is being rescanned. */
    uint32_t parameter_count;
    Name **parameters;
    Loc loc; /* Of its name. */

    /* Most macros are never used, so the body stays text until pp_read_body. */
    Loc body_loc;
    const char *body_text;
    uint32_t body_size;
    uint32_t token_count;
    const Token *tokens; /* Positions count from `body_loc`. */
} Macro;

/* A file, however often it is included. */
typedef struct Header {
    const char *name;
    uint32_t once_in; /* The stages that have met its `#pragma once`; all, if shared text has. */
    bool is_dependency, is_imported;
    const Name *guard; /* All its text is in one `#ifndef guard`. */
} Header;

/* One inclusion of a file, being read. */
typedef struct Input {
    Lexer lexer;
    SourceFile *file;
    Header *header;
    struct Input *includer;
    uint32_t depth;
    uint32_t outer_conditionals; /* How many were open when it began. */
    Loc second_token;            /* If the first is `#`: where an include guard would be. */
    uint32_t number;             /* __FILE__ */
    Stage importer_stage;
} Input;

typedef struct Conditional {
    const char *directive; /* NULL if the #if was missing. */
    Loc loc, else_loc;
    bool is_skipped; /* It lies in a skipped group. */
    bool is_settled; /* No later group can be taken. */
    const Name *guard;
} Conditional;

typedef struct Argument {
    uint32_t start, count;                   /* As written, in `scratch`. */
    uint32_t expanded_start, expanded_count; /* Its first expansion, in the output. */
    bool is_expanded;
} Argument;

/* A value in #if. */
typedef struct Operand {
    uint64_t bits;
    bool is_unsigned;
    const Token *fault; /* Why it has none: an error unless && or || discards it. */
} Operand;

typedef struct WaitingOperator {
    const Token *token;
    Operand left;
    unsigned precedence;
    bool takes_left; /* Of a colon: its condition held. */
} WaitingOperator;

typedef struct MacroChange {
    Name *name;
    Macro *before, *after;
} MacroChange;

typedef VEC(MacroChange) MacroChanges;

typedef struct Preprocessor {
    Context *context;
    Arena *arena;
    const shale_options *options;
    const PpLanguage *language;
    Preprocessed *out; /* The end of its tokens is also where expansions are built. */
    Lexicon lexicon;
    Input *input;
    Table headers;
    Table reported_strays;
    uint64_t work; /* Counted against Limits.tokens. */

    VEC(Conditional) conditionals;
    VEC(WaitingOperator) operators;
    bool is_skipping;

    /* Three stacks. */
    VEC(Token) pending; /* To be read before the input, last first. */
    VEC(Token) scratch;
    VEC(Argument) arguments;
    uint32_t argument_depth;
    bool in_arguments; /* An invocation is reading from the input. */
    bool has_pasted;
    bool may_name_files; /* In #line; it is worked out when first needed. */

    Macro built_ins[MACRO_DEFINED + 1]; /* By kind. */
    Name *defined;

    /* Modules. */
    Name *import; /* The word, or NULL where it means nothing. */
    Stage stage;  /* Whose part is being read; the default in shared text. */
    MacroChanges macro_changes[STAGE_COUNT];
    uint32_t import_depth;
    uint32_t braces_counted; /* Among this many output tokens, */
    int32_t brace_depth;     /* so many braces are open. */
} Preprocessor;

/* pp.c */
_Noreturn void pp_exceed_tokens(Preprocessor *pp, Loc loc);
_Noreturn void pp_exceed_nesting(Preprocessor *pp, Loc loc, const char *what);
/* Makes a misplaced token TOKEN_INVALID, and says why. */
void pp_refuse_token(Preprocessor *pp, Token *token);
/* "expected `wanted`, found ...", unless the token is a mistake that has been reported. */
void pp_expected(Preprocessor *pp, DiagName name, const char *wanted, const Token *found);

static inline void pp_spend(Preprocessor *pp, Loc loc, uint64_t tokens)
{
    if ((pp->work += tokens) > pp->context->limits.tokens)
        pp_exceed_tokens(pp, loc);
}

/* Pushes one run of tokens, and returns the last. */
static inline const Token *pp_lex_to_scratch(Preprocessor *pp, Lexer *lexer)
{
    vec_reserve(pp->arena, &pp->scratch, 32);
    Token *items = pp->scratch.items;
    Token *last = lex_run(lexer, items + pp->scratch.count, items + pp->scratch.capacity - 1);
    pp->scratch.count = (uint32_t)(last - items) + 1;
    return last;
}

/* directive.c. Each handler starts after the directive's name, and may leave the rest of the line unread. */
/* Starts after the `#`, and also crosses any groups that are skipped. */
void pp_directive(Preprocessor *pp);
/* Finds the #version line, and learns the rules from the language. */
void pp_begin(Preprocessor *pp);
void pp_expect_line_end(Preprocessor *pp, const Token *directive);
/* Pushes the rest of the line and TOKEN_END on `scratch`, and returns where they start. */
uint32_t pp_read_line(Preprocessor *pp, Lexer *lexer);
/* The same, but in the arena. */
Token *pp_keep_line(Preprocessor *pp, Lexer *lexer);

/* conditional.c */
void pp_if(Preprocessor *pp, const Token *directive);
void pp_ifdef(Preprocessor *pp, const Token *directive);
void pp_ifndef(Preprocessor *pp, const Token *directive);
void pp_elif(Preprocessor *pp, const Token *directive);
void pp_else(Preprocessor *pp, const Token *directive);
void pp_endif(Preprocessor *pp, const Token *directive);
/* At the end of an input. */
void pp_close_conditionals(Preprocessor *pp);

/* expression.c. Reads as much as forms an expression, and moves `cursor` past it. False after an error. */
bool pp_evaluate(Preprocessor *pp, const Token **cursor, int64_t *value);

/* include.c */
void pp_include(Preprocessor *pp, const Token *directive);
void pp_enter(Preprocessor *pp, const char *name, shale_bytes source, Loc included_at);
void pp_enter_main(Preprocessor *pp);
void pp_leave(Preprocessor *pp);
/* Asks the host for a file, and lists it as a dependency. NULL, with `request->error` set, on failure. */
Header *pp_find_file(Preprocessor *pp, Loc loc, shale_include *request);
void pp_enter_header(Preprocessor *pp, Header *header, shale_bytes text, Loc loc);
/* The same, unless `#pragma once` or a guard leaves nothing to read. */
void pp_include_header(Preprocessor *pp, Header *header, shale_bytes text, Loc loc);

/* module.c */
/* NULL undefines it. */
void pp_set_macro(Preprocessor *pp, Name *name, Macro *macro);
/* False if the pragma, which starts at `word`, is none of a module's. */
bool pp_module_pragma(Preprocessor *pp, const Token *word);
/* When the last output token is `import`. False if it starts no import. */
bool pp_import(Preprocessor *pp);
void pp_end_import(Preprocessor *pp);

/* define.c */
void pp_define(Preprocessor *pp, const Token *directive);
void pp_undef(Preprocessor *pp, const Token *directive);
void pp_define_initial_macros(Preprocessor *pp);
bool pp_read_macro_name(Preprocessor *pp, Token *name);
void pp_read_body(Preprocessor *pp, Macro *macro);
bool pp_is_defined(Preprocessor *pp, const Name *name);

/* expand.c */
/* Replaces the last output token, a macro's name, by its complete expansion. */
void pp_expand_last(Preprocessor *pp);
/* Appends the expansion of these tokens of `scratch` to the output, taking no arguments from beyond them. */
void pp_expand_range(Preprocessor *pp, uint32_t start, uint32_t count, Loc end);
/* The rest of the line, expanded, ending with TOKEN_END. Valid until the next token is output. */
const Token *pp_expand_line(Preprocessor *pp);

/* substitute.c. Appends the macro's body to the output; its arguments start at this index of `arguments`. */
void pp_substitute(Preprocessor *pp, const Macro *macro, const Token *name, uint32_t first_argument);

#endif
