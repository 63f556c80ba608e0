/* Reads the formulas of formula.h. They are all the back end's own, so a mistake is only an assertion. */
#include "back/wasm/formula.h"
#include "base/text.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_ARGUMENTS = 9, LETTER_COUNT = 26, LONGEST_NAME = 15 };

/* A literal has no value until it meets a type. */
typedef struct Term {
    Value value;
    bool is_hexadecimal;
    union {
        double number;
        uint64_t bits;
    };
} Term;

typedef struct Reader {
    Lanes *w;
    const char *at, *end;
    Scalar scalar; /* Of the first operand. */
    Value letters[LETTER_COUNT];
} Reader;

/* Longer spellings come first. */
static const struct {
    char text[3];
    uint8_t precedence, op;
} operators[] = {
    {"==", 4, OP_EQ},  {"!=", 4, OP_NE}, {"<=", 5, OP_LE}, {">=", 5, OP_GE}, {"<<", 6, OP_SHL},
    {">>", 6, OP_SHR}, {"|", 1, OP_OR},  {"^", 2, OP_XOR}, {"&", 3, OP_AND}, {"<", 5, OP_LT},
    {">", 5, OP_GT},   {"+", 7, OP_ADD}, {"-", 7, OP_SUB}, {"*", 8, OP_MUL}, {"/", 8, OP_DIV},
};

static const char scalar_names[SCALAR_COUNT][5] = {"bool", "i8",  "u8",  "i16", "u16", "i32",
                                                   "u32",  "i64", "u64", "f16", "f32", "f64"};

static char peek(Reader *r)
{
    while (*r->at == ' ')
        r->at++;
    return *r->at;
}

static bool accept(Reader *r, char c)
{
    bool is_next = peek(r) == c;
    r->at += is_next;
    return is_next;
}

static void expect(Reader *r, char c)
{
    peek(r);
    assert(*r->at == c);
    (void)c;
    r->at++;
}

static Value as_type(Reader *r, Term term, Scalar scalar)
{
    if (term.value)
        return term.value->scalar == scalar ? term.value : converted(r->w, term.value, scalar);
    return term.is_hexadecimal ? of_bits(r->w, scalar, term.bits) : of_number(r->w, scalar, term.number);
}

static Scalar common_type(const Reader *r, const Term *terms, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        if (terms[i].value)
            return terms[i].value->scalar;
    return r->scalar;
}

static Value settled(Reader *r, Term term)
{
    return as_type(r, term, common_type(r, &term, 1));
}

static Value operate(Reader *r, Op op, const Term *terms, uint32_t count)
{
    bool takes_counts = op == OP_SHL || op == OP_SHR || op == OP_BIT_EXTRACT;
    Scalar scalar = common_type(r, terms, takes_counts ? 1 : count);
    Scalar working =
        op >= OP_NOT && op <= OP_XOR && scalar_in(scalar, SCALARS_FLOAT) ? unsigned_of(scalar) : scalar;
    Value args[FORMULA_OPERANDS];
    for (uint32_t i = 0; i < count; i++)
        args[i] = i && takes_counts ? as_type(r, terms[i], SCALAR_I32)
                                    : reinterpreted(r->w, as_type(r, terms[i], scalar), working);
    if (op_info[op].shape == SHAPE_COMPARE || op >= OP_BIT_COUNT)
        return apply(r->w, op, op >= OP_BIT_COUNT ? SCALAR_I32 : SCALAR_BOOL, args, count);
    return reinterpreted(r->w, apply(r->w, op, working, args, count), scalar);
}

/* In pairs of terms, as Horner's rule would be one long chain of operations that wait for each other. */
static Value polynomial(Reader *r, Value x, const Term *coefficients, uint32_t count)
{
    Value first = as_type(r, coefficients[0], x->scalar);
    if (count == 1)
        return first;
    first = add(r->w, mul(r->w, x, as_type(r, coefficients[1], x->scalar)), first);
    if (count == 2)
        return first;
    Value rest = polynomial(r, x, coefficients + 2, count - 2);
    return add(r->w, mul(r->w, mul(r->w, x, x), rest), first);
}

