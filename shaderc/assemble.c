/* Assembles SPIR-V by the grammar that the disassembler has. Like spirv-as it numbers ids as they appear, and
 * does not validate. */
#include "back/spirv/grammar.h"
#include "literal.h"

#include <stdlib.h>
#include <string.h>

enum { HEADER_WORDS = 5, VALUE_LIMIT = 1 << 13, KIND_LIMIT = 64, BUCKETS = 1 << 12 };

typedef struct Word {
    char *text; /* Of a string, without its quotes and escapes. NULL after the last. */
    uint32_t line;
    bool is_string;
} Word;

typedef struct Id {
    const char *name;
    uint32_t next_in_bucket;
    NumberType type; /* That it is, or that it has. */
    bool is_defined, is_standard_set;
} Id;

typedef struct Named {
    SpirvItem item;
    uint32_t value;
} Named;

typedef struct Assembler {
    shaderc_compilation_result_t result;
    List texts, words, ids;
    const Word *next, *result_id;
    size_t start; /* Of the current instruction, in words. */
    uint32_t buckets[BUCKETS];
    List names[KIND_LIMIT]; /* Named, filled when first needed. */
} Assembler;

static bool fail(Assembler *a, const Word *word, const char *problem)
{
    List text = {0};
    shale_list_add(&text, problem);
    shale_list_add(&text, word->text ? ", at '" : ", at the end");
    shale_list_add(&text, word->text ? word->text : "");
    shale_list_add(&text, word->text ? "'" : "");
    shale_add_message(a->result, SHALE_SEVERITY_ERROR, "<assembly>", word->line,
                      text.data ? text.data : problem);
    free(text.data);
    return false;
}

/* Ends each word in place. */
static bool split(Assembler *a, char *text)
{
    uint32_t line = 1;
    for (char *at = text, stop = *at; stop;) {
        if (stop == ';') {
            at += 1 + strcspn(at + 1, "\n");
            stop = *at;
        } else if (strchr(" \t\r\n", stop)) {
            line += stop == '\n';
            stop = *++at;
        } else {
            Word word = {at, line, stop == '"'};
            char *end = at += word.is_string ? 0 : strcspn(at, " \t\r\n;\"");
            while (word.is_string && *++at != '"') {
                at += *at == '\\';
                if (!*at)
                    return fail(a, &(Word){NULL, word.line}, "a string is not closed");
                line += *at == '\n';
                *end++ = *at;
            }
            at += word.is_string;
            stop = *at;
            *end = 0;
            shale_list_append(&a->words, &word, sizeof word);
        }
    }
    shale_list_append(&a->words, &(Word){NULL, line}, sizeof(Word));
    return !a->words.has_failed;
}

static uint32_t *code(const Assembler *a)
{
    return (void *)a->result->assembled.data;
}

static size_t code_length(const Assembler *a)
{
    return a->result->assembled.size / sizeof(uint32_t);
}

static bool emit(Assembler *a, uint32_t word)
{
    shale_list_append(&a->result->assembled, &word, sizeof word);
    return !a->result->assembled.has_failed;
}

static Id *id_at(const Assembler *a, uint32_t number)
{
    return (Id *)(void *)a->ids.data + number - 1;
}

/* The id that is this operand of the current instruction, counted from 1. */
static Id *operand_id(const Assembler *a, size_t index)
{
    return id_at(a, code(a)[a->start + index]);
}

static bool emit_id(Assembler *a, const Word *word)
{
    if (word->is_string || *word->text != '%' || !word->text[1])
        return fail(a, word, "expected an id");
    uint32_t hash = 0;
    for (const char *c = word->text; *c; c++)
        hash = hash * 31 + (unsigned char)*c;
    uint32_t *bucket = &a->buckets[hash % BUCKETS], number = *bucket;
    while (number && strcmp(id_at(a, number)->name, word->text) != 0)
        number = id_at(a, number)->next_in_bucket;
    if (!number) {
        shale_list_append(&a->ids, &(Id){word->text, *bucket}, sizeof(Id));
        number = *bucket = (uint32_t)(a->ids.size / sizeof(Id));
    }
    return !a->ids.has_failed && emit(a, number);
}

static bool emit_string(Assembler *a, const Word *word)
{
    if (!word->is_string)
        return fail(a, word, "expected a string");
    size_t length = strlen(word->text);
    for (size_t i = 0; i <= length; i++) {
        if (i % 4 == 0 && !emit(a, 0))
            return false;
        code(a)[code_length(a) - 1] |= (uint32_t)(unsigned char)word->text[i] << i % 4 * 8;
    }
    return true;
}

