/* The words of the text form, for both its printer and its parser. */
#ifndef SHALE_IR_SYNTAX_H
#define SHALE_IR_SYNTAX_H

#include "ir/ir.h"

/* Each is in the order of its enum or of its bits. */
extern const char scalar_spellings[], dim_spellings[], image_flag_spellings[], packing_spellings[],
    hint_spellings[], inst_flag_spellings[], loose_layout_spellings[], dialect_spellings[];
/* The fixed types from TYPE_ID_VOID on. */
extern const char fixed_type_spellings[];

typedef enum FieldForm {
    FIELD_NUMBER, /* key=3 */
    FIELD_LANES,  /* key=0145 */
    FIELD_CHOICE, /* key=word */
    FIELD_FLAGS,  /* A word for each bit that is set. */
} FieldForm;

/* Some bits of the immediate of the operations from `first` to `last`. */
typedef struct ImmediateField {
    Op first, last;
    FieldForm form;
    uint32_t shift, mask;
    const char *key;
    Spellings words;
} ImmediateField;

/* The operation's next field, its first if `field` is NULL; NULL after its last. */
const ImmediateField *immediate_next_field(Op op, const ImmediateField *field);

static inline uint32_t immediate_field_value(const ImmediateField *field, uint32_t immediate)
{
    return immediate >> field->shift & field->mask;
}

static inline bool syntax_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool syntax_is_name_character(char c)
{
    return syntax_is_digit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

#endif
