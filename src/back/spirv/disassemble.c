/* Prints each instruction by walking its operand list in the grammar. The module is trusted to be well
 * formed, and to use only what the grammar's tables hold. */
#include "back/spirv/disassemble.h"

#include "back/spirv/grammar.h"
#include "back/spirv/id_names.h"
#include "back/spirv/number_text.h"

enum { OPCODE_COLUMN = 15 };

typedef struct Printer {
    Arena *arena;
    Text text;
    const SpirvId *ids;
    const uint32_t *inst, *next, *end; /* The current instruction, and its words still to print. */
} Printer;

static void print_operands(Printer *p, const uint8_t *operands);

static void print(Printer *p, const char *string)
{
    text_add(p->arena, &p->text, string);
}

static void print_string(Printer *p)
{
    const char *string = spirv_read_string(p->arena, p->next);
    p->next += strlen(string) / 4 + 1;
    print(p, "\"");
    for (const char *c = string; *c; c++) {
        if (*c == '"' || *c == '\\')
            print(p, "\\");
        vec_push(p->arena, &p->text, *c);
    }
    print(p, "\"");
}

static void print_number(Printer *p, uint32_t type)
{
    p->next += spirv_add_number(p->arena, &p->text, p->ids[type].definition, p->next);
}

static SpirvItem item_of(SpirvOperand kind, uint32_t value)
{
    SpirvItem item = spirv_item(kind, value);
    assert(*item.name);
    return item;
}

static void print_enumerant(Printer *p, SpirvOperand kind)
{
    SpirvItem item = item_of(kind, *p->next++);
    print(p, item.name);
    print_operands(p, item.operands);
}

/* The operands of the bits follow the whole mask, the lowest bit's first. */
static void print_mask(Printer *p, SpirvOperand kind)
{
    uint32_t mask = *p->next++;
    if (!mask)
        print(p, item_of(kind, 0).name);
    for (uint32_t rest = mask; rest; rest &= rest - 1) {
        print(p, rest == mask ? "" : "|");
        print(p, item_of(kind, rest & (~rest + 1)).name);
    }
    for (uint32_t rest = mask; rest; rest &= rest - 1)
        print_operands(p, item_of(kind, rest & (~rest + 1)).operands);
}

/* The other sets that shaders import are non-semantic ones, whose instructions may go by number. */
static void print_extended_instruction(Printer *p)
{
    static const uint8_t any_ids[] = {SPIRV_OPERAND_ID, SPIRV_OPERAND_REPEAT_ONE};
    const uint32_t *import = p->ids[p->inst[3]].definition;
    if (strcmp(spirv_read_string(p->arena, import + 2), "GLSL.std.450") == 0)
        print_enumerant(p, SPIRV_OPERAND_GLSLstd450);
    else
        text_printf(p->arena, &p->text, "%u", *p->next++);
    print_operands(p, any_ids);
}

/* It is named without its "Op", and shares the result type and the result of the OpSpecConstantOp. */
static void print_specialized_op(Printer *p)
{
    SpirvItem item = item_of(SPIRV_OPERAND_Op, *p->next++);
    print(p, item.name + strlen("Op"));
    print_operands(p, item.operands + 2);
}

static void print_operand(Printer *p, SpirvOperand kind)
{
    if (kind == SPIRV_OPERAND_RESULT) {
        p->next++;
        return;
    }
    print(p, " ");
    switch (kind) {
    case SPIRV_OPERAND_RESULT_TYPE:
    case SPIRV_OPERAND_ID:
        print(p, "%");
        print(p, p->ids[*p->next++].name);
        break;
    case SPIRV_OPERAND_INTEGER: text_printf(p->arena, &p->text, "%u", *p->next++); break;
    case SPIRV_OPERAND_STRING: print_string(p); break;
    case SPIRV_OPERAND_TYPED_NUMBER: print_number(p, p->inst[1]); break;
    case SPIRV_OPERAND_CASE_LITERAL: print_number(p, p->ids[p->inst[1]].definition[1]); break;
    case SPIRV_OPERAND_EXTENDED_INSTRUCTION: print_extended_instruction(p); break;
    case SPIRV_OPERAND_SPECIALIZED_OP: print_specialized_op(p); break;
    default: (kind < SPIRV_FIRST_MASK_KIND ? print_enumerant : print_mask)(p, kind);
    }
}

static void print_operands(Printer *p, const uint8_t *operands)
{
    while (p->next < p->end && *operands != SPIRV_OPERAND_END) {
        if (*operands == SPIRV_OPERAND_REPEAT_ONE || *operands == SPIRV_OPERAND_REPEAT_TWO)
            operands -= *operands == SPIRV_OPERAND_REPEAT_ONE ? 1 : 2;
        print_operand(p, *operands++);
    }
}

static void print_instruction(Printer *p)
{
    SpirvItem item = item_of(SPIRV_OPERAND_Op, p->inst[0] & SpvOpCodeMask);
    bool has_type = item.operands[0] == SPIRV_OPERAND_RESULT_TYPE;
    if (item.operands[has_type] == SPIRV_OPERAND_RESULT) {
        const char *result = p->ids[p->inst[1 + has_type]].name;
        int padding = OPCODE_COLUMN - (int)(strlen(result) + strlen("% = "));
        text_printf(p->arena, &p->text, "%*s%%%s = %s", MAX(padding, 0), "", result, item.name);
    } else {
        text_printf(p->arena, &p->text, "%*s%s", OPCODE_COLUMN, "", item.name);
    }
    print_operands(p, item.operands);
    print(p, "\n");
}

Text spirv_disassemble(Context *context, const uint32_t *words, size_t count)
{
    Printer p = {.arena = context->arena, .ids = spirv_name_ids(context->arena, words, count)};
    text_printf(p.arena, &p.text, "; SPIR-V\n; Version: %u.%u\n; Generator: shale; %u\n", words[1] >> 16,
                words[1] >> 8 & 0xff, words[2] & 0xffff);
    text_printf(p.arena, &p.text, "; Bound: %u\n; Schema: %u\n", words[3], words[4]);
    for (p.inst = words + SPIRV_HEADER_WORDS; p.inst < words + count; p.inst = p.end) {
        p.next = p.inst + 1;
        p.end = p.inst + (p.inst[0] >> SpvWordCountShift);
        print_instruction(&p);
    }
    return p.text;
}