static bool emit_number(Assembler *a, const Word *word, NumberType type)
{
    uint64_t bits;
    if (word->is_string || !shale_read_literal(word->text, type, &bits))
        return fail(a, word, "expected a number of the right type");
    return emit(a, (uint32_t)bits) && (type.width <= 32 || emit(a, (uint32_t)(bits >> 32)));
}

/* `skipped` characters at the start of the grammar's names are not written. */
static const Named *find(Assembler *a, SpirvOperand kind, const char *name, size_t length, size_t skipped)
{
    List *list = &a->names[kind];
    bool is_mask = kind >= SPIRV_FIRST_MASK_KIND;
    for (uint32_t i = 0, count = list->size ? 0 : is_mask ? 33 : VALUE_LIMIT; i < count; i++) {
        uint32_t value = is_mask && i ? 1u << (i - 1) : i;
        Named named = {spirv_item(kind, value), value};
        if (*named.item.name)
            shale_list_append(list, &named, sizeof named);
    }
    const Named *all = (const void *)list->data;
    for (size_t i = 0; i < list->size / sizeof *all; i++)
        if (strncmp(all[i].item.name + skipped, name, length) == 0 && !all[i].item.name[skipped + length])
            return &all[i];
    return NULL;
}

static bool read_operands(Assembler *a, const uint8_t *operands);

/* An operation on ids, which leaves out those whose operands depend on their place in the instruction. */
static bool can_specialize(const uint8_t *operands)
{
    return operands[0] == SPIRV_OPERAND_RESULT_TYPE && operands[2] == SPIRV_OPERAND_ID &&
           operands[3] != SPIRV_OPERAND_EXTENDED_INSTRUCTION;
}

static bool read_enumerant(Assembler *a, const Word *word, SpirvOperand kind)
{
    /* An operation in OpSpecConstantOp has no "Op", and shares that one's result type and result. */
    size_t skipped = kind == SPIRV_OPERAND_Op ? 2 : 0;
    const Named *named = find(a, kind, word->text, strlen(word->text), skipped);
    if (!named || (skipped && !can_specialize(named->item.operands)))
        return fail(a, word, "unknown name");
    return emit(a, named->value) && read_operands(a, named->item.operands + skipped);
}

/* The operands of the bits follow the whole mask, the lowest bit's first. */
static bool read_mask(Assembler *a, const Word *word, SpirvOperand kind)
{
    uint32_t mask = 0;
    for (const char *name = word->text;; name++) {
        const Named *named = find(a, kind, name, strcspn(name, "|"), 0);
        if (!named)
            return fail(a, word, "unknown name");
        mask |= named->value;
        if (!*(name += strcspn(name, "|")))
            break;
    }
    bool is_valid = emit(a, mask);
    for (; is_valid && mask; mask &= mask - 1)
        is_valid = read_operands(a, spirv_item(kind, mask & (~mask + 1)).operands);
    return is_valid;
}

static bool read_operand(Assembler *a, const Word *word, SpirvOperand kind)
{
    static const uint8_t any_ids[] = {SPIRV_OPERAND_ID, SPIRV_OPERAND_REPEAT_ONE};
    static const NumberType plain = {32};
    switch (kind) {
    case SPIRV_OPERAND_RESULT_TYPE:
    case SPIRV_OPERAND_ID: return emit_id(a, word);
    case SPIRV_OPERAND_STRING: return emit_string(a, word);
    case SPIRV_OPERAND_INTEGER: return emit_number(a, word, plain);
    case SPIRV_OPERAND_TYPED_NUMBER:
    case SPIRV_OPERAND_CASE_LITERAL: return emit_number(a, word, operand_id(a, 1)->type);
    case SPIRV_OPERAND_EXTENDED_INSTRUCTION:
        return (operand_id(a, 3)->is_standard_set ? read_enumerant(a, word, SPIRV_OPERAND_GLSLstd450)
                                                  : emit_number(a, word, plain)) &&
               read_operands(a, any_ids);
    case SPIRV_OPERAND_SPECIALIZED_OP: return read_enumerant(a, word, SPIRV_OPERAND_Op);
    default: return (kind < SPIRV_FIRST_MASK_KIND ? read_enumerant : read_mask)(a, word, kind);
    }
}

static bool is_assignment(const Word *word)
{
    return word[1].text && !word[1].is_string && strcmp(word[1].text, "=") == 0;
}

