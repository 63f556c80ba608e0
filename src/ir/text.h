/* The IR's text form (docs/ir.md). Printing what was parsed from printed text gives that text again. */
#ifndef SHALE_IR_TEXT_H
#define SHALE_IR_TEXT_H

#include "ir/ir.h"

/* Appends to `out`. */
void ir_print(Module *module, Text *out);
/* The first mistake is a fatal error. The result has not been validated. */
Module *ir_parse(Pool *pool, const SourceFile *file);

#endif
