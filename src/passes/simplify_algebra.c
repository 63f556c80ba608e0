/* The algebraic rules of `simplify`. docs/optimizer.md says which may change a float's bits. */
#include "passes/effects.h"
#include "passes/simplifier.h"

#include <math.h>

/* A pattern is an operation followed by the patterns of its operands, or one of these. */
enum {
    A = OP_COUNT, /* Any value; the same one wherever it is named. */
    B,
    C,
    K, /* A known constant. */
    L,
    POWER_OF_TWO, /* Matches as K: floats whose reciprocals are exact. */
    ZERO,         /* In every component; also false. */
    ONE,
    MINUS_ONE,
    ALL_SET, /* Every bit; also true. */
};

enum {
    INEXACT = 1,  /* On floats it may change the sign of a zero, or lose a NaN. */
    ONE_TYPE = 2, /* Only if all that it names has the type of the result. */
};

enum {
    BOOLS = SCALARS_BOOL,
    INTS = SCALARS_INTEGER,
    FLOATS = SCALARS_FLOAT,
    NUMBERS = INTS | FLOATS,
    BITS = INTS | BOOLS,
    ANY = NUMBERS | BOOLS,
};

/* What a replacement builds has the type of what it replaces. */
typedef struct Rule {
    uint16_t pattern[6], replacement[6];
    uint16_t scalars; /* Of A. */
    uint8_t flags;
} Rule;

/* The rules of one operation stand together. Operands that commute are tried both ways. */
/* clang-format off */
static const Rule rules[] = {
    {{OP_NEG, OP_NEG, A},                {A},                            NUMBERS},
    {{OP_NEG, OP_MUL, A, K},             {OP_MUL, A, OP_NEG, K},         NUMBERS},
    {{OP_NEG, OP_SUB, A, B},             {OP_SUB, B, A},                 NUMBERS, INEXACT},
    {{OP_ADD, A, ZERO},                  {A},                            NUMBERS, INEXACT},
    {{OP_ADD, A, OP_NEG, B},             {OP_SUB, A, B},                 NUMBERS},
    {{OP_ADD, OP_ADD, A, K, L},          {OP_ADD, A, OP_ADD, K, L},      INTS},
    {{OP_ADD, OP_SUB, A, B, B},          {A},                            INTS},
    {{OP_SUB, A, ZERO},                  {A},                            NUMBERS},
    {{OP_SUB, ZERO, A},                  {OP_NEG, A},                    NUMBERS, INEXACT},
    {{OP_SUB, A, A},                     {ZERO},                         INTS},
    {{OP_SUB, A, OP_NEG, B},             {OP_ADD, A, B},                 NUMBERS},
    {{OP_SUB, OP_ADD, A, K, L},          {OP_ADD, A, OP_SUB, K, L},      INTS},
    {{OP_SUB, OP_ADD, A, B, B},          {A},                            INTS},
    {{OP_MUL, A, ONE},                   {A},                            NUMBERS},
    {{OP_MUL, A, ZERO},                  {ZERO},                         NUMBERS, INEXACT},
    {{OP_MUL, A, MINUS_ONE},             {OP_NEG, A},                    NUMBERS},
    {{OP_MUL, OP_NEG, A, K},             {OP_MUL, A, OP_NEG, K},         NUMBERS},
    {{OP_MUL, OP_NEG, A, OP_NEG, B},     {OP_MUL, A, B},                 NUMBERS},
    {{OP_MUL, OP_MUL, A, K, L},          {OP_MUL, A, OP_MUL, K, L},      INTS},
    {{OP_DIV, A, ONE},                   {A},                            NUMBERS},
    {{OP_DIV, A, POWER_OF_TWO},          {OP_MUL, A, OP_DIV, ONE, K},    FLOATS, INEXACT},
    {{OP_MOD, A, ONE},                   {ZERO},                         INTS},
    {{OP_SCALE, A, ONE},                 {A},                            FLOATS},
    {{OP_SCALE, A, ZERO},                {ZERO},                         FLOATS, INEXACT},
    {{OP_SCALE, ZERO, A},                {ZERO},                         FLOATS, INEXACT},
    {{OP_SCALE, A, MINUS_ONE},           {OP_NEG, A},                    FLOATS},
    {{OP_NOT, OP_NOT, A},                {A},                            BITS},
    {{OP_NOT, OP_EQ, A, B},              {OP_NE, A, B},                  ANY},
    {{OP_NOT, OP_NE, A, B},              {OP_EQ, A, B},                  ANY},
    {{OP_NOT, OP_LT, A, B},              {OP_GE, A, B},                  INTS},
    {{OP_NOT, OP_LE, A, B},              {OP_GT, A, B},                  INTS},
    {{OP_NOT, OP_GT, A, B},              {OP_LE, A, B},                  INTS},
    {{OP_NOT, OP_GE, A, B},              {OP_LT, A, B},                  INTS},
    {{OP_AND, A, ZERO},                  {ZERO},                         BITS},
    {{OP_AND, A, ALL_SET},               {A},                            BITS},
    {{OP_AND, A, A},                     {A},                            BITS},
    {{OP_AND, OP_AND, A, K, L},          {OP_AND, A, OP_AND, K, L},      INTS},
    {{OP_OR, A, ZERO},                   {A},                            BITS},
    {{OP_OR, A, ALL_SET},                {ALL_SET},                      BITS},
    {{OP_OR, A, A},                      {A},                            BITS},
    {{OP_XOR, A, ZERO},                  {A},                            BITS},
    {{OP_XOR, A, ALL_SET},               {OP_NOT, A},                    BITS},
    {{OP_XOR, A, A},                     {ZERO},                         BITS},
    {{OP_SHL, A, ZERO},                  {A},                            INTS},
    {{OP_SHR, A, ZERO},                  {A},                            INTS},
    {{OP_EQ, A, A},                      {ALL_SET},                      BITS},
    {{OP_EQ, A, ALL_SET},                {A},                            BOOLS},
    {{OP_EQ, A, ZERO},                   {OP_NOT, A},                    BOOLS},
    {{OP_NE, A, A},                      {ZERO},                         BITS},
    {{OP_NE, A, ZERO},                   {A},                            BOOLS},
    {{OP_SELECT, ALL_SET, A, B},         {A},                            ANY},
    {{OP_SELECT, ZERO, B, A},            {A},                            ANY},
    {{OP_SELECT, C, A, A},               {A},                            ANY},
    {{OP_SELECT, OP_NOT, C, A, B},       {OP_SELECT, C, B, A},           ANY},
    {{OP_SELECT, A, B, ZERO},            {OP_AND, A, B},                 BOOLS, ONE_TYPE},
    {{OP_SELECT, A, ALL_SET, B},         {OP_OR, A, B},                  BOOLS, ONE_TYPE},
    {{OP_SELECT, A, ZERO, ALL_SET},      {OP_NOT, A},                    BOOLS, ONE_TYPE},
    {{OP_CONVERT, OP_CONVERT, A},        {A},                            BOOLS, ONE_TYPE},
    {{OP_BITCAST, OP_BITCAST, A},        {A},                            NUMBERS, ONE_TYPE},
    {{OP_ABS, OP_ABS, A},                {OP_ABS, A},                    NUMBERS},
    {{OP_ABS, OP_NEG, A},                {OP_ABS, A},                    NUMBERS},
    {{OP_FLOOR, OP_FLOOR, A},            {OP_FLOOR, A},                  FLOATS},
    {{OP_MIN, A, A},                     {A},                            NUMBERS},
    {{OP_MAX, A, A},                     {A},                            NUMBERS},
    {{OP_MIX, A, B, ZERO},               {A},                            FLOATS, INEXACT},
    {{OP_MIX, B, A, ONE},                {A},                            FLOATS, INEXACT},
    {{OP_DOT, A, ZERO},                  {ZERO},                         FLOATS, INEXACT},
    {{OP_TRANSPOSE, OP_TRANSPOSE, A},    {A},                            FLOATS},
};
/* clang-format on */

