/* The keywords, and the names of types (GLSL 4.60, 3.6 and 4.1). */
#include "front/glsl/checker.h"

enum { FIRST_STATE = 1024 }; /* After the ids of the fixed types. */

/* clang-format off */
#define NUMERIC(name, scalar, columns, rows, feature, reserved) \
    {name, KW_TYPE, F_##feature, F_##reserved, .value = SCALAR_##scalar * 16 + ((columns) - 1) * 4 + (rows) - 1}
#define RESERVED_VECTORS(name, prefix, scalar, ...) \
    NUMERIC(name, scalar, 1, 1, __VA_ARGS__), NUMERIC(prefix "vec2", scalar, 1, 2, __VA_ARGS__), \
    NUMERIC(prefix "vec3", scalar, 1, 3, __VA_ARGS__), NUMERIC(prefix "vec4", scalar, 1, 4, __VA_ARGS__)
#define VECTORS(name, prefix, scalar, feature) RESERVED_VECTORS(name, prefix, scalar, feature, NONE)
#define COLUMNS(prefix, n, scalar, square, feature, reserved) \
    NUMERIC(prefix "mat" #n, scalar, n, n, square, reserved), NUMERIC(prefix "mat" #n "x2", scalar, n, 2, feature, reserved), \
    NUMERIC(prefix "mat" #n "x3", scalar, n, 3, feature, reserved), NUMERIC(prefix "mat" #n "x4", scalar, n, 4, feature, reserved)
#define ALL_MATRICES(prefix, ...) COLUMNS(prefix, 2, __VA_ARGS__), COLUMNS(prefix, 3, __VA_ARGS__), COLUMNS(prefix, 4, __VA_ARGS__)
#define MATRICES(prefix, scalar, feature) ALL_MATRICES(prefix, scalar, feature, feature, NONE)

#define IMAGE_VALUE(scalar, dim, flags) ((uint32_t)(scalar) << 16 | (uint32_t)(dim) << 8 | (flags))
#define IMAGE(name, scalar, dim, flags, feature, reserved) \
    {name, KW_IMAGE_TYPE, F_##feature, F_##reserved, .value = IMAGE_VALUE(SCALAR_##scalar, DIM_##dim, flags)}
#define SHAPES(name, scalar, kind, feature, reserved) \
    IMAGE(name "1D", scalar, 1D, kind, feature, reserved), IMAGE(name "2D", scalar, 2D, kind, feature, reserved), \
    IMAGE(name "1DArray", scalar, 1D, (kind) | IMAGE_ARRAYED, feature, reserved), \
    IMAGE(name "2DArray", scalar, 2D, (kind) | IMAGE_ARRAYED, feature, reserved), \
    IMAGE(name "3D", scalar, 3D, kind, feature, reserved), IMAGE(name "2DRect", scalar, RECT, kind, feature, NONE), \
    IMAGE(name "Cube", scalar, CUBE, kind, feature, reserved), IMAGE(name "Buffer", scalar, BUFFER, kind, feature, reserved), \
    IMAGE(name "CubeArray", scalar, CUBE, (kind) | IMAGE_ARRAYED, feature, NONE), \
    IMAGE(name "2DMS", scalar, 2D, (kind) | IMAGE_MULTISAMPLED, feature, NONE), \
    IMAGE(name "2DMSArray", scalar, 2D, (kind) | IMAGE_MULTISAMPLED | IMAGE_ARRAYED, feature, NONE)
#define IMAGES(prefix, scalar) \
    SHAPES(prefix "texture", scalar, 0, VULKAN, NONE), SHAPES(prefix "image", scalar, IMAGE_STORAGE, IMAGES, VERSION_130), \
    IMAGE(prefix "subpassInput", scalar, SUBPASS, 0, VULKAN, NONE), \
    IMAGE(prefix "subpassInputMS", scalar, SUBPASS, IMAGE_MULTISAMPLED, VULKAN, NONE)
/* Each pair is a feature and where else the word is reserved: for floats, then for integers. */
#define SAMPLERS(name, dim, flags, feature, reserved, ...) \
    IMAGE("sampler" name, F32, dim, IMAGE_COMBINED | (flags), feature, reserved), \
    IMAGE("isampler" name, I32, dim, IMAGE_COMBINED | (flags), __VA_ARGS__), \
    IMAGE("usampler" name, U32, dim, IMAGE_COMBINED | (flags), __VA_ARGS__)
#define SHADOW(name, dim, flags, ...) IMAGE("sampler" name "Shadow", F32, dim, IMAGE_COMBINED | IMAGE_SHADOW | (flags), __VA_ARGS__)
#define STATE(name, which, feature) {"gl_" name, KW_TYPE, F_##feature, .value = FIRST_STATE + STATE_##which}
#define RESERVED_IN(feature, name) {name, KW_RESERVED, F_##feature}
#define RESERVED(name) RESERVED_IN(CORE, name)

static const KeywordRow rows[] = {
    {"const", KW_CONST, F_CORE},
    {"in", KW_IN, F_CORE, .value = STORAGE_INPUT},
    {"out", KW_OUT, F_CORE, .value = STORAGE_OUTPUT},
    {"inout", KW_INOUT, F_CORE},
    {"uniform", KW_UNIFORM, F_CORE, .value = STORAGE_UNIFORM},
    {"attribute", KW_ATTRIBUTE, F_LEGACY, .reserved = F_CORE},
    {"varying", KW_VARYING, F_LEGACY, .reserved = F_CORE},
    {"subroutine", KW_SUBROUTINE, F_SUBROUTINES, .reserved = F_RESERVED_SUBROUTINE},
    {"buffer", KW_BUFFER, F_BUFFERS, .value = STORAGE_BUFFER},
    {"shared", KW_STORAGE, F_COMPUTE, .stages = FOR_WORKGROUP, .value = STORAGE_SHARED},
    {"taskPayloadSharedEXT", KW_STORAGE, F_EXT_mesh_shader, .stages = FOR_TASK_AND_MESH, .value = STORAGE_TASK_PAYLOAD},
    {"rayPayloadEXT", KW_STORAGE, F_EXT_ray_tracing, .stages = FOR_TRACING, .value = STORAGE_RAY_PAYLOAD},
    {"rayPayloadInEXT", KW_STORAGE, F_EXT_ray_tracing, .stages = FOR_TRACED, .value = STORAGE_INCOMING_RAY_PAYLOAD},
    {"hitAttributeEXT", KW_STORAGE, F_EXT_ray_tracing, .stages = FOR_HIT, .value = STORAGE_HIT_ATTRIBUTE},
    {"callableDataEXT", KW_STORAGE, F_EXT_ray_tracing, .stages = FOR_CALLING, .value = STORAGE_CALLABLE_DATA},
    {"callableDataInEXT", KW_STORAGE, F_EXT_ray_tracing, .stages = FOR_CALLABLE, .value = STORAGE_INCOMING_CALLABLE_DATA},
    {"lowp", KW_PRECISION_LEVEL, F_PRECISION, .reserved = F_VERSION_120, .value = PRECISION_LOW},
    {"mediump", KW_PRECISION_LEVEL, F_PRECISION, .reserved = F_VERSION_120, .value = PRECISION_MEDIUM},
    {"highp", KW_PRECISION_LEVEL, F_PRECISION, .reserved = F_VERSION_120, .value = PRECISION_HIGH},
    {"smooth", KW_SMOOTH, F_VERSION_130},
    {"flat", KW_FLAG, F_FLAT, .reserved = F_ES, .value = IS_FLAT},
    {"noperspective", KW_FLAG, F_NOPERSPECTIVE, .reserved = F_ES_300, .value = IS_NOPERSPECTIVE},
    {"centroid", KW_FLAG, F_CENTROID, .value = IS_CENTROID},
    {"sample", KW_FLAG, F_INTERPOLATE_AT, .reserved = F_ES_300, .value = IS_SAMPLE},
    {"patch", KW_FLAG, F_TESSELLATION, .reserved = F_ES_300, .value = IS_PATCH},
    {"pervertexEXT", KW_FLAG, F_EXT_fragment_shader_barycentric, .value = IS_PER_VERTEX},
    {"perprimitiveEXT", KW_FLAG, F_EXT_mesh_shader, .value = IS_PER_PRIMITIVE},
    {"invariant", KW_FLAG, F_INVARIANT, .value = IS_INVARIANT},
    {"precise", KW_FLAG, F_SHADER5, .reserved = F_PRECISE_WORD, .value = IS_PRECISE},
    {"coherent", KW_FLAG, F_MEMORY_QUALIFIERS, .reserved = F_ES_300, .value = IS_COHERENT},
    {"queuefamilycoherent", KW_FLAG, F_KHR_memory_scope_semantics, .value = IS_COHERENT},
    {"devicecoherent", KW_FLAG, F_KHR_memory_scope_semantics, .value = IS_COHERENT | IS_DEVICE_SCOPE},
    {"workgroupcoherent", KW_FLAG, F_KHR_memory_scope_semantics, .value = IS_COHERENT | IS_WORKGROUP_SCOPE},
    {"subgroupcoherent", KW_FLAG, F_KHR_memory_scope_semantics, .value = IS_COHERENT | IS_SUBGROUP_SCOPE},
    {"shadercallcoherent", KW_FLAG, F_EXT_ray_tracing, .value = IS_COHERENT | IS_SHADER_CALL_SCOPE},
    {"nonprivate", KW_FLAG, F_KHR_memory_scope_semantics, .value = IS_NONPRIVATE},
    {"volatile", KW_FLAG, F_MEMORY_QUALIFIERS, .reserved = F_CORE, .value = IS_VOLATILE},
    {"restrict", KW_FLAG, F_MEMORY_QUALIFIERS, .reserved = F_ES_300, .value = IS_RESTRICT},
    {"readonly", KW_FLAG, F_MEMORY_QUALIFIERS, .reserved = F_ES_300, .value = IS_READONLY},
    {"writeonly", KW_FLAG, F_MEMORY_QUALIFIERS, .reserved = F_ES_300, .value = IS_WRITEONLY},
    {"layout", KW_LAYOUT, F_LAYOUT},
    {"nonuniformEXT", KW_NONUNIFORM, F_EXT_nonuniform_qualifier},

    {"precision", KW_PRECISION, F_PRECISION, .reserved = F_VERSION_120}, {"switch", KW_SWITCH, F_SWITCH, .reserved = F_CORE},
    {"case", KW_CASE, F_SWITCH}, {"default", KW_DEFAULT, F_SWITCH, .reserved = F_CORE},
    {"struct", KW_STRUCT, F_CORE}, {"if", KW_IF, F_CORE}, {"else", KW_ELSE, F_CORE},
    {"for", KW_FOR, F_CORE}, {"while", KW_WHILE, F_CORE}, {"do", KW_DO, F_CORE},
    {"break", KW_BREAK, F_CORE}, {"continue", KW_CONTINUE, F_CORE}, {"return", KW_RETURN, F_CORE},
    {"false", KW_BOOLEAN, F_CORE, .value = 0}, {"true", KW_BOOLEAN, F_CORE, .value = 1},
    {"discard", KW_OPERATION, F_CORE, .stages = FOR_FRAGMENT, .value = OP_DISCARD},
    {"demote", KW_OPERATION, F_EXT_demote_to_helper_invocation, .stages = FOR_FRAGMENT, .value = OP_DEMOTE},
    {"terminateInvocation", KW_OPERATION, F_EXT_terminate_invocation, .stages = FOR_FRAGMENT, .value = OP_TERMINATE},
    {"ignoreIntersectionEXT", KW_OPERATION, F_EXT_ray_tracing, .stages = FOR_ANY_HIT, .value = OP_IGNORE_INTERSECTION},
    {"terminateRayEXT", KW_OPERATION, F_EXT_ray_tracing, .stages = FOR_ANY_HIT, .value = OP_TERMINATE_RAY},

    {"void", KW_TYPE, F_CORE, .value = TYPE_ID_VOID},
    VECTORS("bool", "b", BOOL, CORE), VECTORS("int", "i", I32, CORE), VECTORS("uint", "u", U32, UNSIGNED),
    VECTORS("float", "", F32, CORE), ALL_MATRICES("", F32, CORE, NON_SQUARE_MATRICES, NONE),
    RESERVED_VECTORS("double", "d", F64, DOUBLE, CORE), ALL_MATRICES("d", F64, DOUBLE, DOUBLE, RESERVED_310),
    VECTORS("int8_t", "i8", I8, INT8_TYPES), VECTORS("uint8_t", "u8", U8, INT8_TYPES),
    VECTORS("int16_t", "i16", I16, INT16_TYPES), VECTORS("uint16_t", "u16", U16, INT16_TYPES),
    VECTORS("int32_t", "i32", I32, INT32), VECTORS("uint32_t", "u32", U32, INT32),
    VECTORS("int64_t", "i64", I64, INT64), VECTORS("uint64_t", "u64", U64, INT64),
    VECTORS("float16_t", "f16", F16, FLOAT16_TYPES), MATRICES("f16", F16, FLOAT16),
    VECTORS("float32_t", "f32", F32, FLOAT32), MATRICES("f32", F32, FLOAT32),
    VECTORS("float64_t", "f64", F64, FLOAT64), MATRICES("f64", F64, FLOAT64),
    {"sampler", KW_TYPE, F_VULKAN, .value = TYPE_ID_SAMPLER},
    {"samplerShadow", KW_TYPE, F_VULKAN, .value = TYPE_ID_SHADOW_SAMPLER},
    {"atomic_uint", KW_TYPE, F_ATOMIC_COUNTERS, .reserved = F_RESERVED_420, .value = TYPE_ID_ATOMIC_COUNTER},
    {"accelerationStructureEXT", KW_TYPE, F_ACCELERATION, .value = TYPE_ID_ACCELERATION_STRUCTURE},
    {"rayQueryEXT", KW_TYPE, F_EXT_ray_query, .value = TYPE_ID_RAY_QUERY},
    IMAGES("", F32), IMAGES("i", I32), IMAGES("u", U32),
    SHAPES("i64image", I64, IMAGE_STORAGE, EXT_shader_image_int64, NONE),
    SHAPES("u64image", U64, IMAGE_STORAGE, EXT_shader_image_int64, NONE),
    SAMPLERS("1D", 1D, 0, DESKTOP, CORE, INTEGER_SAMPLERS_1D, ES_300),
    SAMPLERS("2D", 2D, 0, CORE, NONE, INTEGER_SAMPLERS, NONE),
    SAMPLERS("3D", 3D, 0, SAMPLER_3D, CORE, INTEGER_SAMPLERS, NONE),
    SAMPLERS("Cube", CUBE, 0, CORE, NONE, INTEGER_SAMPLERS, NONE),
    SAMPLERS("2DRect", RECT, 0, RECTANGLES, CORE, INTEGER_RECTANGLES, VERSION_140),
    SAMPLERS("Buffer", BUFFER, 0, BUFFER_TEXTURES, VERSION_130, BUFFER_TEXTURES, ES_300),
    SAMPLERS("1DArray", 1D, IMAGE_ARRAYED, TEXTURE_ARRAYS_1D, ES_300, INTEGER_SAMPLERS_1D, ES_300),
    SAMPLERS("2DArray", 2D, IMAGE_ARRAYED, TEXTURE_ARRAYS, NONE, INTEGER_SAMPLERS, NONE),
    SAMPLERS("CubeArray", CUBE, IMAGE_ARRAYED, CUBE_ARRAYS, RESERVED_310, CUBE_ARRAYS, RESERVED_310),
    SAMPLERS("2DMS", 2D, IMAGE_MULTISAMPLED, MULTISAMPLE, ES_300, MULTISAMPLE, ES_300),
    SAMPLERS("2DMSArray", 2D, IMAGE_MULTISAMPLED | IMAGE_ARRAYED, MULTISAMPLE_ARRAYS, ES_300, MULTISAMPLE_ARRAYS, ES_300),
    SHADOW("1D", 1D, 0, DESKTOP, CORE), SHADOW("1DArray", 1D, IMAGE_ARRAYED, TEXTURE_ARRAYS_1D, ES_300),
    SHADOW("2D", 2D, 0, SHADOW_SAMPLERS, CORE), SHADOW("2DArray", 2D, IMAGE_ARRAYED, TEXTURE_ARRAYS, NONE),
    SHADOW("2DRect", RECT, 0, RECTANGLES, CORE), SHADOW("Cube", CUBE, 0, INTEGER_SAMPLERS, NONE),
    SHADOW("CubeArray", CUBE, IMAGE_ARRAYED, CUBE_ARRAYS, RESERVED_310),
    IMAGE("samplerExternalOES", F32, 2D, IMAGE_COMBINED | IMAGE_EXTERNAL, EXTERNAL_IMAGES, WEBGL),
    STATE("DepthRangeParameters", DEPTH_RANGE, GL_ONLY), STATE("PointParameters", POINT, COMPATIBILITY),
    STATE("MaterialParameters", MATERIAL, COMPATIBILITY), STATE("LightSourceParameters", LIGHT_SOURCE, COMPATIBILITY),
    STATE("LightModelParameters", LIGHT_MODEL, COMPATIBILITY), STATE("LightModelProducts", MODEL_PRODUCTS, COMPATIBILITY),
    STATE("LightProducts", LIGHT_PRODUCTS, COMPATIBILITY), STATE("FogParameters", FOG, COMPATIBILITY),

    RESERVED("asm"), RESERVED("class"), RESERVED("union"), RESERVED("enum"), RESERVED("typedef"), RESERVED("template"),
    RESERVED("this"), RESERVED("goto"), RESERVED("inline"), RESERVED("noinline"), RESERVED("public"),
    RESERVED("static"), RESERVED("extern"), RESERVED("external"), RESERVED("interface"), RESERVED("long"),
    RESERVED("short"), RESERVED("half"), RESERVED("fixed"), RESERVED("input"),
    {"unsigned", KW_RESERVED, F_CORE, .value = SCALAR_U32 * 16}, /* EXT_gpu_shader4 has `unsigned int`. */
    RESERVED("output"), RESERVED("hvec2"), RESERVED("hvec3"), RESERVED("hvec4"), RESERVED("fvec2"), RESERVED("fvec3"),
    RESERVED("fvec4"), RESERVED("sizeof"), RESERVED("cast"), RESERVED("namespace"), RESERVED("using"),
    RESERVED("sampler3DRect"), RESERVED_IN(PRECISION, "superp"), RESERVED_IN(BEFORE_140, "packed"),
    RESERVED_IN(VERSION_130, "common"), RESERVED_IN(VERSION_130, "partition"), RESERVED_IN(VERSION_130, "active"),
    RESERVED_IN(VERSION_130, "filter"), RESERVED_IN(ONLY_130, "row_major"), RESERVED_IN(RESERVED_420, "resource"),
    RESERVED_IN(SHADOW_IMAGE_WORDS, "image1DShadow"), RESERVED_IN(SHADOW_IMAGE_WORDS, "image1DArrayShadow"),
    RESERVED_IN(SHADOW_IMAGE_WORDS, "image2DShadow"), RESERVED_IN(SHADOW_IMAGE_WORDS, "image2DArrayShadow"),
};
/* clang-format on */

static bool is_reserved(const void *row)
{
    return ((const KeywordRow *)row)->keyword == KW_RESERVED;
}

const WordTable keyword_table = {rows, COUNT_OF(rows), sizeof rows[0], is_reserved};

/* A type that is only reserved is still parsed as one, and refused there. */
Keyword keyword_here(const Checker *c, const KeywordRow *row)
{
    if (row->keyword == KW_RESERVED && row->value && c->has[F_EXT_gpu_shader4])
        return KW_TYPE;
    if (c->has[row->feature])
        return row->keyword;
    if (!c->has[row->reserved])
        return KW_NONE;
    return row->keyword == KW_TYPE || row->keyword == KW_IMAGE_TYPE ? row->keyword : KW_RESERVED;
}

/* What the shape of a texture or of a storage image needs. */
static Feature image_feature(const Type *image)
{
    if (image->dim == DIM_RECT)
        return F_RECTANGLES;
    if (image->dim == DIM_1D || (image->image & IMAGE_STORAGE && image->image & IMAGE_MULTISAMPLED))
        return F_DESKTOP;
    if (image->dim == DIM_2D && image->image & IMAGE_MULTISAMPLED)
        return image->image & IMAGE_ARRAYED ? F_MULTISAMPLE_ARRAYS : F_MULTISAMPLE;
    if (image->dim == DIM_CUBE && image->image & IMAGE_ARRAYED)
        return F_CUBE_ARRAYS;
    return image->dim == DIM_BUFFER ? F_BUFFER_TEXTURES : F_CORE;
}

const Type *keyword_type(Checker *c, const KeywordRow *row, Loc loc)
{
    Feature feature = row->feature;
    const Type *type;
    if (row->keyword == KW_RESERVED && token_is_word(c->token, "int"))
        c->token++;
    else if (row->keyword == KW_RESERVED)
        syntax_error(c, "'int' after 'unsigned'");
    if (row->keyword == KW_IMAGE_TYPE) {
        type = type_image(c->pool, row->value >> 16, row->value >> 8 & 255, row->value & 255);
        bool is_settled = type->image & IMAGE_COMBINED || c->has[F_DESKTOP_OPENGL];
        feature = c->has[feature] && !is_settled ? image_feature(type) : feature;
        if (type->dim == DIM_SUBPASS)
            require_stage(c, IN_FRAGMENT, loc, "a subpass input");
    } else {
        type = row->value < FIRST_STATE ? &fixed_types[row->value] : state_type(c, row->value - FIRST_STATE);
    }
    if (c->has[feature] || require(c, feature, loc, quote(c, row->name)))
        return type;
    return TYPE_OF_ERROR;
}

bool is_vulkan_type(const char *name)
{
    for (uint32_t i = 0; i < COUNT_OF(rows); i++)
        if (rows[i].feature == F_VULKAN && strcmp(rows[i].name, name) == 0)
            return true;
    return false;
}

const char *storage_keyword(Storage storage)
{
    for (uint32_t i = 0; i < COUNT_OF(rows); i++)
        if (rows[i].keyword >= KW_IN && rows[i].keyword <= KW_STORAGE && rows[i].value == storage && storage)
            return rows[i].name;
    return storage == STORAGE_PRIVATE || storage == STORAGE_LOCAL ? "const" : "uniform";
}

const char *flag_keyword(uint32_t flags)
{
    const KeywordRow *row = rows;
    while (row->keyword != KW_FLAG || !(row->value & flags & (0 - flags)))
        row++;
    return row->name;
}
