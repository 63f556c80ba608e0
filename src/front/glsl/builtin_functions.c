/* The built-in functions (GLSL 4.60, chapter 8, and the extensions). builtins.h explains the rows. */
#include "front/glsl/builtin_opengl_rows.h"
#include "front/glsl/builtins.h"

enum {
    F16_F32 = 1 << SCALAR_F16 | 1 << SCALAR_F32,
    FLOATS = SCALARS_FLOAT,
    INTS = 1 << SCALAR_I32 | 1 << SCALAR_U32,
    ATOMS = INTS | 1 << SCALAR_I64 | 1 << SCALAR_U64,
    NUMBERS = SCALARS_INTEGER | FLOATS,
    BITS = SCALARS_INTEGER | SCALARS_BOOL,
    ANYTHING = NUMBERS | SCALARS_BOOL,

    S_1D_ARRAY = S_1D << ARRAYED_SHIFT,
    S_2D_ARRAY = S_2D << ARRAYED_SHIFT,
    S_CUBE_ARRAY = S_CUBE << ARRAYED_SHIFT,
    S_1D_SHADOW = S_1D << SHADOW_SHIFT,
    S_2D_SHADOW = S_2D << SHADOW_SHIFT,
    S_RECT_SHADOW = S_RECT << SHADOW_SHIFT,
    S_CUBE_SHADOW = S_CUBE << SHADOW_SHIFT,
    S_1D_ARRAY_SHADOW = S_1D_ARRAY << SHADOW_SHIFT,
    S_2D_ARRAY_SHADOW = S_2D_ARRAY << SHADOW_SHIFT,
    S_CUBE_ARRAY_SHADOW = S_CUBE_ARRAY << SHADOW_SHIFT,

    FLAT = S_1D | S_2D | S_3D | S_1D_ARRAY | S_2D_ARRAY,
    FLAT_SHADOW = S_1D_SHADOW | S_2D_SHADOW | S_1D_ARRAY_SHADOW,
    COLOR = FLAT | S_CUBE | S_CUBE_ARRAY,
    MIPMAPPED = COLOR | FLAT_SHADOW | S_CUBE_SHADOW | S_2D_ARRAY_SHADOW | S_CUBE_ARRAY_SHADOW,
    PROJECTIVE = S_1D | S_2D | S_3D | S_1D_SHADOW | S_2D_SHADOW,
    RECTANGLES = S_RECT | S_RECT_SHADOW,
    TEXELS = COLOR | S_BUFFER | S_RECT,
    MULTISAMPLED = S_MS | S_MS_ARRAY,
    NOT_1D = ~(S_1D | S_1D_ARRAY | S_1D_SHADOW | S_1D_ARRAY_SHADOW | S_BUFFER),
    ANY_SAMPLER = KIND_COMBINED | KIND_TEXTURE,

    ALL_MEMORY = SYNC_BUFFERS | SYNC_SHARED | SYNC_IMAGES,
};

/* clang-format off */
/* After the feature come `types` and, if need be, `immediate`, `stages` and `flags`. */
#define ROW(name, signature, op, feature, ...) FIELDS(name, signature, OP_##op, F_##feature, __VA_ARGS__, )
#define FIELDS(name, signature, op, feature, types, ...) {name, signature, types, op, feature, __VA_ARGS__}
#define MATH(name, op, types) ROW(name, "Tn Tn", op, CORE, types)
#define MATH_130(name, op, types) ROW(name, "Tn Tn", op, VERSION_130, types)
#define NUMERIC(name, signature, op) ROW(name, signature, op, CORE, FLOATS), ROW(name, signature, op, INTEGER_FUNCTIONS, SCALARS_INTEGER)
#define HIGHP(name, signature, op, feature, types) ROW(name, signature, op, feature, types, 0, 0, HIGHP_RESULT)
#define CAST(name, signature, feature) HIGHP(name, signature, BITCAST, feature, 0)
#define DERIVATIVE(name, op, feature) ROW(name, "Tn Tn", op, feature, F16_F32, 0, FOR_DERIVATIVES)
#define SCOPES " #i1 #i1 #i1"
#define UNEQUAL " #i1 #i1"
#define RELAXED(name, signature, op, feature, types) ROW(name, signature, op, feature, types, SCOPE_QUEUE_FAMILY, 0, HIGHP_RESULT)
#define ORDERED(name, signature, op, types) ROW(name, signature, op, KHR_memory_scope_semantics, types, 0, 0, HIGHP_RESULT | SCOPED)
#define ATOMIC(name, op, types, operands, more) \
    RELAXED(name, "T1 &T1" operands, op, MEMORY_ATOMICS, types), ORDERED(name, "T1 &T1" operands SCOPES more, op, types)
#define ORDERED_IMAGE(name, result, op, operands) \
    ORDERED(name, result " S C" operands, op, KIND_STORAGE | TEXELS), \
    ORDERED(name, result " S C i1" operands, op, KIND_STORAGE | MULTISAMPLED)
#define IMAGE_ATOMIC(name, op, operands, more) \
    RELAXED(name, "E S C" operands, op, IMAGE_ATOMICS, KIND_STORAGE | TEXELS), \
    RELAXED(name, "E S C i1" operands, op, IMAGE_ATOMICS, KIND_STORAGE | MULTISAMPLED), \
    ORDERED_IMAGE(name, "E", op, operands SCOPES more)
#define BARRIER(name, feature, scope, memory, stages) ROW(name, "v", CONTROL_BARRIER, feature, memory, SCOPE_##scope, stages)
#define FENCE(name, feature, scope, memory, stages) ROW(name, "v", MEMORY_BARRIER, feature, memory, SCOPE_##scope, stages)
#define BALLOT(name, signature, op, immediate) \
    ROW("subgroupBallot" name, signature, op, KHR_shader_subgroup_ballot, 0, immediate, 0, HIGHP_RESULT)
