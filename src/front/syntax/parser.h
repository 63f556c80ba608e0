/* What the parsers of all the C-like languages share: the place among the tokens, messages, recovery from
 * syntax errors, and the grammar of control flow. A language's checker starts with PARSER_BASE. */
#ifndef SHALE_FRONT_SYNTAX_PARSER_H
#define SHALE_FRONT_SYNTAX_PARSER_H

#include "front/syntax/vocabulary.h"
#include "pp/pp.h"
#include "tree/tree.h"

typedef enum Keyword {
    KW_NONE,
    /* Qualifiers: storage first. */
    KW_CONST,
    KW_IN,
    KW_OUT,
    KW_INOUT,
    KW_UNIFORM,
    KW_BUFFER,
    KW_ATTRIBUTE,
    KW_VARYING,
    KW_STORAGE, /* Any other; its row has the Storage. */
    KW_PRECISION_LEVEL,
    KW_FLAG, /* Its row has the decoration flag. */
    KW_SMOOTH,
    KW_LAYOUT,
    KW_SUBROUTINE,
    KW_NONUNIFORM,
    /* Types. */
    KW_TYPE,
    KW_IMAGE_TYPE,
    KW_STRUCT,
    /* The rest. */
    KW_PRECISION,
    KW_IF,
    KW_ELSE,
    KW_SWITCH,
    KW_CASE,
    KW_DEFAULT,
    KW_FOR,
    KW_WHILE,
    KW_DO,
    KW_BREAK,
    KW_CONTINUE,
    KW_RETURN,
    KW_OPERATION, /* A statement of one word; its row has the Op. */
    KW_BOOLEAN,
    KW_RESERVED,
} Keyword;

/* Name.word is the kind of the table that the name stands in, and the index of its first row. */
enum { WORD_INDEX_BITS = 12, KEYWORD_KIND = 1 };

/* A table whose rows each start with their name; rows of one name are adjacent. */
typedef struct WordTable {
    const void *rows;
    uint32_t count, row_size;
    bool (*is_never_suggested)(const void *row); /* Or NULL. */
} WordTable;

/* A brace that was put in or taken out. It is reported when the parser gets there. */
typedef struct Repair {
    uint32_t position; /* Among the tokens. */
    Loc loc, partner;
    const char *message;
} Repair;

typedef struct Parser Parser;
typedef struct SwitchState SwitchState;

/* What is a language's own. */
typedef struct Grammar {
    const WordTable *const *tables; /* By kind, from KEYWORD_KIND. NULL ends them. */
    /* For every name, once Name.word is set (perhaps to 0). */
    Keyword (*keyword_here)(Parser *p, Name *name);
    void (*before_statement)(Parser *p);                /* Directives. */
    void (*skipped_name)(Parser *p, const Token *name); /* Text that is skipped may declare it. */
    uint32_t (*open_scope)(Parser *p);                  /* Gives a mark. */
    void (*close_scope)(Parser *p, uint32_t mark);
    void (*parse_statement)(Parser *p);  /* Any one; calls parse_control_flow for the shared kinds. */
    void (*parse_loop_start)(Parser *p); /* Of a `for`, up to the semicolon. */
    Expr *(*parse_condition)(Parser *p, bool may_declare); /* A bool. */
    Expr *(*parse_step)(Parser *p);
    Expr *(*parse_selector)(Parser *p); /* Of a switch: an integer scalar, or an error. */
    /* With a value of that type unless in error; `selector` is the error type outside a switch. */
    Expr *(*parse_case_label)(Parser *p, const Type *selector);
    void (*check_loop)(Parser *p, Stmt *loop, Stmt *start); /* After its header; or NULL. */
    /* Says, if it can, why the name at a syntax error is out of place; or NULL. */
    bool (*explain_name)(Parser *p, const Token *name);
} Grammar;

