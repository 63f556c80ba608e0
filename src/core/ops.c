#include "core/ops.h"

#define OP_ROW(id, text, operands, shape, properties) [OP_##id] = {text, operands, SHAPE_##shape, properties},
const OpInfo op_info[OP_COUNT] = {OPS(OP_ROW)};
