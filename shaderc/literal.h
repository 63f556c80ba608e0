/* The numbers of SPIR-V's assembly. */
#ifndef SHALE_SHADERC_LITERAL_H
#define SHALE_SHADERC_LITERAL_H

#include "support.h"

typedef struct NumberType {
    uint32_t width; /* 0 for what is no number. */
    bool is_float, is_signed;
} NumberType;

/* False if the text is no number, or none of that type. A signed integer is extended to 64 bits. */
bool shale_read_literal(const char *text, NumberType type, uint64_t *bits);

#endif
