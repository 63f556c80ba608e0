/* Operations that regroup bits. The first component always has the lowest. */
#include "core/evaluate.h"

#include <math.h>

typedef enum Encoding { UNSIGNED_NORMALIZED, SIGNED_NORMALIZED, HALF } Encoding;

typedef struct Format {
    Op pack, unpack;
    Encoding encoding;
    uint32_t width;
    double scale;
} Format;

static const Format formats[] = {
    {OP_PACK_UNORM2, OP_UNPACK_UNORM2, UNSIGNED_NORMALIZED, 16, 65535},
    {OP_PACK_SNORM2, OP_UNPACK_SNORM2, SIGNED_NORMALIZED, 16, 32767},
    {OP_PACK_UNORM4, OP_UNPACK_UNORM4, UNSIGNED_NORMALIZED, 8, 255},
    {OP_PACK_SNORM4, OP_UNPACK_SNORM4, SIGNED_NORMALIZED, 8, 127},
    {OP_PACK_HALF2, OP_UNPACK_HALF2, HALF, 16},
};

static uint64_t encode(const Format *format, double value)
{
    if (format->encoding == HALF)
        return scalar_from_double(SCALAR_F16, value);
    value = fmin(fmax(value, format->encoding == SIGNED_NORMALIZED ? -1 : 0), 1);
    return low_bits((uint64_t)(int64_t)rint(scalar_round(SCALAR_F32, value * format->scale)), format->width);
}

static double decode(const Format *format, uint64_t field)
{
    switch (format->encoding) {
    case UNSIGNED_NORMALIZED: return (double)field / format->scale;
    case SIGNED_NORMALIZED:
        return fmax((double)(int64_t)sign_extend(field, format->width) / format->scale, -1);
    default: return scalar_to_double(SCALAR_F16, field);
    }
}

static uint64_t pack(const Format *format, const Constant *vector)
{
    uint64_t word = 0;
    for (uint32_t i = 0; i < vector->count; i++)
        word |= encode(format, scalar_to_double(vector->type->scalar, vector->bits[i])) << i * format->width;
    return word;
}

static void unpack(const Format *format, uint64_t word, const Type *type, uint64_t *bits)
{
    for (uint32_t i = 0; i < type->rows; i++, word >>= format->width)
        bits[i] = scalar_from_double(type->scalar, decode(format, low_bits(word, format->width)));
}

static void bitcast(const Constant *from, const Type *type, uint64_t *bits)
{
    uint32_t from_size = scalar_bits(from->type->scalar) / 8, size = scalar_bits(type->scalar) / 8;
    memset(bits, 0, type->scalar_count * sizeof *bits);
    for (uint32_t i = 0; i < MIN(from->count * from_size, type->scalar_count * size); i++)
        bits[i / size] |= low_bits(from->bits[i / from_size] >> i % from_size * 8, 8) << i % size * 8;
}

bool evaluate_packing(const Operation *operation, uint64_t *bits)
{
    const Constant *operand = operation->args[0];
    if (operation->op == OP_BITCAST) {
        bitcast(operand, operation->type, bits);
        return true;
    }
    for (const Format *format = formats; format < formats + COUNT_OF(formats); format++) {
        if (operation->op == format->pack)
            bits[0] = pack(format, operand);
        else if (operation->op == format->unpack)
            unpack(format, operand->bits[0], operation->type, bits);
        else
            continue;
        return true;
    }
    return false;
}
