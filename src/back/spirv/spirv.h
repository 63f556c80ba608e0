/* The SPIR-V writer. */
#ifndef SHALE_BACK_SPIRV_SPIRV_H
#define SHALE_BACK_SPIRV_SPIRV_H

#include "core/target.h"
#include "ir/ir.h"

typedef VEC(uint32_t) Words;

/* Needs exits legalized, resource arguments inlined, and locations and bindings assigned. What the target
 * cannot express is reported as an error. */
Words spirv_write(Module *module, const Target *target);

#endif
