/* The integer expressions of #if and #line, with C's 64-bit arithmetic (GLSL 4.60, 3.3). Operators wait on an
 * explicit stack, so that depth costs no C stack. */
#include "pp/preprocessor.h"

enum { PRECEDENCE_PARENTHESIS, PRECEDENCE_COLON, PRECEDENCE_UNARY = UINT8_MAX };

/* 0 for what is no binary operator here. */
static unsigned precedence_of(const Token *token)
{
    bool is_binary =
        token->kind < TOKEN_KIND_COUNT && token->kind != TOKEN_XOR_XOR && binary_precedence[token->kind];
    return is_binary ? PRECEDENCE_COLON + binary_precedence[token->kind] : 0;
}

static Operand truth(bool value)
{
    return (Operand){.bits = value};
}

static bool is_negative(Operand operand)
{
    return !operand.is_unsigned && operand.bits >> 63;
}

static bool is_below(Operand left, Operand right)
{
    uint64_t sign = left.is_unsigned || right.is_unsigned ? 0 : UINT64_C(1) << 63;
    return (left.bits ^ sign) < (right.bits ^ sign);
}

static Operand divide(const Token *operation, Operand left, Operand right)
{
    if (!right.bits)
        return (Operand){.fault = operation};
    left.is_unsigned = right.is_unsigned = left.is_unsigned || right.is_unsigned;
    uint64_t dividend = is_negative(left) ? 0 - left.bits : left.bits;
    uint64_t divisor = is_negative(right) ? 0 - right.bits : right.bits;
    bool is_quotient = operation->kind == TOKEN_SLASH;
    uint64_t size = is_quotient ? dividend / divisor : dividend % divisor;
    bool negates = is_negative(left) != (is_quotient && is_negative(right));
    return (Operand){negates ? 0 - size : size, left.is_unsigned, NULL};
}

static Operand shift(const Token *operation, Operand left, Operand right, unsigned bits)
{
    if (right.bits >= bits)
        return (Operand){.fault = operation};
    if (operation->kind == TOKEN_SHIFT_LEFT)
        left.bits <<= right.bits;
    else
        left.bits = is_negative(left) ? ~(~left.bits >> right.bits) : left.bits >> right.bits;
    return left;
}

static Operand apply_binary(const Token *operation, Operand left, Operand right, unsigned bits)
{
    if (left.fault)
        return left;
    if (operation->kind == (left.bits ? TOKEN_OR_OR : TOKEN_AND_AND))
        return truth(left.bits);
    if (right.fault)
        return right;

    Operand result = {.is_unsigned = left.is_unsigned || right.is_unsigned};
    switch (operation->kind) {
    case TOKEN_PLUS: result.bits = left.bits + right.bits; return result;
    case TOKEN_MINUS: result.bits = left.bits - right.bits; return result;
    case TOKEN_STAR: result.bits = left.bits * right.bits; return result;
    case TOKEN_AMPERSAND: result.bits = left.bits & right.bits; return result;
    case TOKEN_BAR: result.bits = left.bits | right.bits; return result;
    case TOKEN_CARET: result.bits = left.bits ^ right.bits; return result;
    case TOKEN_SLASH:
    case TOKEN_PERCENT: return divide(operation, left, right);
    case TOKEN_SHIFT_LEFT:
    case TOKEN_SHIFT_RIGHT: return shift(operation, left, right, bits);
    case TOKEN_LESS: return truth(is_below(left, right));
    case TOKEN_GREATER: return truth(is_below(right, left));
    case TOKEN_LESS_EQUAL: return truth(!is_below(right, left));
    case TOKEN_GREATER_EQUAL: return truth(!is_below(left, right));
    case TOKEN_EQUAL_EQUAL: return truth(left.bits == right.bits);
    case TOKEN_BANG_EQUAL: return truth(left.bits != right.bits);
    default: return truth(right.bits); /* && or ||, which the left side did not settle. */
    }
}

static Operand apply_unary(const Token *operation, Operand operand)
{
    if (operation->kind == TOKEN_BANG)
        return (Operand){!operand.bits, false, operand.fault};
    if (operation->kind != TOKEN_PLUS)
        operand.bits = operation->kind == TOKEN_MINUS ? 0 - operand.bits : ~operand.bits;
    return operand;
}

/* Browsers compute with signed 32-bit integers. */
static Operand narrow(const Preprocessor *pp, Operand operand)
{
    const uint64_t sign = UINT64_C(1) << 31;
    return pp->out->rules.is_for_web
               ? (Operand){((operand.bits & UINT32_MAX) ^ sign) - sign, false, operand.fault}
               : operand;
}

static unsigned integer_bits(const Preprocessor *pp)
{
    return pp->out->rules.is_for_web ? 32 : 64;
}

/* Applies the waiting operators that bind at least this tightly. */
static Operand reduce(Preprocessor *pp, Operand operand, unsigned precedence)
{
    while (pp->operators.count && vec_last(&pp->operators).precedence >= precedence) {
        WaitingOperator waiting = vec_pop(&pp->operators);
        if (waiting.precedence == PRECEDENCE_UNARY) {
            operand = apply_unary(waiting.token, operand);
        } else if (waiting.precedence == PRECEDENCE_COLON) {
            bool is_unsigned = waiting.left.is_unsigned || operand.is_unsigned;
            operand = waiting.takes_left ? waiting.left : operand;
            operand.is_unsigned = is_unsigned;
        } else {
            operand = apply_binary(waiting.token, waiting.left, operand, integer_bits(pp));
        }
        operand = narrow(pp, operand);
    }
    return operand;
}

