/* String literals, which are the formats of printing functions. */
#include "front/syntax/parser.h"

Expr *parser_parse_string(Parser *p)
{
    Loc loc = p->token->loc;
    Text text = {0};
    for (; parser_at(p, TOKEN_STRING); p->token++) {
        for (const char *at = p->token->text + 1, *end = p->token->text + p->token->length - 1; at < end;) {
            char byte = *at++;
            vec_push(p->arena, &text, byte == '\\' ? token_unescape(&at) : byte);
        }
    }
    /* As in C, a format ends at its first zero byte. */
    const char *format = text_string(p->arena, &text);
    return expr_value(p->arena, constant_string(p->pool, format, strlen(format)), loc);
}