/* clang-format off */
#define PARSER_FIELDS \
    Context *context; \
    Arena *arena; \
    Pool *pool; \
    const shale_options *options; \
    const Grammar *grammar; \
    const Vocabulary *vocabulary; \
    const Preprocessed *source; \
    Unit *unit; \
    uint32_t epoch; /* Changes with the set of keywords, and is never 0. */ \
    \
    /* Where the languages and their versions differ. */ \
    bool prefers_later_word;       /* Of a name that is in two tables. */ \
    bool loop_body_shares_scope;   /* With the header of a `for` or `while`. */ \
    bool loop_index_outlives_loop; /* The header opens no scope. */ \
    bool last_label_needs_statement; \
    \
    const Token *token; \
    uint32_t nesting; \
    \
    /* Recovery from syntax errors. */ \
    bool is_lost;            /* Until the next statement: nothing is reported. */ \
    bool has_syntax_error;   /* What seems to be missing from the file may have been skipped. */ \
    uint32_t first_message;  /* Of the current statement. */ \
    const Token *resumed_at; /* After the latest text that was skipped. */ \
    VEC(Repair) repairs; \
    \
    /* The function being checked. */ \
    Routine *routine; \
    Stmt **tail; \
    Stmt *loop; \
    SwitchState *in_switch; /* The innermost switch, */ \
    bool breaks_switch;     /* and whether it lies inside the innermost loop. */ \
    uint32_t control_depth;

struct Parser { PARSER_FIELDS };
#define PARSER_BASE union { Parser parser; struct { PARSER_FIELDS }; }
/* clang-format on */

/* stage_pragma.c: SHALE_STAGE_DEFAULT if there is none. */
Stage stage_of_pragmas(const Parser *p);

/* string.c. Joins adjacent strings. */
Expr *parser_parse_string(Parser *p);

/* vocabulary.c */
void vocabulary_fill(Vocabulary *vocabulary, const Grammar *grammar);
void parser_classify_name(Parser *p, Name *name);
/* The first row for the name in that table, or NULL. */
const void *parser_word_row(Parser *p, Name *name, uint32_t kind);
void parser_suggest_words(const Parser *p, Suggestion *suggestion, uint32_t kind);

/* braces.c */
/* Replaces the source with a copy whose braces pair up, if they do not. */
void parser_repair_braces(Parser *p);
/* Those up to the current token. */
void parser_report_repairs(Parser *p);

/* recovery.c. These three say nothing while the parser is lost. */
PRINTF_LIKE(4, 5) void parser_error_at(Parser *p, Loc loc, DiagName name, const char *format, ...);
PRINTF_LIKE(4, 5) void parser_warn_at(Parser *p, Loc loc, DiagName name, const char *format, ...);
PRINTF_LIKE(3, 4) void parser_note_at(Parser *p, Loc loc, const char *format, ...);
/* Takes back what was said about the statement so far, which has been misread. */
void parser_syntax_error(Parser *p, const char *expected);
/* Before a statement, a declaration or a member. */
void parser_begin_statement(Parser *p);
bool parser_expect(Parser *p, TokenKind kind);
/* After an error, skips to the closing parenthesis or bracket, and goes on from there if it is found. */
void parser_expect_closing(Parser *p, TokenKind kind);
/* The same for the head of a function or a statement; checking resumes after it. */
void parser_close_header(Parser *p, bool has_semicolons);
/* After an error, skips the rest of the statement. */
void parser_expect_semicolon(Parser *p);
/* NULL after an error. */
const Token *parser_expect_name(Parser *p, const char *what);
/* If not, the type of what has just been declared may have been misread. */
bool parser_may_end_declarator(const Parser *p);
void parser_skip_token(Parser *p);
/* The token after the brackets, of whatever kind, that `open` starts. */
const Token *after_brackets(const Token *open);
/* The least depth of braces from `token` to the end, and the depth there. */
typedef struct BraceBalance {
    int least, last;
} BraceBalance;
BraceBalance brace_balance(const Token *token);
_Noreturn void parser_refuse_nesting(Parser *p);

