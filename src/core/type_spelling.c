/* The names of types in messages, reflection and GLSL output. */
#include "core/constant.h"

static const char *numeric_spelling(Arena *arena, const Type *type)
{
    static const struct {
        char scalar[10], prefix[4];
    } names[SCALAR_COUNT] = {{"bool", "b"},       {"int8_t", "i8"},     {"uint8_t", "u8"}, {"int16_t", "i16"},
                             {"uint16_t", "u16"}, {"int", "i"},         {"uint", "u"},     {"int64_t", "i64"},
                             {"uint64_t", "u64"}, {"float16_t", "f16"}, {"float", ""},     {"double", "d"}};
    if (type->kind == TYPE_SCALAR)
        return names[type->scalar].scalar;
    char text[sizeof "f16mat2x3"];
    size_t length = strlen(names[type->scalar].prefix);
    memcpy(text, names[type->scalar].prefix, length);
    memcpy(text + length, type->kind == TYPE_VECTOR ? "vec" : "mat", sizeof "vec");
    length += 3;
    if (type->kind == TYPE_MATRIX && type->columns != type->rows) {
        text[length++] = (char)('0' + type->columns);
        text[length++] = 'x';
    }
    text[length++] = (char)('0' + type->rows);
    return arena_string(arena, text, length);
}

static const char *image_spelling(Arena *arena, const Type *type)
{
    static const char dims[][7] = {
        [DIM_1D] = "1D",       [DIM_2D] = "2D",         [DIM_3D] = "3D",   [DIM_CUBE] = "Cube",
        [DIM_RECT] = "2DRect", [DIM_BUFFER] = "Buffer", [DIM_SUBPASS] = ""};
    static const char prefixes[SCALAR_COUNT][4] = {[SCALAR_I32] = "i",
                                                   [SCALAR_U32] = "u",
                                                   [SCALAR_I64] = "i64",
                                                   [SCALAR_U64] = "u64",
                                                   [SCALAR_F16] = "f16"};
    if (type->image & IMAGE_EXTERNAL)
        return "samplerExternalOES";
    const char *const parts[] = {prefixes[type->scalar],
                                 type->dim == DIM_SUBPASS       ? "subpassInput"
                                 : type->image & IMAGE_STORAGE  ? "image"
                                 : type->image & IMAGE_COMBINED ? "sampler"
                                                                : "texture",
                                 dims[type->dim],
                                 type->image & IMAGE_MULTISAMPLED ? "MS" : "",
                                 type->image & IMAGE_ARRAYED ? "Array" : "",
                                 type->image & IMAGE_SHADOW ? "Shadow" : ""};
    Text text = {0};
    for (uint32_t i = 0; i < COUNT_OF(parts); i++)
        text_add(arena, &text, parts[i]);
    return text_string(arena, &text);
}

static const char *array_spelling(Arena *arena, const Type *type)
{
    Text text = {0};
    text_add(arena, &text, type_spelling(arena, type_without_arrays(type)));
    for (; type->kind == TYPE_ARRAY; type = type->element) {
        const Constant *length = type->specialized_length;
        if (length)
            text_printf(arena, &text, "[%s]", length->kind == CONSTANT_PARAMETER ? length->name : "...");
        else
            text_printf(arena, &text, "[%.0u]", type->length);
    }
    return text_string(arena, &text);
}

const char *type_spelling(Arena *arena, const Type *type)
{
    switch (type->kind) {
    case TYPE_ARRAY: return array_spelling(arena, type);
    case TYPE_STRUCT: return *type->record->name ? type->record->name : "unnamed struct";
    case TYPE_REFERENCE: return type->element->record->name;
    case TYPE_IMAGE: return image_spelling(arena, type);
    case TYPE_SAMPLER: return type->image & IMAGE_SHADOW ? "samplerShadow" : "sampler";
    case TYPE_ACCELERATION_STRUCTURE: return "accelerationStructureEXT";
    case TYPE_ATOMIC_COUNTER: return "atomic_uint";
    case TYPE_RAY_QUERY: return "rayQueryEXT";
    case TYPE_STRING: return "string";
    case TYPE_VOID: return "void";
    case TYPE_ERROR: return "<error>";
    default: return numeric_spelling(arena, type);
    }
}