typedef struct Match {
    Simplifier *s;
    const Rule *rule;
    Inst model; /* For what is built: precise if any matched operation is, relaxed only if all are. */
    Inst *bound[L - A + 1];
} Match;

void index_rules(Simplifier *s)
{
    for (uint32_t i = COUNT_OF(rules); i--;)
        s->first_rule[rules[i].pattern[0]] = (uint8_t)(i + 1);
}

static bool has_exact_reciprocal(const Constant *constant)
{
    const Type *type = constant->type;
    for (uint32_t i = 0; i < type->scalar_count; i++) {
        int exponent;
        if (fabs(frexp(scalar_to_double(type->scalar, constant->bits[i]), &exponent)) != 0.5 ||
            exponent < -12 || exponent > 14)
            return false;
    }
    return true;
}

static bool is_number(const Constant *constant, uint32_t term)
{
    if (term == ZERO || term == ONE)
        return constant_is_all(constant, term == ONE);
    const Type *type = constant->type;
    if (!type_is_of(type, BITS))
        return term == MINUS_ONE && constant_is_all(constant, -1);
    uint64_t mask = type_is_of(type, BOOLS) ? 1 : UINT64_MAX >> (64 - scalar_bits(type->scalar));
    for (uint32_t i = 0; i < type->rows; i++)
        if ((constant->bits[i] & mask) != mask)
            return false;
    return true;
}