/* control_flow.c */
Stmt *parser_add_statement(Parser *p, StmtKind kind, Loc loc);
/* From the opening brace to after the closing one, in the current scope. */
void parser_parse_statements(Parser *p);
/* To be called for every statement. False unless it starts with '{' or a word from KW_IF to KW_CONTINUE. */
bool parser_parse_control_flow(Parser *p, Hint hint);

/* call_graph.c */
/* Reports recursion from `root` on. `visits` is by Routine.id, and all zeros at first. What is reachable goes
 * into the unit, each routine after those that it calls. */
void parser_visit_calls(Parser *p, uint8_t *visits, Routine *root, bool is_reachable, bool needs_definitions);

static inline Loc token_end(const Token *token)
{
    return token->loc + token->length;
}

static inline int brace_step(const Token *token)
{
    return (token->kind == TOKEN_LEFT_BRACE) - (token->kind == TOKEN_RIGHT_BRACE);
}

static inline Keyword parser_keyword_of(Parser *p, const Token *token)
{
    if (token->kind != TOKEN_NAME)
        return KW_NONE;
    if (token->name->epoch != p->epoch)
        parser_classify_name(p, token->name);
    return token->name->keyword;
}

static inline bool parser_at(const Parser *p, TokenKind kind)
{
    return p->token->kind == kind;
}

static inline bool parser_accept(Parser *p, TokenKind kind)
{
    if (!parser_at(p, kind))
        return false;
    p->token++;
    return true;
}

static inline void parser_enter_nesting(Parser *p)
{
    if (++p->nesting > p->context->limits.nesting)
        parser_refuse_nesting(p);
}

static inline void parser_leave_nesting(Parser *p)
{
    p->nesting--;
}

/* The same for a checker. */
#define error_at(c, ...) parser_error_at(&(c)->parser, __VA_ARGS__)
#define warn_at(c, ...) parser_warn_at(&(c)->parser, __VA_ARGS__)
#define note_at(c, ...) parser_note_at(&(c)->parser, __VA_ARGS__)
#define syntax_error(c, ...) parser_syntax_error(&(c)->parser, __VA_ARGS__)
#define begin_statement(c) parser_begin_statement(&(c)->parser)
#define expect(c, ...) parser_expect(&(c)->parser, __VA_ARGS__)
#define expect_closing(c, ...) parser_expect_closing(&(c)->parser, __VA_ARGS__)
#define close_header(c, ...) parser_close_header(&(c)->parser, __VA_ARGS__)
#define expect_semicolon(c) parser_expect_semicolon(&(c)->parser)
#define expect_name(c, ...) parser_expect_name(&(c)->parser, __VA_ARGS__)
#define may_end_declarator(c) parser_may_end_declarator(&(c)->parser)
#define skip_token(c) parser_skip_token(&(c)->parser)
#define at(c, ...) parser_at(&(c)->parser, __VA_ARGS__)
#define accept(c, ...) parser_accept(&(c)->parser, __VA_ARGS__)
#define keyword_of(c, ...) parser_keyword_of(&(c)->parser, __VA_ARGS__)
#define word_row(c, ...) parser_word_row(&(c)->parser, __VA_ARGS__)
#define suggest_words(c, ...) parser_suggest_words(&(c)->parser, __VA_ARGS__)
#define enter_nesting(c) parser_enter_nesting(&(c)->parser)
#define leave_nesting(c) parser_leave_nesting(&(c)->parser)
#define repair_braces(c) parser_repair_braces(&(c)->parser)
#define add_statement(c, ...) parser_add_statement(&(c)->parser, __VA_ARGS__)
#define parse_statements(c) parser_parse_statements(&(c)->parser)
#define parse_control_flow(c, ...) parser_parse_control_flow(&(c)->parser, __VA_ARGS__)
#define visit_calls(c, ...) parser_visit_calls(&(c)->parser, __VA_ARGS__)

#endif
