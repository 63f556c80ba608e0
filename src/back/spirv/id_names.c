#include "back/spirv/id_names.h"

#include "back/spirv/grammar.h"
#include "back/spirv/number_text.h"
#include "base/name.h"

/* Names of nested types would otherwise grow with the square of their depth. */
enum { LONGEST_NAME = 100 };

typedef struct TakenName {
    const char *text;
    uint32_t next_suffix;
} TakenName;

typedef struct Namer {
    Arena *arena;
    SpirvId *ids;
    Table taken;
} Namer;

const char *spirv_read_string(Arena *arena, const uint32_t *words)
{
    Text text = {0};
    for (size_t i = 0;; i++) {
        vec_push(arena, &text, (char)(words[i / 4] >> i % 4 * 8));
        if (!vec_last(&text))
            return text.items;
    }
}

static bool is_named(const void *taken, const void *text)
{
    return strcmp(((const TakenName *)taken)->text, text) == 0;
}

static const char *take_unique(Namer *namer, const char *wanted)
{
    TakenName *first = NULL;
    for (const char *name = wanted;;) {
        uint32_t hash = name_hash(name, strlen(name));
        TakenName *taken = table_find(&namer->taken, hash, is_named, name);
        if (!taken) {
            table_add(namer->arena, &namer->taken, hash,
                      arena_copy(namer->arena, &(TakenName){name}, sizeof(TakenName)));
            return name;
        }
        first = first ? first : taken;
        name = format_string(namer->arena, "%s_%u", wanted, first->next_suffix++);
    }
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* A leading digit is left to the ids that go by their number. */
static void give_name(Namer *namer, uint32_t id, const char *wanted)
{
    if (namer->ids[id].name)
        return;
    Text name = {0};
    if (!*wanted || is_digit(*wanted))
        vec_push(namer->arena, &name, '_');
    for (const char *c = wanted; *c && name.count < LONGEST_NAME; c++) {
        bool is_letter = (*c | 0x20) >= 'a' && (*c | 0x20) <= 'z';
        vec_push(namer->arena, &name, is_letter || is_digit(*c) ? *c : (char)'_');
    }
    namer->ids[id].name = take_unique(namer, text_string(namer->arena, &name));
}

static const char *name_of(Namer *namer, uint32_t id)
{
    return namer->ids[id].name ? namer->ids[id].name : format_string(namer->arena, "%u", id);
}

static const char *integer_type_name(uint32_t width, bool is_signed)
{
    const char *name = width == 8 ? "uchar" : width == 16 ? "ushort" : width == 32 ? "uint" : "ulong";
    return name + is_signed;
}

static const char *constant_name(Namer *namer, const uint32_t *inst)
{
    Text name = {0};
    text_printf(namer->arena, &name, "%s_", name_of(namer, inst[1]));
    spirv_add_number(namer->arena, &name, namer->ids[inst[1]].definition, inst + 3);
    vec_each (i, &name)
        if (name.items[i] == '-')
            name.items[i] = 'n';
    return text_string(namer->arena, &name);
}

/* NULL if the instruction suggests none. */
static const char *suggested_name(Namer *namer, const uint32_t *inst)
{
    Arena *arena = namer->arena;
    switch (inst[0] & SpvOpCodeMask) {
    case SpvOpTypeVoid: return "void";
    case SpvOpTypeBool: return "bool";
    case SpvOpTypeInt: return integer_type_name(inst[2], inst[3]);
    case SpvOpTypeFloat: return inst[2] == 16 ? "half" : inst[2] == 32 ? "float" : "double";
    case SpvOpTypeVector: return format_string(arena, "v%u%s", inst[3], name_of(namer, inst[2]));
    case SpvOpTypeMatrix: return format_string(arena, "mat%u%s", inst[3], name_of(namer, inst[2]));
    case SpvOpTypeArray:
        return format_string(arena, "_arr_%s_%s", name_of(namer, inst[2]), name_of(namer, inst[3]));
    case SpvOpTypeRuntimeArray: return format_string(arena, "_runtimearr_%s", name_of(namer, inst[2]));
    case SpvOpTypeStruct: return format_string(arena, "_struct_%u", inst[1]);
    case SpvOpTypePointer:
        return format_string(arena, "_ptr_%s_%s", spirv_item(SPIRV_OPERAND_StorageClass, inst[2]).name,
                             name_of(namer, inst[3]));
    case SpvOpConstantTrue: return "true";
    case SpvOpConstantFalse: return "false";
    case SpvOpConstant: return constant_name(namer, inst);
    default: return NULL;
    }
}

static void read_instruction(Namer *namer, const uint32_t *inst)
{
    uint32_t opcode = inst[0] & SpvOpCodeMask;
    if (opcode == SpvOpName)
        give_name(namer, inst[1], spirv_read_string(namer->arena, inst + 2));

    const uint8_t *operands = spirv_item(SPIRV_OPERAND_Op, opcode).operands;
    bool has_type = operands[0] == SPIRV_OPERAND_RESULT_TYPE;
    if (operands[has_type] != SPIRV_OPERAND_RESULT)
        return;
    uint32_t id = inst[1 + has_type];
    namer->ids[id].definition = inst;
    const char *suggested = suggested_name(namer, inst);
    if (suggested)
        give_name(namer, id, suggested);
}

const SpirvId *spirv_name_ids(Arena *arena, const uint32_t *words, size_t count)
{
    uint32_t bound = words[3];
    Namer namer = {arena, NEW_ARRAY(arena, SpirvId, bound)};
    for (size_t at = SPIRV_HEADER_WORDS; at < count; at += words[at] >> SpvWordCountShift)
        read_instruction(&namer, words + at);
    for (uint32_t id = 0; id < bound; id++)
        namer.ids[id].name = name_of(&namer, id);
    return namer.ids;
}