static Value call(Reader *r, const char *name, const Term *args, uint32_t count)
{
    for (Scalar scalar = SCALAR_BOOL; scalar < SCALAR_COUNT; scalar++)
        if (*name == *scalar_names[scalar] && !strcmp(name, scalar_names[scalar]))
            return as_type(r, args[0], scalar);
    Op op = op_named(name, OP_MOD, OP_FIND_MSB);
    if (op != OP_NONE)
        return operate(r, op, args, count);
    Value x = settled(r, args[0]);
    if (!strcmp(name, "bits"))
        return reinterpreted(r->w, x, unsigned_of(x->scalar));
    if (!strcmp(name, "float"))
        return reinterpreted(r->w, x, scalar_bits(x->scalar) == 64 ? SCALAR_F64 : SCALAR_F32);
    assert(count > 1);
    if (!strcmp(name, "poly"))
        return polynomial(r, x, args + 1, count - 1);
    assert(!strcmp(name, "at_most") || !strcmp(name, "at_least"));
    return bounded(r->w, strcmp(name, "at_most") ? OP_MAX : OP_MIN, x, as_type(r, args[1], x->scalar));
}

static Term read_expression(Reader *r);

static Term read_named(Reader *r)
{
    char name[LONGEST_NAME + 1] = "";
    for (char *c = name; *r->at >= '_' ? *r->at <= 'z' : *r->at >= '0' && *r->at <= '9';)
        *c++ = *r->at++;
    if (!name[1])
        return (Term){r->letters[*name - 'a']};
    if (!accept(r, '('))
        return (Term){.number = *name == 'i'   ? INFINITY
                                : *name == 'n' ? NAN
                                               : (double)scalar_bits(r->scalar)};
    Term args[MOST_ARGUMENTS] = {0};
    uint32_t count = 0;
    do
        args[count++] = read_expression(r);
    while (accept(r, ','));
    expect(r, ')');
    return (Term){call(r, name, args, count)};
}

static Term read_unary(Reader *r)
{
    Term term = {0};
    if (accept(r, '(')) {
        term = read_expression(r);
        expect(r, ')');
    } else if (accept(r, '~')) {
        term = read_unary(r);
        term.value = operate(r, OP_NOT, &term, 1);
    } else if (accept(r, '-')) {
        term = read_unary(r);
        term = term.value ? (Term){op1(r->w, OP_NEG, term.value)} : (Term){.number = -term.number};
    } else if (*r->at >= 'a') {
        term = read_named(r);
    } else if (*r->at == '0' && r->at[1] == 'x') {
        char *stop;
        term = (Term){.is_hexadecimal = true, .bits = strtoull(r->at, &stop, 16)};
        r->at = stop;
    } else {
        term.number = parse_float(lanes_arena(r->w), r->at, r->end, false, &r->at);
    }
    return term;
}

static Term read_binary(Reader *r, uint32_t looser)
{
    Term terms[2] = {read_unary(r)};
    for (;;) {
        char first = peek(r);
        uint32_t i = 0;
        while (i < COUNT_OF(operators) &&
               (operators[i].text[0] != first || (operators[i].text[1] && operators[i].text[1] != r->at[1])))
            i++;
        if (i == COUNT_OF(operators) || operators[i].precedence <= looser)
            return terms[0];
        r->at += strlen(operators[i].text);
        terms[1] = read_binary(r, operators[i].precedence);
        terms[0] = (Term){operate(r, operators[i].op, terms, 2)};
    }
}

static Term read_expression(Reader *r)
{
    Term condition = read_binary(r, 0), arms[2];
    if (!accept(r, '?'))
        return condition;
    arms[0] = read_expression(r);
    expect(r, ':');
    arms[1] = read_expression(r);
    Scalar scalar = common_type(r, arms, 2);
    Value if_true = as_type(r, arms[0], scalar), if_false = as_type(r, arms[1], scalar);
    return (Term){choose(r->w, condition.value, if_true, if_false)};
}

Value evaluate_formula(Lanes *w, const char *text, Value a, Value b, Value c, Value d)
{
    Reader r = {w, text, text + strlen(text), a->scalar, {a, b, c, d}};
    for (char letter; (letter = peek(&r)) && !strncmp(r.at + 1, " = ", 3); expect(&r, ';')) {
        r.at += 4;
        r.letters[letter - 'a'] = settled(&r, read_expression(&r));
    }
    Value result = settled(&r, read_expression(&r));
    assert(r.at == r.end);
    return result;
}
