/* Looking at eight bytes of text at once. The first byte is the lowest. */
#ifndef SHALE_PP_WORD_H
#define SHALE_PP_WORD_H

#include "base/common.h"

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/* Compilers make this one load. */
static inline uint64_t word_load(const char *text)
{
    const unsigned char *b = (const unsigned char *)text;
    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 | (uint64_t)b[7] << 56;
}

/* The index of the first byte that is not zero; there must be one. */
static inline unsigned word_first(uint64_t word)
{
#ifdef __GNUC__
    return (unsigned)__builtin_ctzll(word) / 8;
#else
    unsigned index = 0;
    for (; !(word & 0xff); word >>= 8)
        index++;
    return index;
#endif
}

/* Sets the top bit of each byte in [low, high], and leaves noise in the others. Bytes must be below 128. */
static inline uint64_t word_in_range(uint64_t word, unsigned low, unsigned high)
{
    return (word + EACH_BYTE(128 - low)) & ~(word + EACH_BYTE(127 - high));
}

/* The top bit of each byte that cannot be part of a name. */
static inline uint64_t word_name_stops(uint64_t word)
{
    uint64_t ascii = word & EACH_BYTE(127);
    uint64_t in_name = word_in_range(ascii | EACH_BYTE(0x20), 'a', 'z') | word_in_range(ascii, '0', '9') |
                       word_in_range(ascii, '_', '_');
    return (~in_name | word) & EACH_BYTE(128);
}

#endif
