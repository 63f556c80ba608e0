/* What the files of the validator share. */
#ifndef SHALE_IR_VALIDATOR_H
#define SHALE_IR_VALIDATOR_H

#include "ir/ir.h"

/* What is being checked, for the message. */
typedef struct Site {
    Module *module;
    const char *after;
    Loc loc;
    const Inst *inst; /* NULL outside a body. */
} Site;

/* A position is an operand's index, or this. */
enum { THE_RESULT = -1 };

static inline const Type *site_type(const Site *site, int position)
{
    return position == THE_RESULT ? site->inst->type : site->inst->args[position]->type;
}

/* Sets of types. T is the type that an operation is generic in. */
typedef enum Pattern {
    PATTERN_VOID,
    PATTERN_T,
    PATTERN_T_COMPONENT,
    PATTERN_T_BOOLEANS, /* These two have T's shape. */
    PATTERN_T_INTEGERS,
    PATTERN_BOOL,
    PATTERN_INTEGER,
    PATTERN_WORD, /* i32 or u32 */
    PATTERN_U32,
    PATTERN_U32X4,
    PATTERN_FLOAT,
    PATTERN_FLOAT_PAIR,
    PATTERN_F32,
    PATTERN_F32X2,
    PATTERN_F32X3,
    PATTERN_F32X4,
    PATTERN_F32X4X3,
    PATTERN_ARRAY,
    PATTERN_IMAGE,
    PATTERN_SAMPLER,
    PATTERN_STRUCTURE, /* An acceleration structure. */
    PATTERN_QUERY,
    PATTERN_ANY,
} Pattern;

PRINTF_LIKE(2, 3) _Noreturn void validator_fail(const Site *site, const char *format, ...);
/* Unless `holds`, fails saying that the type at this position must be `wanted`. */
void validator_require(const Site *site, int position, bool holds, const char *wanted);
void validator_require_type(const Site *site, int position, const Type *type);
void validator_require_pattern(const Site *site, int position, Pattern pattern, const Type *generic);
void validator_require_count(const Site *site, uint32_t least, uint32_t most);
void validator_require_constant(const Site *site, int position);

void validator_check_builtin(const Site *site, const Inst *inst);
/* The operand count, the immediate and the types of anything but control flow and calls. */
void validator_check_operation(const Site *site);
/* These return false if the operation is not one of their own. */
bool validator_check_signature(const Site *site);
bool validator_check_image(const Site *site);

#endif