static bool ends_instruction(const Word *word)
{
    return !word->text || is_assignment(word) ||
           (!word->is_string && strncmp(word->text, "Op", 2) == 0 && word->text[2] >= 'A' &&
            word->text[2] <= 'Z');
}

static bool read_operands(Assembler *a, const uint8_t *operands)
{
    for (; *operands != SPIRV_OPERAND_END; operands++) {
        if (*operands == SPIRV_OPERAND_REPEAT_ONE || *operands == SPIRV_OPERAND_REPEAT_TWO)
            operands -= *operands == SPIRV_OPERAND_REPEAT_ONE ? 1 : 2;
        bool is_result = *operands == SPIRV_OPERAND_RESULT;
        if (!is_result && ends_instruction(a->next))
            return *operands != SPIRV_OPERAND_RESULT_TYPE || fail(a, a->next, "expected a type");
        if (!(is_result ? emit_id(a, a->result_id) : read_operand(a, a->next++, *operands)))
            return false;
    }
    return true;
}

/* Keeps what later literals depend on. */
static bool define(Assembler *a, SpvOp op, bool has_type)
{
    const uint32_t *inst = code(a) + a->start;
    size_t length = code_length(a) - a->start;
    Id *id = operand_id(a, 1 + has_type);
    if (id->is_defined)
        return fail(a, a->result_id, "this id is defined twice");
    id->is_defined = true;
    id->is_standard_set = op == SpvOpExtInstImport && strcmp(a->next[-1].text, "GLSL.std.450") == 0;
    if (has_type)
        id->type = operand_id(a, 1)->type;
    else if ((op == SpvOpTypeInt && length > 3) || (op == SpvOpTypeFloat && length > 2))
        id->type = (NumberType){inst[2], op == SpvOpTypeFloat, op == SpvOpTypeInt && inst[3]};
    return true;
}

static bool read_instruction(Assembler *a)
{
    bool has_result = is_assignment(a->next);
    a->result_id = a->next;
    const Word *name = a->next += has_result ? 2 : 0;
    const Named *named = name->text ? find(a, SPIRV_OPERAND_Op, name->text, strlen(name->text), 0) : NULL;
    if (!named)
        return fail(a, name, "expected an instruction");
    a->next++;
    const uint8_t *operands = named->item.operands;
    bool has_type = operands[0] == SPIRV_OPERAND_RESULT_TYPE;
    if ((operands[has_type] == SPIRV_OPERAND_RESULT) != has_result)
        return fail(a, name, has_result ? "this has no result" : "this needs a result");
    a->start = code_length(a);
    if (!emit(a, named->value) || !read_operands(a, operands))
        return false;
    size_t length = code_length(a) - a->start;
    if (length > SpvOpCodeMask)
        return fail(a, name, "the instruction is too long");
    code(a)[a->start] |= (uint32_t)length << SpvWordCountShift;
    return !has_result || define(a, (SpvOp)named->value, has_type);
}

/* As in libshaderc, the version is 1.0 whatever the target. */
static bool assemble(Assembler *a)
{
    static const uint32_t header[HEADER_WORDS] = {SpvMagicNumber, shaderc_spirv_version_1_0};
    shale_list_append(&a->result->assembled, header, sizeof header);
    if (a->texts.has_failed || a->result->assembled.has_failed || !split(a, a->texts.data))
        return false;
    for (a->next = (const void *)a->words.data; a->next->text;)
        if (!read_instruction(a))
            return false;
    code(a)[3] = (uint32_t)(a->ids.size / sizeof(Id)) + 1;
    return true;
}

shaderc_compilation_result_t shaderc_assemble_into_spv(shaderc_compiler_t compiler,
                                                       const char *source_assembly,
                                                       size_t source_assembly_size,
                                                       shaderc_compile_options_t additional_options)
{
    (void)compiler;
    (void)additional_options;
    shaderc_compilation_result_t result = calloc(1, sizeof *result);
    if (!result)
        return NULL;
    Assembler a = {result};
    shale_list_append(&a.texts, source_assembly, source_assembly_size);
    if (assemble(&a))
        result->output = (shale_bytes){result->assembled.data, result->assembled.size};
    else
        result->status = result->error_count ? shaderc_compilation_status_invalid_assembly
                                             : shaderc_compilation_status_internal_error;
    for (size_t i = 0; i < KIND_LIMIT; i++)
        free(a.names[i].data);
    free(a.texts.data);
    free(a.words.data);
    free(a.ids.data);
    return result;
}
