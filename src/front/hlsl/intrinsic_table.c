/* The intrinsic functions. Rows of one name differ in the number of their parameters. */
#include "front/hlsl/intrinsic_site.h"

enum {
    DEVICE_MEMORY = SYNC_BUFFERS | SYNC_IMAGES | SYNC_ORDERED,
    GROUP_MEMORY = SYNC_SHARED | SYNC_ORDERED,
    ALL_MEMORY = DEVICE_MEMORY | GROUP_MEMORY,
};

/* clang-format off */
#define ROW(name, signature, shapes, elements, model, where, recipe, op, immediate) \
    {name, signature, shapes, elements, DO_##recipe, model, where, OP_##op, immediate}
#define PLAIN(name, signature, shapes, elements, model, op) ROW(name, signature, shapes, elements, model, ANYWHERE, OPERATION, op, 0)
#define MADE(name, signature, shapes, elements, model, recipe) ROW(name, signature, shapes, elements, model, ANYWHERE, recipe, NONE, 0)
#define MADE_WITH(name, signature, shapes, elements, model, recipe, op) ROW(name, signature, shapes, elements, model, ANYWHERE, recipe, op, 0)
#define UNARY(name, op) PLAIN(name, "TT", EACH_ROW, FLOATS, 0, op)
#define DERIVATIVE(name, model, op) ROW(name, "TT", EACH_ROW, FLOATS, model, WITH_DERIVATIVES, OPERATION, op, 0)
#define BYTES(name, signature, elements, model, recipe, scalar) ROW(name, signature, FOUR, elements, model, ANYWHERE, recipe, NONE, SCALAR_##scalar)
#define BARRIERS(name, where, sees, memory) \
    ROW(name, "v", WHOLE, ANYTHING, 40, where, OPERATION, MEMORY_BARRIER, sync_immediate(0, SCOPE_##sees, memory)), \
    ROW(name "WithGroupSync", "v", WHOLE, ANYTHING, 40, IN_GROUPS, OPERATION, CONTROL_BARRIER, sync_immediate(SCOPE_WORKGROUP, SCOPE_##sees, memory))
#define ATOMIC(name, signature, op) MADE_WITH("Interlocked" name, signature, AS_WRITTEN, INTEGERS, 50, INTERLOCKED, ATOMIC_##op)
#define ATOMICS(name, op) ATOMIC(name, "vTT", op), ATOMIC(name, "vTT>T", op)
#define INTERPOLATE(name, signature, model, op) ROW(name, signature, EACH_ROW, ANYTHING, model, IN_PIXELS, INTERPOLATE, op, 0)
#define SCAN(name, elements, op, scan) ROW("Wave" name, "TT", EACH_ROW, elements, 60, ANYWHERE, OPERATION, SUBGROUP_##op, SCAN_##scan)
#define MULTI_PREFIX(name, elements, op) MADE_WITH("WaveMultiPrefix" name, "TTm", EACH_ROW, elements, 65, MULTI_PREFIX, op)
#define QUAD_SWAP(name, direction) ROW("QuadReadAcross" name, "TT", EACH_ROW, ANYTHING, 60, ANYWHERE, OPERATION, QUAD_SWAP, direction)
#define TESS_FACTOR(name, signature, shapes, op) ROW("Process" name, signature, shapes, FLOATS, 50, IN_HULLS, TESS_FACTORS, op, 0)
#define TESS_FACTORS(name, signature, shapes) \
    TESS_FACTOR(name "TessFactorsAvg", signature, shapes, ADD), TESS_FACTOR(name "TessFactorsMin", signature, shapes, MIN), \
    TESS_FACTOR(name "TessFactorsMax", signature, shapes, MAX)

static const Intrinsic rows[] = {
    UNARY("radians", RADIANS), UNARY("degrees", DEGREES), UNARY("sin", SIN), UNARY("cos", COS), UNARY("tan", TAN),
    UNARY("asin", ASIN), UNARY("acos", ACOS), UNARY("atan", ATAN), UNARY("sinh", SINH), UNARY("cosh", COSH),
    UNARY("tanh", TANH), UNARY("exp", EXP), UNARY("exp2", EXP2), UNARY("log", LOG), UNARY("log2", LOG2),
    UNARY("sqrt", SQRT), UNARY("rsqrt", INVERSE_SQRT), UNARY("floor", FLOOR), UNARY("ceil", CEIL),
    UNARY("trunc", TRUNC), UNARY("round", ROUND_EVEN), UNARY("frac", FRACT),
    MADE("atan2",        "TTT",    EACH_ROW,       FLOATS,   0,  ATAN2),
    PLAIN("min",         "TTT",    EACH_ROW,       NUMBERS,  0,  MIN),
    PLAIN("max",         "TTT",    EACH_ROW,       NUMBERS,  0,  MAX),
    PLAIN("clamp",       "TTTT",   EACH_ROW,       NUMBERS,  0,  CLAMP),
    PLAIN("lerp",        "TTTT",   EACH_ROW,       FLOATS,   0,  MIX),
    PLAIN("step",        "TTT",    EACH_ROW,       FLOATS,   0,  STEP),
    PLAIN("smoothstep",  "TTTT",   EACH_ROW,       FLOATS,   0,  SMOOTHSTEP),
    PLAIN("fma",         "TTTT",   EACH_ROW,       DOUBLES,  50, FMA),
    PLAIN("isnan",       "BT",     EACH_ROW,       REALS,    0,  IS_NAN),
    PLAIN("isinf",       "BT",     EACH_ROW,       REALS,    0,  IS_INF),
    MADE("isfinite",     "BT",     EACH_ROW,       REALS,    0,  ISFINITE),
    MADE("isnormal",     "BT",     EACH_ROW,       FLOATS,   60, ISNORMAL),
    MADE("abs",          "TT",     EACH_ROW,       NUMBERS,  0,  ABS),
    MADE("sign",         "IT",     EACH_ROW,       NUMBERS,  0,  SIGN),
    MADE("saturate",     "TT",     EACH_ROW,       REALS,    0,  SATURATE),
    MADE("rcp",          "TT",     EACH_ROW,       REALS,    0,  RCP),
    MADE("log10",        "TT",     EACH_ROW,       FLOATS,   0,  LOG10),
    MADE("pow",          "TTT",    EACH_ROW,       FLOATS,   0,  POW),
    MADE("mad",          "TTTT",   EACH_ROW,       NUMBERS,  0,  MAD),
    MADE("fmod",         "TTT",    EACH_ROW,       FLOATS,   0,  FMOD),
    MADE("ldexp",        "TTT",    EACH_ROW,       FLOATS,   0,  LDEXP),
    MADE("frexp",        "TT>T",   EACH_ROW,       FLOATS,   0,  FREXP),
    MADE("modf",         "TT>T",   EACH_ROW,       FLOATS,   0,  MODF),
    MADE("sincos",       "vT>TT",  EACH_ROW,       FLOATS,   0,  SINCOS),

    PLAIN("length",      "tT",     ANY_VECTOR,     FLOATS,   0,  LENGTH),
    PLAIN("distance",    "tTT",    ANY_VECTOR,     FLOATS,   0,  DISTANCE),
    PLAIN("normalize",   "TT",     ANY_VECTOR,     FLOATS,   0,  NORMALIZE),
    PLAIN("cross",       "TTT",    THREE,          FLOATS,   0,  CROSS),
    PLAIN("reflect",     "TTT",    ANY_VECTOR,     FLOATS,   0,  REFLECT),
    PLAIN("refract",     "TTTt",   ANY_VECTOR,     FLOATS,   0,  REFRACT),
    PLAIN("faceforward", "TTTT",   ANY_VECTOR,     FLOATS,   0,  FACEFORWARD),
    MADE("dot",          "tTT",    ANY_VECTOR,     NUMBERS,  0,  DOT),
    MADE("dot2add",      "fTTf",   TWO,            FLOATS,   64, DOT2ADD),
    MADE("dst",          "TTT",    FOUR,           NUMBERS,  0,  DST),
    MADE("lit",          "Tttt",   FOUR,           FLOATS,   0,  LIT),
    MADE("noise",        "fT",     ANY_VECTOR,     FLOATS,   0,  NOISE),
    MADE("D3DCOLORtoUBYTE4", "IF", FOUR,           FLOATS,   0,  COLOR_TO_BYTES),
    MADE("mul",          "TTT",    AS_WRITTEN,     NUMBERS,  0,  MUL),
    MADE("transpose",    "TT",     ANY_MATRIX,     ANYTHING, 0,  TRANSPOSE),
    MADE("determinant",  "tT",     ANY_MATRIX,     FLOATS,   0,  DETERMINANT),

    MADE_WITH("any",     "bB",     WHOLE,          ANYTHING, 0,  REDUCE, OR),
    MADE_WITH("all",     "bB",     WHOLE,          ANYTHING, 0,  REDUCE, AND),
    PLAIN("and",         "BBB",    EACH_ROW,       ANYTHING, 60, AND),
    PLAIN("or",          "BBB",    EACH_ROW,       ANYTHING, 60, OR),
    MADE("select",       "TBTT",   AS_WRITTEN,     ANYTHING, 60, SELECT),

    MADE("asfloat",      "FT",     EACH_ROW,       OF_32_BITS, 40, BITCAST),
    MADE("asint",        "IT",     EACH_ROW,       OF_32_BITS, 40, BITCAST),
    MADE("asuint",       "UT",     EACH_ROW,       OF_32_BITS, 40, BITCAST),
    MADE("asuint",       "vD>UU",  EACH_COMPONENT, ANYTHING,   50, SPLIT_DOUBLE),
    MADE("asdouble",     "DUU",    EACH_COMPONENT, ANYTHING,   50, JOIN_DOUBLE),
    MADE("asfloat16",    "HT",     EACH_ROW,       OF_16_BITS, 62, BITCAST),
    MADE("asint16",      "ST",     EACH_ROW,       OF_16_BITS, 62, BITCAST),
    MADE("asuint16",     "WT",     EACH_ROW,       OF_16_BITS, 62, BITCAST),
    MADE("f16tof32",     "FU",     EACH_COMPONENT, ANYTHING,   40, FROM_HALF),
    MADE("f32tof16",     "UF",     EACH_COMPONENT, ANYTHING,   40, TO_HALF),
    MADE_WITH("countbits",    "UT", EACH_ROW,      INTEGERS,   40, SCAN_BITS, BIT_COUNT),
    MADE_WITH("firstbitlow",  "UT", EACH_ROW,      INTEGERS,   40, SCAN_BITS, FIND_LSB),
    MADE_WITH("firstbithigh", "UT", EACH_ROW,      INTEGERS,   40, SCAN_BITS, FIND_MSB),
    MADE("reversebits",  "TT",     EACH_ROW,       INTEGERS,   40, REVERSE_BITS),
    MADE("AddUint64",    "UUU",    ANY_VECTOR,     ANYTHING,   60, ADD_UINT64),
    MADE("msad4",        "munm",   WHOLE,          ANYTHING,   40, MSAD4),
    BYTES("dot4add_i8packed", "iuui", ANYTHING, 64, DOT4ADD, I32),
    BYTES("dot4add_u8packed", "uuuu", ANYTHING, 64, DOT4ADD, U32),
    BYTES("unpack_s8s32",     "Iu",   ANYTHING, 66, UNPACK, I32),
    BYTES("unpack_u8u32",     "Uu",   ANYTHING, 66, UNPACK, U32),
    BYTES("unpack_s8s16",     "Su",   ANYTHING, 66, UNPACK, I32),
    BYTES("unpack_u8u16",     "Wu",   ANYTHING, 66, UNPACK, U32),
    BYTES("pack_s8",          "uU",   ANYTHING, 66, PACK, I32),
    BYTES("pack_u8",          "uU",   ANYTHING, 66, PACK, U32),
    BYTES("pack_clamp_s8",    "uI",   ANYTHING, 66, PACK_CLAMPED, I32),
    BYTES("pack_clamp_u8",    "uI",   ANYTHING, 66, PACK_CLAMPED, U32),

    DERIVATIVE("ddx", 20, DDX), DERIVATIVE("ddx_coarse", 50, DDX_COARSE), DERIVATIVE("ddx_fine", 50, DDX_FINE),
    DERIVATIVE("ddy", 20, DDY), DERIVATIVE("ddy_coarse", 50, DDY_COARSE), DERIVATIVE("ddy_fine", 50, DDY_FINE),
    DERIVATIVE("fwidth", 20, FWIDTH),
    INTERPOLATE("EvaluateAttributeCentroid", "TT", 50, AT_CENTROID),
    INTERPOLATE("EvaluateAttributeAtSample", "TTi", 50, AT_SAMPLE),
    INTERPOLATE("EvaluateAttributeSnapped", "TTn", 50, AT_OFFSET),
    INTERPOLATE("GetAttributeAtVertex", "TTu", 61, HINT),
    ROW("clip", "vF", WHOLE, ANYTHING, 0, IN_PIXELS, CLIP, OR, 0),
    ROW("GetRenderTargetSampleCount", "U", ONE, ANYTHING, 41, IN_PIXELS, SAMPLE_COUNT, NONE, 0),
    ROW("GetRenderTargetSamplePosition", "pu", ONE, ANYTHING, 41, IN_PIXELS, SAMPLE_POSITION, NONE, 0),
    ROW("IsHelperLane", "b", WHOLE, ANYTHING, 60, ANYWHERE, IS_HELPER, IS_HELPER, 0),
    MADE("NonUniformResourceIndex", "TT", EACH_ROW, ANYTHING, 50, NONUNIFORM),
    TESS_FACTORS("Tri", "vFf>Fff", THREE), TESS_FACTORS("Quad", "vFf>Fpp", FOUR), TESS_FACTORS("2DQuad", "vFp>Fpp", FOUR),
    TESS_FACTOR("IsolineTessFactors", "vff>ff", ONE, NONE),

    BARRIERS("GroupMemoryBarrier", IN_GROUPS, WORKGROUP, GROUP_MEMORY),
    BARRIERS("DeviceMemoryBarrier", ANYWHERE, DEVICE, DEVICE_MEMORY),
    BARRIERS("AllMemoryBarrier", IN_GROUPS, DEVICE, ALL_MEMORY),
    MADE("Barrier", "vuu", WHOLE, ANYTHING, 68, BARRIER),
    ATOMICS("Add", ADD), ATOMICS("Min", MIN), ATOMICS("Max", MAX), ATOMICS("And", AND), ATOMICS("Or", OR),
    ATOMICS("Xor", XOR), ATOMIC("Exchange", "vTT>T", EXCHANGE),
    ATOMIC("CompareStore", "vTTT", COMPARE_SWAP), ATOMIC("CompareExchange", "vTTT>T", COMPARE_SWAP),
    ATOMIC("CompareStoreFloatBitwise", "vFFF", COMPARE_SWAP), ATOMIC("CompareExchangeFloatBitwise", "vFFF>F", COMPARE_SWAP),

    ROW("WaveGetLaneCount", "u", WHOLE, ANYTHING, 60, ANYWHERE, BUILTIN, NONE, BUILTIN_SUBGROUP_SIZE),
    ROW("WaveGetLaneIndex", "u", WHOLE, ANYTHING, 60, ANYWHERE, BUILTIN, NONE, BUILTIN_SUBGROUP_LANE),
    PLAIN("WaveIsFirstLane",    "b",   WHOLE,          ANYTHING, 60, ELECT),
    PLAIN("WaveActiveAnyTrue",  "bb",  WHOLE,          ANYTHING, 60, VOTE_ANY),
    PLAIN("WaveActiveAllTrue",  "bb",  WHOLE,          ANYTHING, 60, VOTE_ALL),
    PLAIN("WaveActiveAllEqual", "BT",  EACH_COMPONENT, ANYTHING, 60, VOTE_EQUAL),
    PLAIN("WaveActiveBallot",   "mb",  WHOLE,          ANYTHING, 60, BALLOT),
    PLAIN("WaveReadLaneAt",     "TTu", EACH_ROW,       ANYTHING, 60, LANE_SHUFFLE),
    PLAIN("WaveReadLaneFirst",  "TT",  EACH_ROW,       ANYTHING, 60, BROADCAST_FIRST),
    ROW("WaveActiveCountBits", "ub", WHOLE, ANYTHING, 60, ANYWHERE, COUNT_LANES, BALLOT_COUNT, SCAN_REDUCE),
    ROW("WavePrefixCountBits", "ub", WHOLE, ANYTHING, 60, ANYWHERE, COUNT_LANES, BALLOT_COUNT, SCAN_EXCLUSIVE),
    SCAN("ActiveSum", NUMBERS, ADD, REDUCE), SCAN("ActiveProduct", NUMBERS, MUL, REDUCE),
    SCAN("ActiveMin", NUMBERS, MIN, REDUCE), SCAN("ActiveMax", NUMBERS, MAX, REDUCE),
    SCAN("ActiveBitAnd", INTEGERS, AND, REDUCE), SCAN("ActiveBitOr", INTEGERS, OR, REDUCE),
    SCAN("ActiveBitXor", INTEGERS, XOR, REDUCE),
    SCAN("PrefixSum", NUMBERS, ADD, EXCLUSIVE), SCAN("PrefixProduct", NUMBERS, MUL, EXCLUSIVE),
    MADE("WaveMatch", "mT", WHOLE, ANYTHING, 65, MATCH),
    MULTI_PREFIX("Sum", NUMBERS, ADD), MULTI_PREFIX("Product", NUMBERS, MUL), MULTI_PREFIX("BitAnd", INTEGERS, AND),
    MULTI_PREFIX("BitOr", INTEGERS, OR), MULTI_PREFIX("BitXor", INTEGERS, XOR),
    ROW("WaveMultiPrefixCountBits", "ubm", WHOLE, ANYTHING, 65, ANYWHERE, COUNT_LANES, BALLOT_COUNT, SCAN_EXCLUSIVE),
    QUAD_SWAP("X", 0), QUAD_SWAP("Y", 1), QUAD_SWAP("Diagonal", 2),
    ROW("QuadReadLaneAt", "TTu", EACH_ROW, ANYTHING, 60, ANYWHERE, QUAD_READ, QUAD_BROADCAST, 0),
    ROW("QuadAny", "bb", WHOLE, ANYTHING, 60, ANYWHERE, QUAD_VOTE, OR, 0),
    ROW("QuadAll", "bb", WHOLE, ANYTHING, 60, ANYWHERE, QUAD_VOTE, AND, 0),

    MADE("printf", "v", AS_WRITTEN, ANYTHING, 40, PRINT), MADE("errorf", "v", AS_WRITTEN, ANYTHING, 40, PRINT),
    MADE("abort", "v", AS_WRITTEN, ANYTHING, 40, PRINT),
    MADE("vk::ReadClock", "lu", WHOLE, ANYTHING, 60, CLOCK),
};
/* clang-format on */

const WordTable hlsl_intrinsic_table = {rows, COUNT_OF(rows), sizeof rows[0]};
