/* The functions on bits and packed numbers. Vulkan only counts, finds and reverses bits in words of 32. */
#include "front/hlsl/intrinsic_site.h"

static Expr *low_word(Site *s, Expr *x)
{
    return hlsl_site_convert(s, x, SCALAR_U32);
}

static Expr *high_word(Site *s, Expr *x)
{
    return low_word(s, hlsl_site_with(s, OP_SHR, x, 32));
}

static Expr *scan_word(Site *s, Expr *word)
{
    /* GLSL's result is signed. */
    Expr *found = hlsl_site_typed(s, s->row->op, type_with_scalar(word->type, SCALAR_I32), word, NULL);
    return hlsl_site_convert(s, found, s->result->scalar);
}

/* Where no bit is found the result is all ones, and stays so when 32 is or-ed to it. */
static Expr *scan_bits(Site *s, Expr *x)
{
    Op op = s->row->op;
    bool is_signed = x->type->holds & SCALARS_SIGNED;
    if (x->type->holds & SCALARS_16_BIT && op == OP_BIT_COUNT)
        x = hlsl_site_convert(s, x, SCALAR_U16);
    if (!(x->type->holds & SCALARS_64_BIT))
        return scan_word(s, hlsl_site_convert(s, x, is_signed ? SCALAR_I32 : SCALAR_U32));
    if (is_signed && op == OP_FIND_MSB)
        x = hlsl_site_share(s, hlsl_site_apply(s, OP_XOR, x, hlsl_site_with(s, OP_SHR, x, 63)));
    Expr *low = scan_word(s, low_word(s, x)), *high = scan_word(s, high_word(s, x));
    if (op == OP_BIT_COUNT)
        return hlsl_site_apply(s, OP_ADD, low, high);
    Scalar scalar = op == OP_FIND_MSB ? SCALAR_I32 : SCALAR_U32;
    high = hlsl_site_convert(s, hlsl_site_with(s, OP_OR, high, 32), scalar);
    return hlsl_site_convert(
        s, hlsl_site_apply(s, op == OP_FIND_MSB ? OP_MAX : OP_MIN, hlsl_site_convert(s, low, scalar), high),
        s->result->scalar);
}

static Expr *reverse_bits(Site *s, Expr *x)
{
    if (!(x->type->holds & (SCALARS_16_BIT | SCALARS_64_BIT)))
        return hlsl_site_apply(s, OP_BIT_REVERSE, x, NULL);
    Scalar scalar = x->type->scalar;
    Expr *low = hlsl_site_apply(s, OP_BIT_REVERSE, low_word(s, x), NULL);
    if (x->type->holds & SCALARS_16_BIT)
        return hlsl_site_convert(s, hlsl_site_with(s, OP_SHR, low, 16), scalar);
    Expr *high = hlsl_site_apply(s, OP_BIT_REVERSE, high_word(s, x), NULL);
    return hlsl_site_apply(s, OP_OR, hlsl_site_with(s, OP_SHL, hlsl_site_convert(s, low, scalar), 32),
                           hlsl_site_convert(s, high, scalar));
}

/* Each pair of components is the low and the high word of a number. */
static Expr *add_pairs(Site *s, Expr *x, Expr *y)
{
    uint32_t count = x->type->rows;
    if (count % 2) {
        error_at(s->h, s->loc, DIAG_NO_OVERLOAD, "'AddUint64' takes vectors of two or four");
        return expr_error(s->h->arena, s->result, s->loc);
    }
    Expr *sum = hlsl_site_share(s, hlsl_site_apply(s, OP_ADD, x, y)), *carries[4];
    for (uint32_t i = 0; i < count; i++)
        carries[i] = i % 2 ? low_word(s, hlsl_site_apply(s, OP_LT, hlsl_site_part(s, sum, i - 1),
                                                         hlsl_site_part(s, x, i - 1)))
                           : hlsl_site_number(s, TYPE_OF_UINT, 0);
    return hlsl_site_apply(s, OP_ADD, sum, hlsl_site_vector(s, carries, count));
}

/* By 0, 8, 16 and 24 bits, or the other way round. */
static Expr *shift_by_bytes(Site *s, Op op, Expr *words, bool is_falling)
{
    static const uint64_t counts[] = {0, 8, 16, 24, 16, 8, 0};
    const Constant *constant = constant_numeric(s->h->pool, words->type, counts + (is_falling ? 3 : 0));
    return hlsl_site_apply(s, op, words, expr_value(s->h->arena, constant, s->loc));
}

