#include "front/syntax/parser.h"

const uint8_t binary_precedence[TOKEN_KIND_COUNT] = {
    [TOKEN_OR_OR] = 1,      [TOKEN_XOR_XOR] = 2,     [TOKEN_AND_AND] = 3,     [TOKEN_BAR] = 4,
    [TOKEN_CARET] = 5,      [TOKEN_AMPERSAND] = 6,   [TOKEN_EQUAL_EQUAL] = 7, [TOKEN_BANG_EQUAL] = 7,
    [TOKEN_LESS] = 8,       [TOKEN_GREATER] = 8,     [TOKEN_LESS_EQUAL] = 8,  [TOKEN_GREATER_EQUAL] = 8,
    [TOKEN_SHIFT_LEFT] = 9, [TOKEN_SHIFT_RIGHT] = 9, [TOKEN_PLUS] = 10,       [TOKEN_MINUS] = 10,
    [TOKEN_STAR] = 11,      [TOKEN_SLASH] = 11,      [TOKEN_PERCENT] = 11,
};
