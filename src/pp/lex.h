/* Turns text into tokens. It reports nothing, so looking ahead is lexing a copy. */
#ifndef SHALE_PP_LEX_H
#define SHALE_PP_LEX_H

#include "pp/token.h"

/* Kinds that never leave the preprocessor. */
enum {
    TOKEN_STRAY = TOKEN_KIND_COUNT, /* Text that is no token: a mistake only if it is used. */
    TOKEN_PARAMETER,                /* In a macro's body; `length` is the parameter's index. */
    TOKEN_MACRO_END,                /* Follows an expansion of `macro`. */
};

enum { LONGEST_TOKEN = UINT16_MAX };

/* A cache before the table of names. Its key is a name's first and last eight bytes, which the lexer has at
 * hand; `tail` is 0 for a shorter one. */
typedef struct RecentName {
    uint64_t head, tail;
    Name *name;
} RecentName;

enum { RECENT_NAME_BITS = 9 };

/* What the lexers of one compile share. */
typedef struct Lexicon {
    Context *context;
    struct Macro *reserved; /* Given to each name that starts with "GL_" or "__". */
    bool follows_c;
    RecentName recent[1 << RECENT_NAME_BITS];
} Lexicon;

typedef struct Lexer {
    Lexicon *lexicon;
    const char *text, *at, *end;
    const char *open_comment; /* A block comment that ran to the end. */
    Loc start;                /* Of `text`. */
    uint8_t flags;            /* For the next token. */
    uint8_t stop;             /* A punctuator of one character that also ends a run, or TOKEN_END. */
    bool in_directive;        /* A newline reads as TOKEN_END, and is not crossed. */
} Lexer;

/* The text is as skip.h requires. */
static inline Lexer lexer_make(Lexicon *lexicon, const char *text, size_t size, Loc start)
{
    return (Lexer){lexicon, text, text, text + size, .start = start, .flags = TOKEN_STARTS_LINE};
}

static inline Loc lexer_loc(const Lexer *lexer, const char *at)
{
    return lexer->start + (Loc)(at - lexer->text);
}

/* Whether a token can only be a mistake outside a directive. */
static inline bool token_is_misplaced(const Token *token)
{
    return token->kind >= TOKEN_HASH;
}

/* Writes tokens from `out` on, and returns the last: `last`, TOKEN_END, a misplaced one or a macro's name. */
Token *lex_run(Lexer *lexer, Token *out, Token *last);

static inline Token lex_next(Lexer *lexer)
{
    Token token;
    lex_run(lexer, &token, &token);
    return token;
}

/* Stops before the newline. */
void lex_skip_line(Lexer *lexer);
/* From the end of a line, moves past the next `#` or `##` that starts one. False at the end of the text. */
bool lex_find_directive(Lexer *lexer, Token *sign);
/* Reads "name" or <name> as a TOKEN_STRING, if one is next. */
bool lex_header_name(Lexer *lexer, Token *token);
/* Whether the two would read as something else with no space between them. */
bool tokens_would_merge(const Token *left, const Token *right);

/* `length` bytes, with no zero byte at the end. */
const char *token_bytes(const Token *token);
/* One space stands for any white space between them. */
void tokens_append_text(Arena *arena, Text *text, const Token *tokens, uint32_t count);

#endif
