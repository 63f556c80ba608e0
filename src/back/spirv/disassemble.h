#ifndef SHALE_BACK_SPIRV_DISASSEMBLE_H
#define SHALE_BACK_SPIRV_DISASSEMBLE_H

#include "base/context.h"

/* A module from our own writer, as text that spirv-as turns into an equivalent module. */
Text spirv_disassemble(Context *context, const uint32_t *words, size_t count);

#endif
