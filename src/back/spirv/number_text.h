/* Numeric literals as spirv-as reads them back to the same bits. */
#ifndef SHALE_BACK_SPIRV_NUMBER_TEXT_H
#define SHALE_BACK_SPIRV_NUMBER_TEXT_H

#include "base/text.h"

/* `type` is an OpTypeInt or OpTypeFloat instruction. Returns the number of words that the literal takes. */
uint32_t spirv_add_number(Arena *arena, Text *text, const uint32_t *type, const uint32_t *literal);

#endif