/* Pushes unary operators and opening parentheses. */
static const Token *read_prefixes(Preprocessor *pp, const Token *at, uint32_t *depth)
{
    for (;; at++) {
        bool opens = at->kind == TOKEN_LEFT_PAREN;
        if (!opens && at->kind != TOKEN_PLUS && at->kind != TOKEN_MINUS && at->kind != TOKEN_TILDE &&
            at->kind != TOKEN_BANG)
            return at;
        if (opens && ++*depth > pp->context->limits.nesting)
            pp_exceed_nesting(pp, at->loc, "parentheses");
        vec_push(pp->arena, &pp->operators,
                 (WaitingOperator){at, .precedence = opens ? PRECEDENCE_PARENTHESIS : PRECEDENCE_UNARY});
    }
}

static bool read_operand(Preprocessor *pp, const Token *token, Operand *operand)
{
    if (token->kind == TOKEN_NAME) {
        *operand = (Operand){.fault = pp->out->rules.is_strict ? token : NULL};
        return true;
    }
    if (token->kind != TOKEN_NUMBER) {
        pp_expected(pp, DIAG_CONDITIONAL, "an expression", token);
        return false;
    }
    IntegerLiteral literal = token_integer(token, pp->out->rules.follows_c);
    const char *suffix = literal.suffix, *end = token->text + token->length;
    bool has_u = suffix < end && (*suffix | 0x20) == 'u', follows_c = pp->out->rules.follows_c;
    suffix += has_u;
    for (int i = 0; i <= follows_c; i++)
        suffix += suffix < end && (*suffix | 0x20) == 'l' && !pp->out->rules.is_for_web;
    if (follows_c && !has_u && suffix < end && (*suffix | 0x20) == 'u') {
        has_u = true;
        suffix++;
    }
    bool fits = !literal.overflows && literal.value >> (integer_bits(pp) - 1) <= 1;
    if (suffix != end)
        diag_error(pp->context, token->loc, DIAG_CONDITIONAL,
                   "'%s' is not an integer; the preprocessor computes with nothing else",
                   token_spelling(pp->arena, token));
    else if (!fits)
        diag_error(pp->context, token->loc, DIAG_CONDITIONAL, "'%s' does not fit in %u bits",
                   token_spelling(pp->arena, token), integer_bits(pp));
    *operand = narrow(pp, (Operand){literal.value, has_u || literal.value >> 63, NULL});
    return suffix == end && fits;
}

static void report_fault(Preprocessor *pp, const Token *fault)
{
    if (fault->kind == TOKEN_NAME)
        diag_error(pp->context, fault->loc, DIAG_CONDITIONAL,
                   "'%s' has no value here; GLSL ES does not take an undefined name as 0", fault->name->text);
    else if (fault->kind == TOKEN_SLASH || fault->kind == TOKEN_PERCENT)
        diag_error(pp->context, fault->loc, DIAG_CONDITIONAL,
                   "division by zero in a preprocessor expression");
    else
        diag_error(pp->context, fault->loc, DIAG_CONDITIONAL, "the shift count must be from 0 to %u",
                   integer_bits(pp) - 1);
}

static bool awaits_colon(const Preprocessor *pp)
{
    return pp->operators.count && vec_last(&pp->operators).token->kind == TOKEN_QUESTION;
}

/* C's `?` waits like a parenthesis, until its colon takes its place. False if the token is neither. */
static bool push_choice(Preprocessor *pp, const Token *at, Operand *operand)
{
    if (at->kind == TOKEN_QUESTION) {
        *operand = reduce(pp, *operand, PRECEDENCE_COLON + 1);
        vec_push(pp->arena, &pp->operators, (WaitingOperator){at, *operand, PRECEDENCE_PARENTHESIS});
        return true;
    }
    if (at->kind != TOKEN_COLON)
        return false;
    *operand = reduce(pp, *operand, PRECEDENCE_COLON);
    if (!awaits_colon(pp))
        return false;
    Operand condition = vec_last(&pp->operators).left;
    vec_last(&pp->operators) = (WaitingOperator){at, condition.fault ? condition : *operand, PRECEDENCE_COLON,
                                                 condition.fault || condition.bits};
    return true;
}

bool pp_evaluate(Preprocessor *pp, const Token **cursor, int64_t *value)
{
    const Token *at = *cursor;
    uint32_t depth = 0;
    Operand operand;
    for (pp->operators.count = 0;; at++) {
        at = read_prefixes(pp, at, &depth);
        if (!read_operand(pp, at++, &operand))
            return false;
        for (; depth && at->kind == TOKEN_RIGHT_PAREN; at++, depth--) {
            operand = reduce(pp, operand, PRECEDENCE_COLON);
            if (awaits_colon(pp))
                break;
            pp->operators.count--;
        }
        if (pp->out->rules.follows_c && push_choice(pp, at, &operand))
            continue;
        unsigned precedence = precedence_of(at);
        operand = reduce(pp, operand, MAX(precedence, PRECEDENCE_COLON));
        if (!precedence)
            break;
        vec_push(pp->arena, &pp->operators, (WaitingOperator){at, operand, precedence});
    }
    if (pp->operators.count)
        pp_expected(pp, DIAG_CONDITIONAL, awaits_colon(pp) ? "':'" : "')'", at);
    else if (operand.fault)
        report_fault(pp, operand.fault);
    *cursor = at;
    memcpy(value, &operand.bits, sizeof *value);
    return !pp->operators.count && !operand.fault;
}
