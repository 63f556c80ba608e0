#ifndef SHALE_IR_VALIDATE_H
#define SHALE_IR_VALIDATE_H

#include "ir/ir.h"

/* Checks the rules of ir.h and of the table of operations. The first fault is a fatal error: of the source if
 * `after` is NULL, else an internal one that names the step `after`. Overwrites the instructions' marks. */
void ir_validate(Module *module, const char *after);

#endif
