/* Keywords, and the names of numeric types. */
#include "front/hlsl/grammar.h"

typedef struct WordRow {
    const char *name;
    uint8_t keyword;
    uint8_t detail; /* An Introducer or a TypeWord. */
    uint32_t modifiers;
} WordRow;

/* clang-format off */
#define MODIFIER_ROW(id, text) {text, MOD_##id < MOD_SAMPLE ? KW_FLAG : KW_NONE, 0, MOD_##id},
#define INTRODUCER(text, keyword, what) {text, keyword, INTRODUCES_##what}
#define STATE(text) INTRODUCER(text, KW_NONE, STATE)
#define RESERVED(text) {text, KW_RESERVED}

static const WordRow rows[] = {
    MODIFIERS(MODIFIER_ROW)
    {"inout", KW_FLAG, 0, MOD_IN | MOD_OUT},
    {"if", KW_IF}, {"else", KW_ELSE}, {"switch", KW_SWITCH}, {"case", KW_CASE}, {"default", KW_DEFAULT},
    {"for", KW_FOR}, {"while", KW_WHILE}, {"do", KW_DO}, {"break", KW_BREAK}, {"continue", KW_CONTINUE},
    {"return", KW_RETURN}, {"discard", KW_OPERATION}, {"true", KW_BOOLEAN}, {"false", KW_BOOLEAN},
    {"void", KW_TYPE, TYPE_WORD_VOID}, {"string", KW_TYPE, TYPE_WORD_STRING}, {"vector", KW_TYPE, TYPE_WORD_VECTOR},
    {"matrix", KW_TYPE, TYPE_WORD_MATRIX}, {"unsigned", KW_TYPE, TYPE_WORD_UNSIGNED},
    INTRODUCER("struct", KW_STRUCT, STRUCT), INTRODUCER("class", KW_STRUCT, STRUCT),
    INTRODUCER("interface", KW_STRUCT, INTERFACE), INTRODUCER("enum", KW_STRUCT, ENUM),
    INTRODUCER("typedef", KW_STRUCT, TYPEDEF), INTRODUCER("using", KW_STRUCT, USING),
    INTRODUCER("namespace", KW_STRUCT, NAMESPACE), INTRODUCER("template", KW_STRUCT, TEMPLATE),
    INTRODUCER("_Static_assert", KW_STRUCT, ASSERTION), INTRODUCER("static_assert", KW_STRUCT, ASSERTION),
    INTRODUCER("cbuffer", KW_UNIFORM, CBUFFER), INTRODUCER("tbuffer", KW_UNIFORM, TBUFFER),
    INTRODUCER("technique", KW_NONE, TECHNIQUE), INTRODUCER("Technique", KW_NONE, TECHNIQUE),
    INTRODUCER("technique10", KW_NONE, TECHNIQUE), INTRODUCER("technique11", KW_NONE, TECHNIQUE),
    INTRODUCER("fxgroup", KW_NONE, TECHNIQUE),
    STATE("BlendState"), STATE("DepthStencilState"), STATE("RasterizerState"), STATE("DepthStencilView"),
    STATE("RenderTargetView"), STATE("VertexShader"), STATE("PixelShader"), STATE("GeometryShader"), STATE("HullShader"),
    STATE("DomainShader"), STATE("ComputeShader"), STATE("vertexshader"), STATE("pixelshader"), STATE("stateblock"),
    STATE("Texture"),
    STATE("GlobalRootSignature"), STATE("LocalRootSignature"), STATE("StateObjectConfig"),
    STATE("SubobjectToExportsAssociation"), STATE("RaytracingShaderConfig"), STATE("RaytracingPipelineConfig"),
    STATE("RaytracingPipelineConfig1"), STATE("TriangleHitGroup"), STATE("ProceduralPrimitiveHitGroup"),
    RESERVED("auto"), RESERVED("catch"), RESERVED("char"), RESERVED("const_cast"), RESERVED("delete"),
    RESERVED("dynamic_cast"), RESERVED("explicit"), RESERVED("friend"), RESERVED("goto"), RESERVED("long"),
    RESERVED("mutable"), RESERVED("new"), RESERVED("private"), RESERVED("protected"), RESERVED("public"),
    RESERVED("reinterpret_cast"), RESERVED("short"), RESERVED("signed"), RESERVED("static_cast"), RESERVED("throw"),
    RESERVED("try"), RESERVED("union"), RESERVED("virtual"), RESERVED("register"), RESERVED("packoffset"),
};
/* clang-format on */

static bool is_reserved(const void *row)
{
    return ((const WordRow *)row)->keyword == KW_RESERVED;
}

const WordTable hlsl_keyword_table = {rows, COUNT_OF(rows), sizeof rows[0], is_reserved};