/* `scalar` says whether they are signed. */
static Expr *unpack_bytes(Site *s, Expr *word, Scalar scalar)
{
    Expr *words = hlsl_swizzle_expr(s->h, hlsl_site_convert(s, word, scalar), 0, 4);
    return hlsl_site_with(s, OP_SHR, shift_by_bytes(s, OP_SHL, words, true), 24);
}

static Expr *pack_bytes(Site *s, Expr *values)
{
    Expr *bytes = hlsl_site_with(s, OP_AND, low_word(s, values), 255);
    return hlsl_site_reduce(s, OP_OR, shift_by_bytes(s, OP_SHL, bytes, false));
}

/* Slides the reference along eight bytes. Those of its bytes that are 0 do not count. */
static Expr *masked_differences(Site *s, Expr *reference, Expr *source, Expr *sums)
{
    Expr *wanted = hlsl_site_share(s, unpack_bytes(s, reference, SCALAR_U32)), *halves[2];
    for (uint32_t i = 0; i < 2; i++)
        halves[i] = hlsl_site_share(s, unpack_bytes(s, hlsl_site_part(s, source, i), SCALAR_U32));
    for (uint32_t i = 0; i < 4; i++) {
        Expr *bytes[4], *byte = hlsl_swizzle_expr(s->h, wanted, 0x1111 * i, 4);
        for (uint32_t j = 0; j < 4; j++)
            bytes[j] = hlsl_site_part(s, halves[(i + j) / 4], (i + j) % 4);
        Expr *difference =
            hlsl_site_convert(s, hlsl_site_apply(s, OP_SUB, byte, hlsl_site_vector(s, bytes, 4)), SCALAR_I32);
        difference = low_word(s, hlsl_site_apply(s, OP_ABS, difference, NULL));
        sums = hlsl_site_apply(s, OP_ADD, sums,
                               hlsl_site_apply(s, OP_MUL, difference, hlsl_site_with(s, OP_MIN, byte, 1)));
    }
    return sums;
}

Expr *hlsl_bits_recipe(Site *s)
{
    Expr *x = s->args[0], *y = s->args[1], *z = s->args[2];
    Scalar scalar = s->row->immediate;
    switch (s->row->recipe) {
    case DO_BITCAST: return hlsl_site_typed(s, OP_BITCAST, s->result, x, NULL);
    case DO_JOIN_DOUBLE:
        return hlsl_site_typed(s, OP_BITCAST, s->result, hlsl_site_vector(s, s->args, 2), NULL);
    case DO_SPLIT_DOUBLE:
        x = hlsl_site_share(s, hlsl_site_typed(s, OP_BITCAST, type_vector(SCALAR_U32, 2), x, NULL));
        s->args[1] = hlsl_site_part(s, x, 0);
        s->args[2] = hlsl_site_part(s, x, 1);
        return NULL;
    case DO_FROM_HALF:
        return hlsl_site_part(s, hlsl_site_typed(s, OP_UNPACK_HALF2, type_vector(SCALAR_F32, 2), x, NULL), 0);
    case DO_TO_HALF:
        x = hlsl_site_vector(s, (Expr *[]){x, hlsl_site_number(s, x->type, 0)}, 2);
        return hlsl_site_typed(s, OP_PACK_HALF2, s->result, x, NULL);
    case DO_SCAN_BITS: return scan_bits(s, x);
    case DO_REVERSE_BITS: return reverse_bits(s, x);
    case DO_ADD_UINT64: return add_pairs(s, x, y);
    case DO_MSAD4: return masked_differences(s, x, y, z);
    case DO_DOT4ADD:
        x = hlsl_site_apply(s, OP_MUL, unpack_bytes(s, x, scalar), unpack_bytes(s, y, scalar));
        return hlsl_site_apply(s, OP_ADD, hlsl_site_reduce(s, OP_ADD, x), z);
    case DO_UNPACK: return hlsl_site_convert(s, unpack_bytes(s, x, scalar), s->result->scalar);
    case DO_PACK: return pack_bytes(s, x);
    default:
        x = hlsl_site_with(s, OP_MAX, x, scalar == SCALAR_I32 ? INT8_MIN : 0);
        return pack_bytes(s, hlsl_site_with(s, OP_MIN, x, scalar == SCALAR_I32 ? INT8_MAX : UINT8_MAX));
    }
}
