#include "core/ops.h"

#define OP_ROW(id, text, operands, shape, properties) [OP_##id] = {operands, SHAPE_##shape, properties},
const OpInfo op_info[OP_COUNT] = {OPS(OP_ROW)};

/* As members of a struct, the texts have offsets and need no padding. */
#define OP_MEMBER(id, text, ...) char of_##id[sizeof(text)];
#define OP_TEXT(id, text, ...) text,
#define OP_OFFSET(id, ...) offsetof(OpTexts, of_##id),
typedef struct OpTexts {
    OPS(OP_MEMBER)
} OpTexts;

const char *op_text(Op op)
{
    static const OpTexts texts = {OPS(OP_TEXT)};
    static const uint16_t offsets[OP_COUNT] = {OPS(OP_OFFSET)};
    return (const char *)&texts + offsets[op];
}

Op op_named(const char *text, Op first, Op last)
{
    for (Op op = first; op <= last; op++)
        if (*op_text(op) == *text && strcmp(op_text(op), text) == 0)
            return op;
    return OP_NONE;
}
