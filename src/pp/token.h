/* Tokens, as the preprocessor hands them to a front end. */
#ifndef SHALE_PP_TOKEN_H
#define SHALE_PP_TOKEN_H

#include "base/context.h"

/* clang-format off */
#define PUNCTUATORS(X) \
    X(LEFT_PAREN, "(") X(RIGHT_PAREN, ")") X(LEFT_BRACKET, "[") X(RIGHT_BRACKET, "]") \
    X(LEFT_BRACE, "{") X(RIGHT_BRACE, "}") X(DOT, ".") X(COMMA, ",") X(COLON, ":") X(SEMICOLON, ";") \
    X(QUESTION, "?") X(BANG, "!") X(TILDE, "~") X(PLUS_PLUS, "++") X(MINUS_MINUS, "--") \
    X(PLUS, "+") X(MINUS, "-") X(STAR, "*") X(SLASH, "/") X(PERCENT, "%") \
    X(SHIFT_LEFT, "<<") X(SHIFT_RIGHT, ">>") X(AMPERSAND, "&") X(BAR, "|") X(CARET, "^") \
    X(LESS, "<") X(GREATER, ">") X(LESS_EQUAL, "<=") X(GREATER_EQUAL, ">=") \
    X(EQUAL_EQUAL, "==") X(BANG_EQUAL, "!=") X(AND_AND, "&&") X(OR_OR, "||") X(XOR_XOR, "^^") \
    X(EQUAL, "=") X(PLUS_EQUAL, "+=") X(MINUS_EQUAL, "-=") X(STAR_EQUAL, "*=") X(SLASH_EQUAL, "/=") \
    X(PERCENT_EQUAL, "%=") X(SHIFT_LEFT_EQUAL, "<<=") X(SHIFT_RIGHT_EQUAL, ">>=") \
    X(AMPERSAND_EQUAL, "&=") X(BAR_EQUAL, "|=") X(CARET_EQUAL, "^=") X(HASH, "#") X(HASH_HASH, "##")
/* clang-format on */

#define TOKEN_ID(id, text) TOKEN_##id,
typedef enum TokenKind {
    TOKEN_END,
    TOKEN_NAME,
    TOKEN_NUMBER,  /* Digits and whatever clings to them; the front end gives them a value. */
    TOKEN_STRING,  /* With its quotes. */
    TOKEN_INVALID, /* Stands for a mistake that has been reported: say nothing more about it. */
    PUNCTUATORS(TOKEN_ID) TOKEN_KIND_COUNT
} TokenKind;
#undef TOKEN_ID

enum { TOKEN_STARTS_LINE = 1, TOKEN_AFTER_SPACE = 2, TOKEN_NOT_EXPANDED = 4 };
enum { TOKEN_IS_SHARED = 16 }; /* It comes from the shared text of a module. */

typedef struct Token {
    uint8_t kind; /* TokenKind */
    uint8_t flags;
    uint16_t length; /* Of the spelling. */
    Loc loc;
    union {
        Name *name;          /* TOKEN_NAME */
        const char *text;    /* TOKEN_NUMBER, TOKEN_STRING, TOKEN_INVALID: no zero byte at the end. */
        struct Macro *macro; /* Only inside the preprocessor. */
    };
} Token;

/* Higher binds tighter; 0 for what is no binary operator. */
extern const uint8_t binary_precedence[TOKEN_KIND_COUNT];

/* NULL for a kind that is no punctuator. */
const char *token_kind_text(TokenKind kind);
const char *token_spelling(Arena *arena, const Token *token);
bool token_is_word(const Token *token, const char *word);
/* `*at` follows a backslash in a string or a character. Moves past the escape sequence, and gives its byte.
 */
char token_unescape(const char **at);

typedef struct IntegerLiteral {
    uint64_t value;
    const char *suffix; /* Where the digits stop. */
    bool overflows;     /* More than 64 bits. */
} IntegerLiteral;

/* Reads the decimal, octal or hexadecimal integer, or the character, that a TOKEN_NUMBER starts with. */
IntegerLiteral token_integer(const Token *token, bool may_be_binary);
/* Reads `0x1.8p-2`, exactly if it has at most 53 bits. Gives where it stops, or NULL if it is no such number.
 */
const char *token_hexadecimal_float(const Token *token, double *value);

#endif