/* The letters are those of the signed and the unsigned result, and of such operands. */
#define DOTS(name, i, u, s, t, add_i, add_u) \
    HIGHP(name, u " " t " " t add_u, INTEGER_DOT, EXT_integer_dot_product, 0), \
    HIGHP(name, i " " s " " s add_i, INTEGER_DOT, EXT_integer_dot_product, 0), \
    HIGHP(name, i " " s " " t add_i, INTEGER_DOT, EXT_integer_dot_product, 0), \
    HIGHP(name, i " " t " " s add_i, INTEGER_DOT, EXT_integer_dot_product, 0)
#define DOT(name, i, u, s, t) DOTS(name, i, u, s, t, "", "")
#define DOT_ADD(name, i, u, s, t) DOTS(name, i, u, s, t, " " i, " " u)
#define VECTOR_DOTS(FORM, name) \
    FORM(name, "i1", "u1", "cv", "ev"), FORM(name, "i1", "u1", "sv", "tv"), FORM(name, "i1", "u1", "iv", "uv"), \
    FORM(name, "j1", "k1", "jv", "kv")
#define SUBGROUP(name, signature, op, extension, types, immediate) \
    ROW("subgroup" name, signature, op, KHR_shader_subgroup_##extension, types, immediate)
#define REDUCTION(name, op, types) \
    SUBGROUP(name, "Tn Tn", op, arithmetic, types, SCAN_REDUCE), \
    SUBGROUP("Inclusive" name, "Tn Tn", op, arithmetic, types, SCAN_INCLUSIVE), \
    SUBGROUP("Exclusive" name, "Tn Tn", op, arithmetic, types, SCAN_EXCLUSIVE), \
    SUBGROUP("Clustered" name, "Tn Tn #u1", op, clustered, types, SCAN_CLUSTERED)
#define RAY(name, result, property) \
    ROW("rayQueryGet" name "EXT", result " Y", QUERY_GET, EXT_ray_query, 0, property, 0, HIGHP_RESULT)
#define HIT(name, result, property) \
    ROW("rayQueryGetIntersection" name "EXT", result " Y #b1", QUERY_GET, EXT_ray_query, 0, property, 0, HIGHP_RESULT)

/* Each family of texture functions has a plain and a sparse form, made by one of these. */
#define PLAIN(name, before, after, op, feature, shapes) ROW(name, "R S " before after, op, feature, KIND_COMBINED | (shapes))
#define SPARSE(name, before, after, op, feature, shapes) \
    ROW(name, "i1 S " before " >R" after, op, feature, (KIND_COMBINED | (shapes)) & NOT_1D, 0, 0, WITH_RESIDENCY)
#define TEXTURE(FORM, name, feature, clamp) \
    FORM(name, "P" clamp, " f1:b?", SAMPLE, feature, COLOR | FLAT_SHADOW | S_CUBE_SHADOW | S_EXTERNAL), \
    FORM(name, "P" clamp, "", SAMPLE, feature, S_2D_ARRAY_SHADOW | RECTANGLES), \
    FORM(name, "G f1:r" clamp, "", SAMPLE, feature, S_CUBE_ARRAY_SHADOW)
#define OFFSET(FORM, name, feature, desktop_feature, clamp) \
    FORM(name, "P #O:o" clamp, " f1:b?", SAMPLE, feature, FLAT | FLAT_SHADOW), \
    FORM(name, "P #O:o" clamp, "", SAMPLE, desktop_feature, S_2D_ARRAY_SHADOW | RECTANGLES)
#define LOD(FORM, name, feature) FORM(name, "P f1:l", "", SAMPLE_LOD, feature, COLOR | FLAT_SHADOW)
#define LOD_OFFSET(FORM, name, feature) FORM(name, "P f1:l #O:o", "", SAMPLE_LOD, feature, FLAT | FLAT_SHADOW)
#define GRAD(FORM, name, feature, clamp) \
    FORM(name, "P D:x D:y" clamp, "", SAMPLE_LOD, feature, (MIPMAPPED & ~S_CUBE_ARRAY_SHADOW) | RECTANGLES)
#define GRAD_OFFSET(FORM, name, feature, clamp) \
    FORM(name, "P D:x D:y #O:o" clamp, "", SAMPLE_LOD, feature, FLAT | FLAT_SHADOW | S_2D_ARRAY_SHADOW | RECTANGLES)
#define FETCH(FORM, name, feature) \
    FORM(name, "C i1:l", "", FETCH, feature, KIND_TEXTURE | FLAT | S_EXTERNAL), \
    FORM(name, "C", "", FETCH, feature, KIND_TEXTURE | S_BUFFER | S_RECT), \
    FORM(name, "C i1:s", "", FETCH, feature, KIND_TEXTURE | MULTISAMPLED)
#define GATHER(FORM, name, feature, offset, shapes) \
    FORM(name, "G" offset, " #i1:c?", GATHER, feature, shapes), \
    FORM(name, "G f1:r" offset, "", GATHER, feature, (shapes) << SHADOW_SHIFT)
#define PROJ(name, op, operands, shapes) ROW(name, "R S Q" operands, op, VERSION_130, KIND_COMBINED | (shapes), 0, 0, PROJECTED)

static const FunctionRow rows[] = {
    MATH("radians", RADIANS, F16_F32), MATH("degrees", DEGREES, F16_F32),
    MATH("sin", SIN, F16_F32), MATH("cos", COS, F16_F32), MATH("tan", TAN, F16_F32),
    MATH("asin", ASIN, F16_F32), MATH("acos", ACOS, F16_F32),
    MATH("atan", ATAN, F16_F32), ROW("atan", "Tn Tn Tn", ATAN2, CORE, F16_F32),
    MATH_130("sinh", SINH, F16_F32), MATH_130("cosh", COSH, F16_F32), MATH_130("tanh", TANH, F16_F32),
    MATH_130("asinh", ASINH, F16_F32), MATH_130("acosh", ACOSH, F16_F32), MATH_130("atanh", ATANH, F16_F32),
    ROW("pow", "Tn Tn Tn", POW, CORE, F16_F32),
    MATH("exp", EXP, F16_F32), MATH("log", LOG, F16_F32), MATH("exp2", EXP2, F16_F32), MATH("log2", LOG2, F16_F32),
    MATH("sqrt", SQRT, FLOATS), MATH("inversesqrt", INVERSE_SQRT, FLOATS),

    MATH("abs", ABS, FLOATS), ROW("abs", "Tn Tn", ABS, INTEGER_FUNCTIONS, SCALARS_SIGNED),
    MATH("sign", SIGN, FLOATS), ROW("sign", "Tn Tn", SIGN, INTEGER_FUNCTIONS, SCALARS_SIGNED),
    MATH("floor", FLOOR, FLOATS), MATH("ceil", CEIL, FLOATS), MATH_130("trunc", TRUNC, FLOATS),
    ROW("round", "Tn Tn", ROUND, INTEGER_FUNCTIONS, FLOATS), MATH_130("roundEven", ROUND_EVEN, FLOATS), MATH("fract", FRACT, FLOATS),
    ROW("mod", "Tn Tn Tn", MOD, CORE, FLOATS), ROW("mod", "Tv Tv T1", MOD, CORE, FLOATS),
    ROW("modf", "Tn Tn >Tn", MODF, VERSION_130, FLOATS),
    NUMERIC("min", "Tn Tn Tn", MIN), NUMERIC("min", "Tv Tv T1", MIN),
    NUMERIC("max", "Tn Tn Tn", MAX), NUMERIC("max", "Tv Tv T1", MAX),
    NUMERIC("clamp", "Tn Tn Tn Tn", CLAMP), NUMERIC("clamp", "Tv Tv T1 T1", CLAMP),
    ROW("mix", "Tn Tn Tn Tn", MIX, CORE, FLOATS), ROW("mix", "Tv Tv Tv T1", MIX, CORE, FLOATS),
    ROW("mix", "Tn Tn Tn bn", SELECT, VERSION_130, FLOATS, 0, 0, REVERSED_OPERANDS),
    ROW("mix", "Tn Tn Tn bn", SELECT, INTEGER_MIX, BITS, 0, 0, REVERSED_OPERANDS),
    ROW("step", "Tn Tn Tn", STEP, CORE, FLOATS), ROW("step", "Tv T1 Tv", STEP, CORE, FLOATS),
    ROW("smoothstep", "Tn Tn Tn Tn", SMOOTHSTEP, CORE, FLOATS), ROW("smoothstep", "Tv T1 T1 Tv", SMOOTHSTEP, CORE, FLOATS),
    ROW("isnan", "bn Tn", IS_NAN, VERSION_130, FLOATS), ROW("isinf", "bn Tn", IS_INF, VERSION_130, FLOATS),
    ROW("fma", "Tn Tn Tn Tn", FMA, SHADER5, FLOATS), ROW("fma", "dn dn dn dn", FMA, DOUBLE, 0),
    HIGHP("frexp", "Tn Tn >in", FREXP, BIT_FUNCTIONS, FLOATS), HIGHP("frexp", "dn dn >in", FREXP, DOUBLE, 0),
    HIGHP("ldexp", "Tn Tn in", LDEXP, BIT_FUNCTIONS, FLOATS), HIGHP("ldexp", "dn dn in", LDEXP, DOUBLE, 0),

    CAST("floatBitsToInt", "in fn", BIT_ENCODING), CAST("floatBitsToUint", "un fn", BIT_ENCODING),
    CAST("intBitsToFloat", "fn in", BIT_ENCODING), CAST("uintBitsToFloat", "fn un", BIT_ENCODING),
    CAST("doubleBitsToInt64", "jn dn", INT64), CAST("doubleBitsToUint64", "kn dn", INT64),
    CAST("int64BitsToDouble", "dn jn", INT64), CAST("uint64BitsToDouble", "dn kn", INT64),
    CAST("float16BitsToInt16", "sn hn", FLOAT16), CAST("float16BitsToUint16", "tn hn", FLOAT16),
    CAST("halfBitsToInt16", "sn hn", FLOAT16), CAST("halfBitsToUint16", "tn hn", FLOAT16),
    CAST("int16BitsToFloat16", "hn sn", FLOAT16), CAST("uint16BitsToFloat16", "hn tn", FLOAT16),
    CAST("int16BitsToHalf", "hn sn", FLOAT16), CAST("uint16BitsToHalf", "hn tn", FLOAT16),
    CAST("packDouble2x32", "d1 u2", DOUBLE), CAST("unpackDouble2x32", "u2 d1", DOUBLE),
    CAST("packInt2x32", "j1 i2", INT64), CAST("unpackInt2x32", "i2 j1", INT64),
    CAST("packUint2x32", "k1 u2", INT64), CAST("unpackUint2x32", "u2 k1", INT64),
    CAST("packFloat2x16", "u1 h2", FLOAT16), CAST("unpackFloat2x16", "h2 u1", FLOAT16),
    CAST("packInt2x16", "i1 s2", INT16), CAST("unpackInt2x16", "s2 i1", INT16),
    CAST("packUint2x16", "u1 t2", INT16), CAST("unpackUint2x16", "t2 u1", INT16),
    CAST("packInt4x16", "j1 s4", INT16), CAST("unpackInt4x16", "s4 j1", INT16),
    CAST("packUint4x16", "k1 t4", INT16), CAST("unpackUint4x16", "t4 k1", INT16),
    CAST("pack16", "s1 c2", INT8), CAST("pack16", "t1 e2", INT8),
    CAST("pack32", "i1 c4", INT8), CAST("pack32", "u1 e4", INT8), CAST("pack32", "i1 s2", INT16), CAST("pack32", "u1 t2", INT16),
    CAST("pack64", "j1 s4", INT16), CAST("pack64", "k1 t4", INT16), CAST("pack64", "j1 i2", INT64), CAST("pack64", "k1 u2", INT64),
    CAST("unpack8", "c2 s1", INT8), CAST("unpack8", "e2 t1", INT8), CAST("unpack8", "c4 i1", INT8), CAST("unpack8", "e4 u1", INT8),
    CAST("unpack16", "s2 i1", INT16), CAST("unpack16", "t2 u1", INT16),
    CAST("unpack16", "s4 j1", INT16), CAST("unpack16", "t4 k1", INT16),
    CAST("unpack32", "i2 j1", INT64), CAST("unpack32", "u2 k1", INT64),
    HIGHP("packUnorm2x16", "u1 f2", PACK_UNORM2, PACKING, 0), HIGHP("unpackUnorm2x16", "f2 u1", UNPACK_UNORM2, PACKING, 0),
    HIGHP("packSnorm2x16", "u1 f2", PACK_SNORM2, HALF_PACKING, 0), HIGHP("unpackSnorm2x16", "f2 u1", UNPACK_SNORM2, HALF_PACKING, 0),
    HIGHP("packUnorm4x8", "u1 f4", PACK_UNORM4, BYTE_PACKING, 0), HIGHP("unpackUnorm4x8", "f4 u1", UNPACK_UNORM4, BYTE_PACKING, 0),
    HIGHP("packSnorm4x8", "u1 f4", PACK_SNORM4, BYTE_PACKING, 0), HIGHP("unpackSnorm4x8", "f4 u1", UNPACK_SNORM4, BYTE_PACKING, 0),
    HIGHP("packHalf2x16", "u1 f2", PACK_HALF2, HALF_PACKING, 0), HIGHP("unpackHalf2x16", "f2 u1", UNPACK_HALF2, HALF_PACKING, 0),

    ROW("length", "T1 Tn", LENGTH, CORE, FLOATS), ROW("distance", "T1 Tn Tn", DISTANCE, CORE, FLOATS),
    ROW("dot", "T1 Tv Tv", DOT, CORE, FLOATS), ROW("dot", "T1 T1 T1", MUL, CORE, FLOATS),
    ROW("cross", "T3 T3 T3", CROSS, CORE, FLOATS), MATH("normalize", NORMALIZE, FLOATS),
    ROW("faceforward", "Tn Tn Tn Tn", FACEFORWARD, CORE, FLOATS), ROW("reflect", "Tn Tn Tn", REFLECT, CORE, FLOATS),
    ROW("refract", "Tn Tn Tn T1", REFRACT, CORE, FLOATS),
    VECTOR_DOTS(DOT, "dotEXT"), DOT("dotPacked4x8EXT", "i1", "u1", "i1", "u1"),
    VECTOR_DOTS(DOT_ADD, "dotAccSatEXT"), DOT_ADD("dotPacked4x8AccSatEXT", "i1", "u1", "i1", "u1"),
    ROW("matrixCompMult", "Tm Tm Tm", MUL, CORE, FLOATS), ROW("outerProduct", "To Tv Tp", OUTER_PRODUCT, VERSION_120, FLOATS),
    ROW("transpose", "Tx Tm", TRANSPOSE, VERSION_120, FLOATS), ROW("determinant", "T1 Tq", DETERMINANT, VERSION_150, FLOATS),
    ROW("inverse", "Tq Tq", INVERSE, VERSION_140, FLOATS),

    ROW("lessThan", "bv Tv Tv", LT, CORE, NUMBERS), ROW("lessThanEqual", "bv Tv Tv", LE, CORE, NUMBERS),
    ROW("greaterThan", "bv Tv Tv", GT, CORE, NUMBERS), ROW("greaterThanEqual", "bv Tv Tv", GE, CORE, NUMBERS),
    ROW("equal", "bv Tv Tv", EQ, CORE, ANYTHING), ROW("notEqual", "bv Tv Tv", NE, CORE, ANYTHING),
    ROW("any", "b1 bv", ANY, CORE, 0), ROW("all", "b1 bv", ALL, CORE, 0), ROW("not", "bv bv", NOT, CORE, 0),

    HIGHP("uaddCarry", "un un un >un", ADD_CARRY, BIT_FUNCTIONS, 0),
    HIGHP("usubBorrow", "un un un >un", SUB_BORROW, BIT_FUNCTIONS, 0),
    HIGHP("umulExtended", "v un un >un >un", MUL_EXTENDED, BIT_FUNCTIONS, 0),
    HIGHP("imulExtended", "v in in >in >in", MUL_EXTENDED, BIT_FUNCTIONS, 0),
    ROW("bitfieldExtract", "Tn Tn i1 i1", BIT_EXTRACT, BIT_FUNCTIONS, INTS),
    ROW("bitfieldInsert", "Tn Tn Tn i1 i1", BIT_INSERT, BIT_FUNCTIONS, INTS),
    HIGHP("bitfieldReverse", "Tn Tn", BIT_REVERSE, BIT_FUNCTIONS, INTS),
    HIGHP("bitCount", "in Tn", BIT_COUNT, BIT_FUNCTIONS, INTS),
    HIGHP("findLSB", "in Tn", FIND_LSB, BIT_FUNCTIONS, INTS), HIGHP("findMSB", "in Tn", FIND_MSB, BIT_FUNCTIONS, INTS),

    HIGHP("textureSize", "Z S i1", IMAGE_SIZE, VERSION_130, ANY_SAMPLER | MIPMAPPED | S_EXTERNAL),
    HIGHP("textureSize", "Z S", IMAGE_SIZE, VERSION_130, ANY_SAMPLER | MULTISAMPLED | S_BUFFER | RECTANGLES),
    ROW("textureQueryLod", "f2 S D", QUERY_LOD, QUERY_LOD, KIND_COMBINED | MIPMAPPED, 0, FOR_DERIVATIVES),
    ROW("textureQueryLOD", "f2 S D", QUERY_LOD, ARB_texture_query_lod, KIND_COMBINED | MIPMAPPED, 0, FOR_DERIVATIVES),
    HIGHP("textureQueryLevels", "i1 S", IMAGE_LEVELS, QUERY_LEVELS, ANY_SAMPLER | MIPMAPPED),
    HIGHP("textureSamples", "i1 S", IMAGE_SAMPLES, QUERY_SAMPLES, ANY_SAMPLER | MULTISAMPLED),
    TEXTURE(PLAIN, "texture", VERSION_130, ""),
    PLAIN("texture", "P", " f1:b", SAMPLE, EXT_texture_shadow_lod, S_2D_ARRAY_SHADOW),
    PLAIN("texture", "G f1:r", " f1:b", SAMPLE, EXT_texture_shadow_lod, S_CUBE_ARRAY_SHADOW),
    OFFSET(PLAIN, "textureOffset", VERSION_130, DESKTOP_130, ""),
    PLAIN("textureOffset", "P #O:o", " f1:b?", SAMPLE, EXT_texture_shadow_lod, S_2D_ARRAY_SHADOW),
    LOD(PLAIN, "textureLod", VERSION_130),
    PLAIN("textureLod", "P f1:l", "", SAMPLE_LOD, EXT_texture_shadow_lod, S_2D_ARRAY_SHADOW | S_CUBE_SHADOW),
    PLAIN("textureLod", "G f1:r f1:l", "", SAMPLE_LOD, EXT_texture_shadow_lod, S_CUBE_ARRAY_SHADOW),
    LOD_OFFSET(PLAIN, "textureLodOffset", VERSION_130),
    PLAIN("textureLodOffset", "P f1:l #O:o", "", SAMPLE_LOD, EXT_texture_shadow_lod, S_2D_ARRAY_SHADOW),
    GRAD(PLAIN, "textureGrad", VERSION_130, ""), GRAD_OFFSET(PLAIN, "textureGradOffset", VERSION_130, ""),
    PROJ("textureProj", SAMPLE, " f1:b?", PROJECTIVE | S_EXTERNAL), PROJ("textureProj", SAMPLE, "", RECTANGLES),
    PROJ("textureProjOffset", SAMPLE, " #O:o f1:b?", PROJECTIVE), PROJ("textureProjOffset", SAMPLE, " #O:o", RECTANGLES),
    PROJ("textureProjLod", SAMPLE_LOD, " f1:l", PROJECTIVE), PROJ("textureProjLodOffset", SAMPLE_LOD, " f1:l #O:o", PROJECTIVE),
    PROJ("textureProjGrad", SAMPLE_LOD, " D:x D:y", PROJECTIVE | RECTANGLES),
    PROJ("textureProjGradOffset", SAMPLE_LOD, " D:x D:y #O:o", PROJECTIVE | RECTANGLES),
    FETCH(PLAIN, "texelFetch", VERSION_130), PLAIN("texelFetchOffset", "C i1:l #O:o", "", FETCH, VERSION_130, KIND_TEXTURE | FLAT),
    PLAIN("texelFetchOffset", "C #O:o", "", FETCH, VERSION_130, S_RECT),
    GATHER(PLAIN, "textureGather", GATHER, "", S_RECT | S_2D | S_2D_ARRAY | S_CUBE | S_CUBE_ARRAY),
    GATHER(PLAIN, "textureGatherOffset", GATHER, " O:o", S_RECT | S_2D | S_2D_ARRAY),
    GATHER(PLAIN, "textureGatherOffsets", SHADER5, " #ig:O", S_RECT | S_2D | S_2D_ARRAY),

    TEXTURE(SPARSE, "sparseTextureARB", ARB_sparse_texture2, ""),
    OFFSET(SPARSE, "sparseTextureOffsetARB", ARB_sparse_texture2, ARB_sparse_texture2, ""),
    LOD(SPARSE, "sparseTextureLodARB", ARB_sparse_texture2),
    LOD_OFFSET(SPARSE, "sparseTextureLodOffsetARB", ARB_sparse_texture2),
    GRAD(SPARSE, "sparseTextureGradARB", ARB_sparse_texture2, ""),
    GRAD_OFFSET(SPARSE, "sparseTextureGradOffsetARB", ARB_sparse_texture2, ""),
    FETCH(SPARSE, "sparseTexelFetchARB", ARB_sparse_texture2),
    SPARSE("sparseTexelFetchOffsetARB", "C i1:l #O:o", "", FETCH, ARB_sparse_texture2, KIND_TEXTURE | FLAT),
    GATHER(SPARSE, "sparseTextureGatherARB", ARB_sparse_texture2, "", S_2D | S_2D_ARRAY | S_CUBE | S_CUBE_ARRAY),
    GATHER(SPARSE, "sparseTextureGatherOffsetARB", ARB_sparse_texture2, " O:o", S_2D | S_2D_ARRAY),
    GATHER(SPARSE, "sparseTextureGatherOffsetsARB", ARB_sparse_texture2, " #ig:O", S_2D | S_2D_ARRAY),
    ROW("sparseImageLoadARB", "i1 S C >V", IMAGE_READ, ARB_sparse_texture2, KIND_STORAGE | (COLOR & NOT_1D), 0, 0, WITH_RESIDENCY),
    ROW("sparseImageLoadARB", "i1 S C i1:s >V", IMAGE_READ, ARB_sparse_texture2, KIND_STORAGE | MULTISAMPLED, 0, 0, WITH_RESIDENCY),
    ROW("sparseTexelsResidentARB", "b1 i1", IS_RESIDENT, ARB_sparse_texture2, 0),
    TEXTURE(PLAIN, "textureClampARB", ARB_sparse_texture_clamp, " f1:m"),
    OFFSET(PLAIN, "textureOffsetClampARB", ARB_sparse_texture_clamp, ARB_sparse_texture_clamp, " f1:m"),
    GRAD(PLAIN, "textureGradClampARB", ARB_sparse_texture_clamp, " f1:m"),
    GRAD_OFFSET(PLAIN, "textureGradOffsetClampARB", ARB_sparse_texture_clamp, " f1:m"),
    TEXTURE(SPARSE, "sparseTextureClampARB", ARB_sparse_texture_clamp, " f1:m"),
    OFFSET(SPARSE, "sparseTextureOffsetClampARB", ARB_sparse_texture_clamp, ARB_sparse_texture_clamp, " f1:m"),
    GRAD(SPARSE, "sparseTextureGradClampARB", ARB_sparse_texture_clamp, " f1:m"),
    GRAD_OFFSET(SPARSE, "sparseTextureGradOffsetClampARB", ARB_sparse_texture_clamp, " f1:m"),

    HIGHP("imageSize", "Z S", IMAGE_SIZE, IMAGE_SIZE, KIND_STORAGE | TEXELS | MULTISAMPLED),
    HIGHP("imageSamples", "i1 S", IMAGE_SAMPLES, QUERY_SAMPLES, KIND_STORAGE | MULTISAMPLED),
    ROW("imageLoad", "V S C", IMAGE_READ, IMAGES, KIND_STORAGE | TEXELS),
    ROW("imageLoad", "V S C i1:s", IMAGE_READ, IMAGES, KIND_STORAGE | MULTISAMPLED),
    ROW("imageStore", "v S C V:v", IMAGE_WRITE, IMAGES, KIND_STORAGE | TEXELS),
    ROW("imageStore", "v S C i1:s V:v", IMAGE_WRITE, IMAGES, KIND_STORAGE | MULTISAMPLED),
    ROW("subpassLoad", "V S", IMAGE_READ, VULKAN, KIND_TEXTURE | S_SUBPASS),
    ROW("subpassLoad", "V S i1:s", IMAGE_READ, VULKAN, KIND_TEXTURE | S_SUBPASS_MS),
    IMAGE_ATOMIC("imageAtomicAdd", ATOMIC_ADD, " E", ""), IMAGE_ATOMIC("imageAtomicMin", ATOMIC_MIN, " E", ""),
    IMAGE_ATOMIC("imageAtomicMax", ATOMIC_MAX, " E", ""), IMAGE_ATOMIC("imageAtomicAnd", ATOMIC_AND, " E", ""),
    IMAGE_ATOMIC("imageAtomicOr", ATOMIC_OR, " E", ""), IMAGE_ATOMIC("imageAtomicXor", ATOMIC_XOR, " E", ""),
    IMAGE_ATOMIC("imageAtomicExchange", ATOMIC_EXCHANGE, " E", ""),
    IMAGE_ATOMIC("imageAtomicCompSwap", ATOMIC_COMPARE_SWAP, " E E", UNEQUAL),
    ORDERED_IMAGE("imageAtomicLoad", "E", ATOMIC_LOAD, SCOPES), ORDERED_IMAGE("imageAtomicStore", "v", ATOMIC_STORE, " E" SCOPES),

    ATOMIC("atomicAdd", ATOMIC_ADD, ATOMS | FLOATS, " T1", ""), ATOMIC("atomicExchange", ATOMIC_EXCHANGE, ATOMS | FLOATS, " T1", ""),
    ATOMIC("atomicMin", ATOMIC_MIN, ATOMS | FLOATS, " T1", ""), ATOMIC("atomicMax", ATOMIC_MAX, ATOMS | FLOATS, " T1", ""),
    ATOMIC("atomicAnd", ATOMIC_AND, ATOMS, " T1", ""), ATOMIC("atomicOr", ATOMIC_OR, ATOMS, " T1", ""),
    ATOMIC("atomicXor", ATOMIC_XOR, ATOMS, " T1", ""), ATOMIC("atomicCompSwap", ATOMIC_COMPARE_SWAP, ATOMS, " T1 T1", UNEQUAL),
    ORDERED("atomicLoad", "T1 &T1" SCOPES, ATOMIC_LOAD, ATOMS | FLOATS),
    ORDERED("atomicStore", "v >T1 T1" SCOPES, ATOMIC_STORE, ATOMS | FLOATS),

    BARRIER("barrier", CORE, WORKGROUP, SYNC_SHARED, FOR_WORKGROUP),
    BARRIER("barrier", CORE, WORKGROUP, 0, FOR_TESS_CONTROL),
    ORDERED("controlBarrier", "v #i1" SCOPES, CONTROL_BARRIER, 0),
    FENCE("memoryBarrier", MEMORY_QUALIFIERS, QUEUE_FAMILY, ALL_MEMORY, 0), ORDERED("memoryBarrier", "v" SCOPES, MEMORY_BARRIER, 0),
    FENCE("memoryBarrierBuffer", MEMORY_QUALIFIERS, QUEUE_FAMILY, SYNC_BUFFERS, 0),
    FENCE("memoryBarrierImage", MEMORY_QUALIFIERS, QUEUE_FAMILY, SYNC_IMAGES, 0),
    FENCE("memoryBarrierShared", CORE, QUEUE_FAMILY, SYNC_SHARED, FOR_WORKGROUP),
    FENCE("groupMemoryBarrier", CORE, WORKGROUP, ALL_MEMORY, FOR_WORKGROUP),
    ROW("clock2x32ARB", "u2", CLOCK, ARB_shader_clock, 0, SCOPE_SUBGROUP),
    ROW("clockARB", "k1", CLOCK, ARB_shader_clock, 0, SCOPE_SUBGROUP),
    ROW("clockRealtime2x32EXT", "u2", CLOCK, EXT_shader_realtime_clock, 0, SCOPE_DEVICE),
    ROW("clockRealtimeEXT", "k1", CLOCK, EXT_shader_realtime_clock, 0, SCOPE_DEVICE),

    DERIVATIVE("dFdx", DDX, DERIVATIVES), DERIVATIVE("dFdy", DDY, DERIVATIVES), DERIVATIVE("fwidth", FWIDTH, DERIVATIVES),
    DERIVATIVE("dFdxFine", DDX_FINE, FINE_DERIVATIVES), DERIVATIVE("dFdxCoarse", DDX_COARSE, FINE_DERIVATIVES),
    DERIVATIVE("dFdyFine", DDY_FINE, FINE_DERIVATIVES), DERIVATIVE("dFdyCoarse", DDY_COARSE, FINE_DERIVATIVES),
    DERIVATIVE("fwidthFine", FWIDTH_FINE, FINE_DERIVATIVES), DERIVATIVE("fwidthCoarse", FWIDTH_COARSE, FINE_DERIVATIVES),
    ROW("interpolateAtCentroid", "fn &fn", AT_CENTROID, INTERPOLATE_AT, 0, 0, FOR_FRAGMENT),
    ROW("interpolateAtSample", "fn &fn i1", AT_SAMPLE, INTERPOLATE_AT, 0, 0, FOR_FRAGMENT),
    ROW("interpolateAtOffset", "fn &fn f2", AT_OFFSET, INTERPOLATE_AT, 0, 0, FOR_FRAGMENT),
    ROW("helperInvocationEXT", "b1", IS_HELPER, EXT_demote_to_helper_invocation, 0, 0, FOR_FRAGMENT),
    ROW("beginInvocationInterlockARB", "v", BEGIN_INTERLOCK, ARB_fragment_shader_interlock, 0, 0, FOR_FRAGMENT),
    ROW("endInvocationInterlockARB", "v", END_INTERLOCK, ARB_fragment_shader_interlock, 0, 0, FOR_FRAGMENT),

    ROW("EmitVertex", "v", EMIT_VERTEX, CORE, 0, 0, FOR_GEOMETRY), ROW("EndPrimitive", "v", END_PRIMITIVE, CORE, 0, 0, FOR_GEOMETRY),
    ROW("EmitStreamVertex", "v #i1", EMIT_VERTEX, STREAMS, 0, 0, FOR_GEOMETRY),
    ROW("EndStreamPrimitive", "v #i1", END_PRIMITIVE, STREAMS, 0, 0, FOR_GEOMETRY),
    ROW("EmitMeshTasksEXT", "v u1 u1 u1", EMIT_MESH_TASKS, EXT_mesh_shader, 0, 0, FOR_TASK),
    ROW("SetMeshOutputsEXT", "v u1 u1", SET_MESH_OUTPUTS, EXT_mesh_shader, 0, 0, FOR_MESH),

    ROW("anyInvocation", "b1 b1", VOTE_ANY, VERSION_460, 0), ROW("anyInvocationARB", "b1 b1", VOTE_ANY, ARB_shader_group_vote, 0),
    ROW("allInvocations", "b1 b1", VOTE_ALL, VERSION_460, 0), ROW("allInvocationsARB", "b1 b1", VOTE_ALL, ARB_shader_group_vote, 0),
    ROW("allInvocationsEqual", "b1 b1", VOTE_EQUAL, VERSION_460, 0),
    ROW("allInvocationsEqualARB", "b1 b1", VOTE_EQUAL, ARB_shader_group_vote, 0),
    BARRIER("subgroupBarrier", KHR_shader_subgroup_basic, SUBGROUP, ALL_MEMORY, 0),
    FENCE("subgroupMemoryBarrier", KHR_shader_subgroup_basic, SUBGROUP, ALL_MEMORY, 0),
    FENCE("subgroupMemoryBarrierBuffer", KHR_shader_subgroup_basic, SUBGROUP, SYNC_BUFFERS, 0),
    FENCE("subgroupMemoryBarrierImage", KHR_shader_subgroup_basic, SUBGROUP, SYNC_IMAGES, 0),
    FENCE("subgroupMemoryBarrierShared", KHR_shader_subgroup_basic, SUBGROUP, SYNC_SHARED, FOR_WORKGROUP),
    SUBGROUP("Elect", "b1", ELECT, basic, 0, 0),
    SUBGROUP("All", "b1 b1", VOTE_ALL, vote, 0, 0), SUBGROUP("Any", "b1 b1", VOTE_ANY, vote, 0, 0),
    SUBGROUP("AllEqual", "b1 Tn", VOTE_EQUAL, vote, ANYTHING, 0),
    SUBGROUP("Broadcast", "Tn Tn u1", BROADCAST, ballot, ANYTHING, 0),
    SUBGROUP("BroadcastFirst", "Tn Tn", BROADCAST_FIRST, ballot, ANYTHING, 0),
    BALLOT("", "u4 b1", BALLOT, 0), SUBGROUP("InverseBallot", "b1 u4", INVERSE_BALLOT, ballot, 0, 0),
    BALLOT("BitExtract", "b1 u4 u1", BALLOT_BIT, 0), BALLOT("BitCount", "u1 u4", BALLOT_COUNT, SCAN_REDUCE),
    BALLOT("InclusiveBitCount", "u1 u4", BALLOT_COUNT, SCAN_INCLUSIVE),
    BALLOT("ExclusiveBitCount", "u1 u4", BALLOT_COUNT, SCAN_EXCLUSIVE),
    BALLOT("FindLSB", "u1 u4", BALLOT_LSB, 0), BALLOT("FindMSB", "u1 u4", BALLOT_MSB, 0),
    SUBGROUP("Shuffle", "Tn Tn u1", LANE_SHUFFLE, shuffle, ANYTHING, 0), SUBGROUP("ShuffleXor", "Tn Tn u1", LANE_XOR, shuffle, ANYTHING, 0),
    SUBGROUP("ShuffleUp", "Tn Tn u1", LANE_UP, shuffle_relative, ANYTHING, 0),
    SUBGROUP("ShuffleDown", "Tn Tn u1", LANE_DOWN, shuffle_relative, ANYTHING, 0),
    SUBGROUP("Rotate", "Tn Tn u1", LANE_ROTATE, rotate, ANYTHING, 0),
    SUBGROUP("ClusteredRotate", "Tn Tn u1 #u1", LANE_ROTATE, rotate, ANYTHING, 0),
    SUBGROUP("QuadBroadcast", "Tn Tn u1", QUAD_BROADCAST, quad, ANYTHING, 0),
    SUBGROUP("QuadSwapHorizontal", "Tn Tn", QUAD_SWAP, quad, ANYTHING, 0),
    SUBGROUP("QuadSwapVertical", "Tn Tn", QUAD_SWAP, quad, ANYTHING, 1),
    SUBGROUP("QuadSwapDiagonal", "Tn Tn", QUAD_SWAP, quad, ANYTHING, 2),
    ROW("subgroupQuadAll", "b1 b1", QUAD_ALL, EXT_shader_quad_control, 0),
    ROW("subgroupQuadAny", "b1 b1", QUAD_ANY, EXT_shader_quad_control, 0),
    REDUCTION("Add", SUBGROUP_ADD, NUMBERS), REDUCTION("Mul", SUBGROUP_MUL, NUMBERS),
    REDUCTION("Min", SUBGROUP_MIN, NUMBERS), REDUCTION("Max", SUBGROUP_MAX, NUMBERS),
    REDUCTION("And", SUBGROUP_AND, BITS), REDUCTION("Or", SUBGROUP_OR, BITS), REDUCTION("Xor", SUBGROUP_XOR, BITS),

    ROW("traceRayEXT", "v A u1 u1 u1 u1 u1 f3 f1 f3 f1 #i1", TRACE_RAY, EXT_ray_tracing, 0, 0, FOR_TRACING),
    ROW("executeCallableEXT", "v u1 #i1", EXECUTE_CALLABLE, EXT_ray_tracing, 0, 0, FOR_CALLING),
    ROW("reportIntersectionEXT", "b1 f1 u1", REPORT_INTERSECTION, EXT_ray_tracing, 0, 0, FOR_INTERSECTION),
    ROW("rayQueryInitializeEXT", "v Y A u1 u1 f3 f1 f3 f1", QUERY_INITIALIZE, EXT_ray_query, 0),
    ROW("rayQueryProceedEXT", "b1 Y", QUERY_PROCEED, EXT_ray_query, 0),
    ROW("rayQueryTerminateEXT", "v Y", QUERY_TERMINATE, EXT_ray_query, 0),
    ROW("rayQueryGenerateIntersectionEXT", "v Y f1", QUERY_GENERATE, EXT_ray_query, 0),
    ROW("rayQueryConfirmIntersectionEXT", "v Y", QUERY_CONFIRM, EXT_ray_query, 0),
    RAY("RayTMin", "f1", RAY_T_MIN), RAY("RayFlags", "u1", RAY_FLAGS), RAY("WorldRayOrigin", "f3", RAY_WORLD_ORIGIN),
    RAY("WorldRayDirection", "f3", RAY_WORLD_DIRECTION), RAY("IntersectionCandidateAABBOpaque", "b1", RAY_AABB_IS_OPAQUE),
    HIT("Type", "u1", RAY_TYPE), HIT("T", "f1", RAY_T), HIT("InstanceCustomIndex", "i1", RAY_CUSTOM_INDEX),
    HIT("InstanceId", "i1", RAY_INSTANCE_ID), HIT("InstanceShaderBindingTableRecordOffset", "u1", RAY_RECORD_OFFSET),
    HIT("GeometryIndex", "i1", RAY_GEOMETRY_INDEX), HIT("PrimitiveIndex", "i1", RAY_PRIMITIVE_INDEX),
    HIT("Barycentrics", "f2", RAY_BARYCENTRICS), HIT("FrontFace", "b1", RAY_FRONT_FACE),
    HIT("ObjectRayOrigin", "f3", RAY_OBJECT_ORIGIN), HIT("ObjectRayDirection", "f3", RAY_OBJECT_DIRECTION),
    HIT("ObjectToWorld", "fw", RAY_OBJECT_TO_WORLD), HIT("WorldToObject", "fw", RAY_WORLD_TO_OBJECT),
    ROW("rayQueryGetIntersectionTriangleVertexPositionsEXT", "v Y #b1 >fa", QUERY_GET, EXT_ray_tracing_position_fetch, 0,
        RAY_VERTEX_POSITIONS),

    ROW("debugPrintfEXT", "v #$", PRINTF, EXT_debug_printf, 0),
    ROW("assumeEXT", "v b1", HINT, EXT_expect_assume, 0), ROW("expectEXT", "Tn Tn Tn", HINT, EXT_expect_assume, BITS),

    OPENGL_ROWS,
};
/* clang-format on */

const WordTable function_table = {rows, COUNT_OF(rows), sizeof rows[0]};