static bool match_leaf(Match *match, uint32_t term, Inst *value)
{
    if (term >= K && !ir_known(value))
        return false;
    if (term >= ZERO)
        return is_number(value->constant, term);
    if (term == POWER_OF_TWO && !(type_is_of(value->type, FLOATS) && has_exact_reciprocal(value->constant)))
        return false;
    Inst **bound = &match->bound[(term == POWER_OF_TWO ? K : term) - A];
    if (*bound)
        return *bound == value;
    *bound = value;
    return true;
}

/* Gives the pattern's end, or NULL. `swaps` has a bit for each operation that commutes, in order. */
static const uint16_t *match_term(Match *match, const uint16_t *term, Inst *value, uint32_t *swaps)
{
    if (*term >= A)
        return match_leaf(match, *term, value) ? term + 1 : NULL;
    if (value->op != *term++ || (match->rule->flags & INEXACT && is_exact(match->s->job, value)))
        return NULL;
    match->model.flags |= value->flags & INST_PRECISE;
    match->model.flags &= (uint16_t)(value->flags | ~INST_PRECISION);
    uint32_t swap = 0;
    if (op_is(value->op, OP_COMMUTES)) {
        swap = *swaps & 1;
        *swaps >>= 1;
    }
    for (uint32_t i = 0; term && i < value->arg_count; i++)
        term = match_term(match, term, value->args[i ^ swap], swaps);
    return term;
}

static bool types_fit(const Match *match, const Inst *inst)
{
    for (uint32_t i = 0; match->rule->flags & ONE_TYPE && i < COUNT_OF(match->bound); i++)
        if (match->bound[i] && match->bound[i]->type != inst->type)
            return false;
    return type_is_of(match->bound[0]->type, match->rule->scalars);
}

static Inst *build(const Match *match, const uint16_t **next)
{
    const Inst *model = &match->model;
    uint32_t term = *(*next)++;
    if (term >= ZERO)
        return ir_integer(match->s->module, model->type, term == ZERO ? 0 : term == ONE ? 1 : -1);
    if (term >= A)
        return match->bound[term - A];
    Inst *args[3];
    uint32_t count = op_info[term].operand_count;
    for (uint32_t i = 0; i < count; i++)
        args[i] = build(match, next);
    return simplify_new(match->s, model, term, model->type, args, count, 0);
}

/* Most rules fail here: no operand is the operation or the constant that the pattern first asks for. */
static bool may_match(const Rule *rule, const Inst *inst)
{
    uint32_t at = 1;
    while (at <= inst->arg_count && rule->pattern[at] >= A && rule->pattern[at] < K)
        at++;
    if (at > inst->arg_count)
        return true;
    uint32_t wanted = rule->pattern[at] < A ? rule->pattern[at] : OP_CONSTANT;
    for (uint32_t i = 0; i < inst->arg_count; i++)
        if (inst->args[i]->op == wanted)
            return true;
    return false;
}

static Inst *apply(Simplifier *s, const Rule *rule, Inst *inst)
{
    uint32_t ways = 1;
    for (uint32_t i = 0; i < COUNT_OF(rule->pattern); i++)
        ways <<= rule->pattern[i] < A && op_is(rule->pattern[i], OP_COMMUTES);
    for (uint32_t way = 0; way < ways; way++) {
        Match match = {s, rule, {.flags = inst->flags, .type = inst->type, .loc = inst->loc}};
        uint32_t swaps = way;
        const uint16_t *replacement = rule->replacement;
        if (match_term(&match, rule->pattern, inst, &swaps) && types_fit(&match, inst))
            return build(&match, &replacement);
    }
    return NULL;
}

/* The scalar that fills a vector, or NULL. */
static Inst *splatted(const Inst *vector)
{
    if (vector->op != OP_CONSTRUCT || vector->type->kind != TYPE_VECTOR ||
        vector->arg_count != vector->type->rows)
        return NULL;
    for (uint32_t i = 1; i < vector->arg_count; i++)
        if (vector->args[i] != vector->args[0])
            return NULL;
    return vector->args[0];
}

Inst *simplify_algebra(Simplifier *s, Inst *inst)
{
    const Rule *rule =
        s->first_rule[inst->op] ? &rules[s->first_rule[inst->op] - 1] : rules + COUNT_OF(rules);
    for (; rule < rules + COUNT_OF(rules) && rule->pattern[0] == inst->op; rule++) {
        Inst *value = may_match(rule, inst) ? apply(s, rule, inst) : NULL;
        if (value)
            return value;
    }
    for (uint32_t i = 0; inst->op == OP_MUL && type_is_of(inst->type, FLOATS) && i < 2; i++)
        if (splatted(inst->args[i]))
            return simplify_new(s, inst, OP_SCALE, inst->type,
                                (Inst *[]){inst->args[!i], splatted(inst->args[i])}, 2, 0);
    return NULL;
}