static const struct {
    char name[16];
    uint8_t element;
} element_names[] = {
    {"float", ELEMENT_FLOAT},
    {"int", ELEMENT_INT},
    {"uint", ELEMENT_UINT},
    {"bool", ELEMENT_BOOL},
    {"half", ELEMENT_HALF},
    {"double", ELEMENT_DOUBLE},
    {"dword", ELEMENT_UINT},
    {"min16float", ELEMENT_MIN16FLOAT},
    {"min10float", ELEMENT_MIN10FLOAT},
    {"min16int", ELEMENT_MIN16INT},
    {"min12int", ELEMENT_MIN12INT},
    {"min16uint", ELEMENT_MIN16UINT},
    {"int32_t", ELEMENT_INT},
    {"uint32_t", ELEMENT_UINT},
    {"int64_t", ELEMENT_INT64},
    {"uint64_t", ELEMENT_UINT64},
    {"float32_t", ELEMENT_FLOAT},
    {"float64_t", ELEMENT_DOUBLE},
    {"int8_t4_packed", ELEMENT_UINT},
    {"uint8_t4_packed", ELEMENT_UINT},
    {"int16_t", ELEMENT_INT16},
    {"uint16_t", ELEMENT_UINT16},
    {"float16_t", ELEMENT_HALF},
};

/* The word of a numeric type holds its row of element_names and its two digits, 0 where there is none. */
enum { FIRST_SIZED_NAME = 12, FIRST_16_BIT_NAME = 20, DIGIT_BITS = 3, DIGIT_MASK = 7 };

static bool is_size(char digit)
{
    return digit >= '1' && digit <= '4';
}

static uint16_t numeric_word(const Hlsl *h, const Name *name)
{
    uint32_t length = name->length, rows_digit = 0, columns_digit = 0;
    if (length > 1 && is_size(name->text[length - 1]))
        columns_digit = (uint32_t)(name->text[--length] - '0');
    if (columns_digit && length > 2 && name->text[length - 1] == 'x' && is_size(name->text[length - 2])) {
        length -= 2;
        rows_digit = (uint32_t)(name->text[length] - '0');
    }
    uint32_t count = h->is_fxc ? FIRST_SIZED_NAME : COUNT_OF(element_names);
    for (uint32_t i = 0; i < count && length < sizeof element_names->name; i++)
        if (*element_names[i].name == *name->text && !element_names[i].name[length] &&
            memcmp(element_names[i].name, name->text, length) == 0)
            return (uint16_t)(HLSL_NUMERIC << WORD_INDEX_BITS | (i << DIGIT_BITS | rows_digit) << DIGIT_BITS |
                              columns_digit);
    return 0;
}

Keyword hlsl_keyword_here(Parser *parser, Name *name)
{
    if (!name->word)
        name->word = numeric_word((Hlsl *)parser, name);
    switch (name->word >> WORD_INDEX_BITS) {
    case HLSL_KEYWORD: return rows[name->word & ((1 << WORD_INDEX_BITS) - 1)].keyword;
    case HLSL_RESOURCE_TYPE:
    case HLSL_STAGE_TYPE:
    case HLSL_NUMERIC: return KW_TYPE;
    default: return KW_NONE;
    }
}

const HlslType *hlsl_numeric_named(Hlsl *h, Name *name, Loc loc)
{
    if (name->word >> WORD_INDEX_BITS != HLSL_NUMERIC)
        return NULL;
    uint32_t columns = name->word & DIGIT_MASK, row_count = name->word >> DIGIT_BITS & DIGIT_MASK;
    uint32_t index = (name->word & ((1u << WORD_INDEX_BITS) - 1)) >> 2 * DIGIT_BITS;
    if (index >= FIRST_16_BIT_NAME && !h->options->hlsl_16bit_types)
        return hlsl_fail(h, loc, DIAG_UNAVAILABLE, "'%s' needs -enable-16bit-types", name->text)->type;
    return hlsl_numeric(h,
                        row_count ? FORM_MATRIX
                        : columns ? FORM_VECTOR
                                  : FORM_SCALAR,
                        element_names[index].element, MAX(row_count, 1), MAX(columns, 1));
}

static const WordRow *row_at(Hlsl *h, const Token *token)
{
    return token->kind == TOKEN_NAME ? word_row(h, token->name, HLSL_KEYWORD) : NULL;
}

uint32_t hlsl_modifier_of(Hlsl *h, const Token *token)
{
    const WordRow *row = row_at(h, token);
    return row ? row->modifiers : 0;
}

const char *hlsl_modifier_name(uint32_t modifiers)
{
    const WordRow *row = rows;
    while (!(row->modifiers & modifiers))
        row++;
    return row->name;
}

Introducer hlsl_introducer_of(Hlsl *h, const Token *token)
{
    const WordRow *row = row_at(h, token);
    return row && row->keyword != KW_TYPE ? row->detail : INTRODUCES_NOTHING;
}

TypeWord hlsl_type_word_of(Hlsl *h, Name *name)
{
    const WordRow *row = word_row(h, name, HLSL_KEYWORD);
    return row && row->keyword == KW_TYPE ? row->detail : TYPE_WORD_NONE;
}

bool hlsl_equals_in_any_case(const char *text, const char *lower)
{
    while (*lower && (*text >= 'A' && *text <= 'Z' ? *text | 0x20 : *text) == *lower) {
        text++;
        lower++;
    }
    return !*text && !*lower;
}
