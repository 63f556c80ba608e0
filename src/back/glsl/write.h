/* The GLSL writer. */
#ifndef SHALE_BACK_GLSL_WRITE_H
#define SHALE_BACK_GLSL_WRITE_H

#include "core/target.h"
#include "ir/ir.h"

/* Needs the passes to have removed what the target's capabilities lack; what is left that its version cannot
 * express is reported as an error. It uses up the bodies of the module's functions. */
Text glsl_write(Module *module, const Target *target);

#endif
