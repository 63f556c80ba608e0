/* The table of operations, shared by the typed tree, the evaluator and the IR. An operation works on
 * whatever scalar type its operands have; the type says whether it is signed, unsigned or floating. */
#ifndef SHALE_CORE_OPS_H
#define SHALE_CORE_OPS_H

#include "base/common.h"

/* How the types of operands and result relate. */
typedef enum OpShape {
    SHAPE_SAME,    /* Component by component; every operand has the result's type. */
    SHAPE_MAP,     /* Component by component; the operands' scalar types are the operation's own matter. */
    SHAPE_COMPARE, /* Component by component; operands of one type, a boolean result. */
    SHAPE_OTHER,
} OpShape;

enum {
    OP_PURE = 1 << 0,       /* Its value depends on its operands alone, and it has no effect. */
    OP_COMMUTES = 1 << 1,   /* In its first two operands. */
    OP_READS = 1 << 2,      /* Reads memory or other state that may change. */
    OP_WRITES = 1 << 3,     /* Has an effect; never removed. */
    OP_NEIGHBOURS = 1 << 4, /* Depends on which other invocations run it. */
    OP_PLACE = 1 << 5,      /* Names memory; its type is that of the contents. */
    OP_REGION = 1 << 6,
    OP_ENDS = 1 << 7,      /* Ends a body. */
    OP_TREE_ONLY = 1 << 8, /* Lowering spells it out; never in the IR. */
    OP_LEAF = 1 << 9,      /* In no body. */
    OP_ON_PLACE = 1 << 10, /* Its first operand is a place. */
};

enum { ANY_COUNT = 255 };

/* `imm` is an instruction's immediate. Operands are as in the GLSL function of that name unless stated. */
/* clang-format off */
#define OPS(X) \
    /* id                 text                  operands   shape    properties */ \
    X(NONE,               "none",               0,         OTHER,   OP_TREE_ONLY) \
    X(CONSTANT,           "constant",           0,         OTHER,   OP_LEAF) \
    X(GLOBAL,             "global",             0,         OTHER,   OP_LEAF | OP_PLACE) \
    X(PARAM,              "param",              0,         OTHER,   OP_LEAF) /* Of a function or a loop. */ \
    X(PLACE_PARAM,        "place_param",        0,         OTHER,   OP_LEAF | OP_PLACE) \
    X(RESULT,             "result",             0,         OTHER,   OP_LEAF) /* Of a region. */ \
    /* Control flow: see ir/ir.h. */ \
    X(BLOCK,              "block",              0,         OTHER,   OP_REGION) \
    X(LOOP,               "loop",               ANY_COUNT, OTHER,   OP_REGION) \
    X(IF,                 "if",                 1,         OTHER,   OP_REGION) \
    X(SWITCH,             "switch",             1,         OTHER,   OP_REGION) \
    X(BR,                 "br",                 ANY_COUNT, OTHER,   OP_ENDS) \
    X(REPEAT,             "repeat",             ANY_COUNT, OTHER,   OP_ENDS) \
    X(RETURN,             "return",             ANY_COUNT, OTHER,   OP_ENDS) \
    X(UNREACHABLE,        "unreachable",        0,         OTHER,   OP_ENDS) \
    X(DISCARD,            "discard",            0,         OTHER,   OP_ENDS | OP_WRITES) \
    X(TERMINATE,          "terminate",          0,         OTHER,   OP_ENDS | OP_WRITES) \
    X(IGNORE_INTERSECTION,"ignore_intersection",0,         OTHER,   OP_ENDS | OP_WRITES) \
    X(TERMINATE_RAY,      "terminate_ray",      0,         OTHER,   OP_ENDS | OP_WRITES) \
    X(EMIT_MESH_TASKS,    "emit_mesh_tasks",    3,         OTHER,   OP_ENDS | OP_WRITES) \
    X(CALL,               "call",               ANY_COUNT, OTHER,   OP_READS | OP_WRITES | OP_NEIGHBOURS) \
    /* Memory. A local's contents are undefined each time its instruction is passed. */ \
    X(LOCAL,              "local",              0,         OTHER,   OP_PLACE) \
    X(ACCESS,             "access",             ANY_COUNT, OTHER,   OP_PURE | OP_PLACE | OP_ON_PLACE) /* root, indices */ \
    X(DEREF,              "deref",              1,         OTHER,   OP_PURE | OP_PLACE) \
    X(TEXEL,              "texel",              3,         OTHER,   OP_PURE | OP_PLACE | OP_ON_PLACE) /* image, at, sample */ \
    X(RESOURCE,           "resource",           2,         OTHER,   OP_PURE | OP_PLACE) /* handle, element */ \
    X(LOAD,               "load",               1,         OTHER,   OP_READS | OP_ON_PLACE) \
    X(STORE,              "store",              2,         OTHER,   OP_WRITES | OP_ON_PLACE) \
    X(ARRAY_LENGTH,       "array_length",       1,         OTHER,   OP_PURE | OP_ON_PLACE) /* u32, of a block's last member */ \
    /* Composites. A vector is constructed from scalars and vectors, anything else from its parts. */ \
    X(CONSTRUCT,          "construct",          ANY_COUNT, OTHER,   OP_PURE) \
    X(EXTRACT,            "extract",            1,         OTHER,   OP_PURE) /* Part imm. */ \
    X(INSERT,             "insert",             2,         OTHER,   OP_PURE) /* whole, part imm */ \
    X(EXTRACT_AT,         "extract_at",         2,         OTHER,   OP_PURE) /* vector, index */ \
    X(INSERT_AT,          "insert_at",          3,         OTHER,   OP_PURE) /* vector, scalar, index */ \
    X(SHUFFLE,            "shuffle",            2,         OTHER,   OP_PURE) /* See shuffle_lane. */ \
    X(SELECT,             "select",             3,         OTHER,   OP_PURE) /* bool or bool vector, if true, if false */ \
    X(SPLAT,              "splat",              1,         OTHER,   OP_PURE | OP_TREE_ONLY) \
    X(DIAGONAL,           "diagonal",           1,         OTHER,   OP_PURE | OP_TREE_ONLY) \
    X(RESIZE,             "resize",             1,         OTHER,   OP_PURE | OP_TREE_ONLY) /* Filled from the identity. */ \
    X(FLATTEN,            "flatten",            ANY_COUNT, OTHER,   OP_PURE | OP_TREE_ONLY) /* Leading components. */ \
    X(SAME,               "same",               2,         OTHER,   OP_PURE | OP_TREE_ONLY) /* == of whole values */ \
    X(DIFFERENT,          "different",          2,         OTHER,   OP_PURE | OP_TREE_ONLY) \
    X(HINT,               "hint",               ANY_COUNT, OTHER,   OP_TREE_ONLY) /* Its first operand, unless void. */ \
    /* Arithmetic. The first six also take matrices; the logical ones take booleans and integers. */ \
    X(CONVERT,            "convert",            1,         MAP,     OP_PURE) \
    X(NEG,                "neg",                1,         SAME,    OP_PURE) \
    X(ADD,                "add",                2,         SAME,    OP_PURE | OP_COMMUTES) \
    X(SUB,                "sub",                2,         SAME,    OP_PURE) \
    X(MUL,                "mul",                2,         SAME,    OP_PURE | OP_COMMUTES) \
    X(DIV,                "div",                2,         SAME,    OP_PURE) \
    X(MOD,                "mod",                2,         SAME,    OP_PURE) /* With the sign of the divisor. */ \
    X(SCALE,              "scale",              2,         OTHER,   OP_PURE) /* Float vector or matrix, scalar. */ \
    X(MATMUL,             "matmul",             2,         OTHER,   OP_PURE) /* Either may be a vector. */ \
    X(NOT,                "not",                1,         SAME,    OP_PURE) \
    X(AND,                "and",                2,         SAME,    OP_PURE | OP_COMMUTES) \
    X(OR,                 "or",                 2,         SAME,    OP_PURE | OP_COMMUTES) \
    X(XOR,                "xor",                2,         SAME,    OP_PURE | OP_COMMUTES) \
    X(SHL,                "shl",                2,         MAP,     OP_PURE) \
    X(SHR,                "shr",                2,         MAP,     OP_PURE) \
    X(EQ,                 "eq",                 2,         COMPARE, OP_PURE | OP_COMMUTES) \
    X(NE,                 "ne",                 2,         COMPARE, OP_PURE | OP_COMMUTES) /* True for NaN. */ \
    X(LT,                 "lt",                 2,         COMPARE, OP_PURE) \
    X(LE,                 "le",                 2,         COMPARE, OP_PURE) \
    X(GT,                 "gt",                 2,         COMPARE, OP_PURE) \
    X(GE,                 "ge",                 2,         COMPARE, OP_PURE) \
    X(IS_NAN,             "is_nan",             1,         COMPARE, OP_PURE) \
    X(IS_INF,             "is_inf",             1,         COMPARE, OP_PURE) \
    X(ANY,                "any",                1,         OTHER,   OP_PURE) \
    X(ALL,                "all",                1,         OTHER,   OP_PURE) \
    X(BITCAST,            "bitcast",            1,         OTHER,   OP_PURE) /* Equal sizes; references too. */ \
    /* Functions. */ \
    X(RADIANS,            "radians",            1,         SAME,    OP_PURE) \
    X(DEGREES,            "degrees",            1,         SAME,    OP_PURE) \
    X(SIN,                "sin",                1,         SAME,    OP_PURE) \
    X(COS,                "cos",                1,         SAME,    OP_PURE) \
    X(TAN,                "tan",                1,         SAME,    OP_PURE) \
    X(ASIN,               "asin",               1,         SAME,    OP_PURE) \
    X(ACOS,               "acos",               1,         SAME,    OP_PURE) \
    X(ATAN,               "atan",               1,         SAME,    OP_PURE) \
    X(ATAN2,              "atan2",              2,         SAME,    OP_PURE) \
    X(SINH,               "sinh",               1,         SAME,    OP_PURE) \
    X(COSH,               "cosh",               1,         SAME,    OP_PURE) \
    X(TANH,               "tanh",               1,         SAME,    OP_PURE) \
    X(ASINH,              "asinh",              1,         SAME,    OP_PURE) \
    X(ACOSH,              "acosh",              1,         SAME,    OP_PURE) \
    X(ATANH,              "atanh",              1,         SAME,    OP_PURE) \
    X(POW,                "pow",                2,         SAME,    OP_PURE) \
    X(EXP,                "exp",                1,         SAME,    OP_PURE) \
    X(LOG,                "log",                1,         SAME,    OP_PURE) \
    X(EXP2,               "exp2",               1,         SAME,    OP_PURE) \
    X(LOG2,               "log2",               1,         SAME,    OP_PURE) \
    X(SQRT,               "sqrt",               1,         SAME,    OP_PURE) \
    X(INVERSE_SQRT,       "inverse_sqrt",       1,         SAME,    OP_PURE) \
    X(ABS,                "abs",                1,         SAME,    OP_PURE) \
    X(SIGN,               "sign",               1,         SAME,    OP_PURE) \
    X(FLOOR,              "floor",              1,         SAME,    OP_PURE) \
    X(CEIL,               "ceil",               1,         SAME,    OP_PURE) \
    X(TRUNC,              "trunc",              1,         SAME,    OP_PURE) \
    X(ROUND,              "round",              1,         SAME,    OP_PURE) \
    X(ROUND_EVEN,         "round_even",         1,         SAME,    OP_PURE) \
    X(FRACT,              "fract",              1,         SAME,    OP_PURE) \
    X(MIN,                "min",                2,         SAME,    OP_PURE) \
    X(MAX,                "max",                2,         SAME,    OP_PURE) \
    X(CLAMP,              "clamp",              3,         SAME,    OP_PURE) \
    X(MIX,                "mix",                3,         SAME,    OP_PURE) \
    X(STEP,               "step",               2,         SAME,    OP_PURE) \
    X(SMOOTHSTEP,         "smoothstep",         3,         SAME,    OP_PURE) \
    X(FMA,                "fma",                3,         SAME,    OP_PURE | OP_COMMUTES) \
    X(LDEXP,              "ldexp",              2,         MAP,     OP_PURE) \
    X(MODF,               "modf",               1,         OTHER,   OP_PURE) /* (fraction, whole) */ \
    X(FREXP,              "frexp",              1,         OTHER,   OP_PURE) /* (significand, exponent) */ \
    X(ADD_CARRY,          "add_carry",          2,         OTHER,   OP_PURE) /* (sum, carry) */ \
    X(SUB_BORROW,         "sub_borrow",         2,         OTHER,   OP_PURE) /* (difference, borrow) */ \
    X(MUL_EXTENDED,       "mul_extended",       2,         OTHER,   OP_PURE) /* (low, high) */ \
    X(BIT_EXTRACT,        "bit_extract",        3,         OTHER,   OP_PURE) \
    X(BIT_INSERT,         "bit_insert",         4,         OTHER,   OP_PURE) \
    X(BIT_REVERSE,        "bit_reverse",        1,         SAME,    OP_PURE) \
    X(BIT_COUNT,          "bit_count",          1,         MAP,     OP_PURE) \
    X(FIND_LSB,           "find_lsb",           1,         MAP,     OP_PURE) \
    X(FIND_MSB,           "find_msb",           1,         MAP,     OP_PURE) \
    X(PACK_UNORM2,        "pack_unorm2",        1,         OTHER,   OP_PURE) \
    X(PACK_SNORM2,        "pack_snorm2",        1,         OTHER,   OP_PURE) \
    X(PACK_UNORM4,        "pack_unorm4",        1,         OTHER,   OP_PURE) \
    X(PACK_SNORM4,        "pack_snorm4",        1,         OTHER,   OP_PURE) \
    X(PACK_HALF2,         "pack_half2",         1,         OTHER,   OP_PURE) \
    X(UNPACK_UNORM2,      "unpack_unorm2",      1,         OTHER,   OP_PURE) \
    X(UNPACK_SNORM2,      "unpack_snorm2",      1,         OTHER,   OP_PURE) \
    X(UNPACK_UNORM4,      "unpack_unorm4",      1,         OTHER,   OP_PURE) \
    X(UNPACK_SNORM4,      "unpack_snorm4",      1,         OTHER,   OP_PURE) \
    X(UNPACK_HALF2,       "unpack_half2",       1,         OTHER,   OP_PURE) \
    X(LENGTH,             "length",             1,         OTHER,   OP_PURE) \
    X(DISTANCE,           "distance",           2,         OTHER,   OP_PURE | OP_COMMUTES) \
    X(DOT,                "dot",                2,         OTHER,   OP_PURE | OP_COMMUTES) /* Vectors only. */ \
    X(CROSS,              "cross",              2,         OTHER,   OP_PURE) \
    X(NORMALIZE,          "normalize",          1,         OTHER,   OP_PURE) \
    X(FACEFORWARD,        "faceforward",        3,         OTHER,   OP_PURE) \
    X(REFLECT,            "reflect",            2,         OTHER,   OP_PURE) \
    X(REFRACT,            "refract",            3,         OTHER,   OP_PURE) \
    X(OUTER_PRODUCT,      "outer_product",      2,         OTHER,   OP_PURE) \
    X(TRANSPOSE,          "transpose",          1,         OTHER,   OP_PURE) \
    X(DETERMINANT,        "determinant",        1,         OTHER,   OP_PURE) \
    X(INVERSE,            "inverse",            1,         OTHER,   OP_PURE) \
    /* a, b and perhaps an accumulator, added with saturation. Scalars are four packed bytes. */ \
    X(INTEGER_DOT,        "integer_dot",        ANY_COUNT, OTHER,   OP_PURE) \
    /* Fragments. */ \
    X(DDX,                "ddx",                1,         SAME,    OP_NEIGHBOURS) \
    X(DDY,                "ddy",                1,         SAME,    OP_NEIGHBOURS) \
    X(FWIDTH,             "fwidth",             1,         SAME,    OP_NEIGHBOURS) \
    X(DDX_FINE,           "ddx_fine",           1,         SAME,    OP_NEIGHBOURS) \
    X(DDY_FINE,           "ddy_fine",           1,         SAME,    OP_NEIGHBOURS) \
    X(FWIDTH_FINE,        "fwidth_fine",        1,         SAME,    OP_NEIGHBOURS) \
    X(DDX_COARSE,         "ddx_coarse",         1,         SAME,    OP_NEIGHBOURS) \
    X(DDY_COARSE,         "ddy_coarse",         1,         SAME,    OP_NEIGHBOURS) \
    X(FWIDTH_COARSE,      "fwidth_coarse",      1,         SAME,    OP_NEIGHBOURS) \
    X(AT_CENTROID,        "at_centroid",        1,         OTHER,   OP_NEIGHBOURS | OP_ON_PLACE) \
    X(AT_SAMPLE,          "at_sample",          2,         OTHER,   OP_NEIGHBOURS | OP_ON_PLACE) \
    X(AT_OFFSET,          "at_offset",          2,         OTHER,   OP_NEIGHBOURS | OP_ON_PLACE) \
    X(DEMOTE,             "demote",             0,         OTHER,   OP_WRITES) \
    X(IS_HELPER,          "is_helper",          0,         OTHER,   OP_READS) \
    X(BEGIN_INTERLOCK,    "begin_interlock",    0,         OTHER,   OP_READS | OP_WRITES | OP_NEIGHBOURS) \
    X(END_INTERLOCK,      "end_interlock",      0,         OTHER,   OP_READS | OP_WRITES | OP_NEIGHBOURS) \
    /* Images. SAMPLE to IMAGE_WRITE take an image, a coordinate and the ImageOperands that imm names. */ \
    X(COMBINE,            "combine",            2,         OTHER,   OP_PURE) /* texture, sampler */ \
    X(SAMPLE,             "sample",             ANY_COUNT, OTHER,   OP_NEIGHBOURS) /* Implicit level. */ \
    X(SAMPLE_LOD,         "sample_lod",         ANY_COUNT, OTHER,   OP_PURE) /* With lod or gradients. */ \
    X(GATHER,             "gather",             ANY_COUNT, OTHER,   OP_PURE) /* With component or dref. */ \
    X(FETCH,              "fetch",              ANY_COUNT, OTHER,   OP_PURE) \
    X(IMAGE_READ,         "image_read",         ANY_COUNT, OTHER,   OP_READS) \
    X(IMAGE_WRITE,        "image_write",        ANY_COUNT, OTHER,   OP_WRITES) \
    X(IMAGE_SIZE,         "image_size",         ANY_COUNT, OTHER,   OP_PURE) /* image, and lod if it has levels */ \
    X(IMAGE_LEVELS,       "image_levels",       1,         OTHER,   OP_PURE) \
    X(IMAGE_SAMPLES,      "image_samples",      1,         OTHER,   OP_PURE) \
    X(QUERY_LOD,          "query_lod",          2,         OTHER,   OP_NEIGHBOURS) \
    X(IS_RESIDENT,        "is_resident",        1,         OTHER,   OP_PURE) \
    /* Synchronization; imm is made by sync_immediate. */ \
    X(ATOMIC_LOAD,        "atomic_load",        1,         OTHER,   OP_READS | OP_WRITES | OP_ON_PLACE) \
    X(ATOMIC_STORE,       "atomic_store",       2,         OTHER,   OP_READS | OP_WRITES | OP_ON_PLACE) \
    X(ATOMIC_ADD,         "atomic_add",         2,         OTHER,   OP_READS | OP_WRITES | OP_ON_PLACE) \
    X(ATOMIC_MIN,         "atomic_min",         2,         OTHER,   OP_READS | OP_WRITES | OP_ON_PLACE) \
    X(ATOMIC_MAX,         "atomic_max",         2,         OTHER,   OP_READS | OP_WRITES | OP_ON_PLACE) \
    X(ATOMIC_AND,         "atomic_and",         2,         OTHER,   OP_READS | OP_WRITES | OP_ON_PLACE) \
    X(ATOMIC_OR,          "atomic_or",          2,         OTHER,   OP_READS | OP_WRITES | OP_ON_PLACE) \
    X(ATOMIC_XOR,         "atomic_xor",         2,         OTHER,   OP_READS | OP_WRITES | OP_ON_PLACE) \
    X(ATOMIC_EXCHANGE,    "atomic_exchange",    2,         OTHER,   OP_READS | OP_WRITES | OP_ON_PLACE) \
    X(ATOMIC_COMPARE_SWAP,"atomic_compare_swap",3,         OTHER,   OP_READS | OP_WRITES | OP_ON_PLACE) \
    X(CONTROL_BARRIER,    "control_barrier",    0,         OTHER,   OP_READS | OP_WRITES | OP_NEIGHBOURS) \
    X(MEMORY_BARRIER,     "memory_barrier",     0,         OTHER,   OP_READS | OP_WRITES) \
    X(CLOCK,              "clock",              0,         OTHER,   OP_READS | OP_WRITES) \
    X(COUNTER,            "counter",            ANY_COUNT, OTHER,   OP_READS | OP_WRITES | OP_ON_PLACE) /* imm: CounterOp */ \
    /* Subgroups. From SUBGROUP_ADD to SUBGROUP_XOR imm is a Scan, and a cluster size may follow. */ \
    X(ELECT,              "elect",              0,         OTHER,   OP_NEIGHBOURS | OP_READS) \
    X(VOTE_ALL,           "vote_all",           1,         OTHER,   OP_NEIGHBOURS | OP_READS) \
    X(VOTE_ANY,           "vote_any",           1,         OTHER,   OP_NEIGHBOURS | OP_READS) \
    X(VOTE_EQUAL,         "vote_equal",         1,         OTHER,   OP_NEIGHBOURS | OP_READS) \
    X(BROADCAST,          "broadcast",          2,         OTHER,   OP_NEIGHBOURS | OP_READS) \
    X(BROADCAST_FIRST,    "broadcast_first",    1,         OTHER,   OP_NEIGHBOURS | OP_READS) \
    X(BALLOT,             "ballot",             1,         OTHER,   OP_NEIGHBOURS | OP_READS) \
    X(INVERSE_BALLOT,     "inverse_ballot",     1,         OTHER,   OP_NEIGHBOURS | OP_READS) \
    X(BALLOT_BIT,         "ballot_bit",         2,         OTHER,   OP_NEIGHBOURS | OP_READS) \
    X(BALLOT_COUNT,       "ballot_count",       1,         OTHER,   OP_NEIGHBOURS | OP_READS) /* imm: Scan */ \
    X(BALLOT_LSB,         "ballot_lsb",         1,         OTHER,   OP_NEIGHBOURS | OP_READS) \
    X(BALLOT_MSB,         "ballot_msb",         1,         OTHER,   OP_NEIGHBOURS | OP_READS) \
    X(LANE_SHUFFLE,       "lane_shuffle",       2,         OTHER,   OP_NEIGHBOURS | OP_READS) \
    X(LANE_XOR,           "lane_xor",           2,         OTHER,   OP_NEIGHBOURS | OP_READS) \
    X(LANE_UP,            "lane_up",            2,         OTHER,   OP_NEIGHBOURS | OP_READS) \
    X(LANE_DOWN,          "lane_down",          2,         OTHER,   OP_NEIGHBOURS | OP_READS) \
    X(LANE_ROTATE,        "lane_rotate",        ANY_COUNT, OTHER,   OP_NEIGHBOURS | OP_READS) \
    X(QUAD_BROADCAST,     "quad_broadcast",     2,         OTHER,   OP_NEIGHBOURS | OP_READS) \
    X(QUAD_SWAP,          "quad_swap",          1,         OTHER,   OP_NEIGHBOURS | OP_READS) /* imm: x, y, both */ \
    X(SUBGROUP_ADD,       "subgroup_add",       ANY_COUNT, OTHER,   OP_NEIGHBOURS | OP_READS) \
    X(SUBGROUP_MUL,       "subgroup_mul",       ANY_COUNT, OTHER,   OP_NEIGHBOURS | OP_READS) \
    X(SUBGROUP_MIN,       "subgroup_min",       ANY_COUNT, OTHER,   OP_NEIGHBOURS | OP_READS) \
    X(SUBGROUP_MAX,       "subgroup_max",       ANY_COUNT, OTHER,   OP_NEIGHBOURS | OP_READS) \
    X(SUBGROUP_AND,       "subgroup_and",       ANY_COUNT, OTHER,   OP_NEIGHBOURS | OP_READS) \
    X(SUBGROUP_OR,        "subgroup_or",        ANY_COUNT, OTHER,   OP_NEIGHBOURS | OP_READS) \
    X(SUBGROUP_XOR,       "subgroup_xor",       ANY_COUNT, OTHER,   OP_NEIGHBOURS | OP_READS) \
    X(QUAD_ALL,           "quad_all",           1,         OTHER,   OP_NEIGHBOURS | OP_READS) \
    X(QUAD_ANY,           "quad_any",           1,         OTHER,   OP_NEIGHBOURS | OP_READS) \
    /* Geometry and meshes. The first two may take a constant stream. */ \
    X(EMIT_VERTEX,        "emit_vertex",        ANY_COUNT, OTHER,   OP_READS | OP_WRITES) \
    X(END_PRIMITIVE,      "end_primitive",      ANY_COUNT, OTHER,   OP_READS | OP_WRITES) \
    X(SET_MESH_OUTPUTS,   "set_mesh_outputs",   2,         OTHER,   OP_READS | OP_WRITES | OP_NEIGHBOURS) \
    /* Rays. The last operand of the first two is the payload's global. */ \
    X(TRACE_RAY,          "trace_ray",          11,        OTHER,   OP_READS | OP_WRITES) \
    X(EXECUTE_CALLABLE,   "execute_callable",   2,         OTHER,   OP_READS | OP_WRITES) \
    X(REPORT_INTERSECTION,"report_intersection",2,         OTHER,   OP_READS | OP_WRITES) \
    X(TO_ACCELERATION_STRUCTURE, "to_acceleration_structure", 1, OTHER, OP_PURE) \
    X(QUERY_INITIALIZE,   "query_initialize",   8,         OTHER,   OP_READS | OP_WRITES | OP_ON_PLACE) \
    X(QUERY_PROCEED,      "query_proceed",      1,         OTHER,   OP_READS | OP_WRITES | OP_ON_PLACE) \
    X(QUERY_TERMINATE,    "query_terminate",    1,         OTHER,   OP_READS | OP_WRITES | OP_ON_PLACE) \
    X(QUERY_GENERATE,     "query_generate",     2,         OTHER,   OP_READS | OP_WRITES | OP_ON_PLACE) \
    X(QUERY_CONFIRM,      "query_confirm",      1,         OTHER,   OP_READS | OP_WRITES | OP_ON_PLACE) \
    X(QUERY_GET,          "query_get",          ANY_COUNT, OTHER,   OP_READS | OP_ON_PLACE) /* imm: RayProperty */ \
    X(PRINTF,             "printf",             ANY_COUNT, OTHER,   OP_WRITES)

#define OP_ID(id, ...) OP_##id,
typedef enum Op { OPS(OP_ID) OP_COUNT } Op;
/* clang-format on */

typedef struct OpInfo {

    uint8_t operand_count;
    uint8_t shape; /* OpShape */
    uint16_t properties;
} OpInfo;

extern const OpInfo op_info[OP_COUNT];

const char *op_text(Op op);
/* The first from `first` to `last` that has this text, or OP_NONE. */
Op op_named(const char *text, Op first, Op last);

/* Whether it has any of these properties. */
SHARED_INLINE bool op_is(Op op, uint32_t properties)
{
    return op_info[op].properties & properties;
}

/* A `resource` is the global of its family whose DECO_HANDLE has its handle. Both hold the family and a
 * detail: the instruction its storage, and the decoration the handle. */
#define resource_immediate(family, detail) ((uint32_t)(family) << 16 | (detail))
#define resource_family(immediate) ((immediate) >> 16)
#define resource_detail(immediate) ((immediate)&0xffff)

enum { IDENTITY_LANES = 0x3210 };

/* Component i of a shuffle is this lane: 0 to 3 are the first vector's, 4 to 7 the second's. */
SHARED_INLINE uint32_t shuffle_lane(uint32_t immediate, uint32_t i)
{
    return immediate >> (4 * i) & 7;
}

/* The operands that may follow an image and its coordinate, in this order; imm has a bit for each. */
typedef enum ImageOperand {
    IMAGE_OPERAND_VALUE, /* The texel to write. */
    IMAGE_OPERAND_DREF,
    IMAGE_OPERAND_COMPONENT,
    IMAGE_OPERAND_BIAS,
    IMAGE_OPERAND_LOD,
    IMAGE_OPERAND_DDX,
    IMAGE_OPERAND_DDY,
    IMAGE_OPERAND_OFFSET,
    IMAGE_OPERAND_OFFSETS,
    IMAGE_OPERAND_SAMPLE,
    IMAGE_OPERAND_MIN_LOD,
    IMAGE_OPERAND_COUNT
} ImageOperand;

enum {
    IMAGE_PROJECTED = 1 << IMAGE_OPERAND_COUNT, /* The coordinate's last component divides the others. */
    IMAGE_SPARSE = IMAGE_PROJECTED << 1,        /* The result is (residency, texel). */
};

typedef enum Scope {
    SCOPE_DEVICE,
    SCOPE_WORKGROUP,
    SCOPE_SUBGROUP,
    SCOPE_INVOCATION,
    SCOPE_QUEUE_FAMILY,
    SCOPE_SHADER_CALL,
    SCOPE_COUNT
} Scope;

/* Which memory is ordered, and how. From SYNC_OUTPUTS on they need MODE_VULKAN_MEMORY_MODEL. */
enum {
    SYNC_BUFFERS = 1 << 6,
    SYNC_SHARED = 1 << 7,
    SYNC_IMAGES = 1 << 8,
    SYNC_ACQUIRE = 1 << 9,
    SYNC_RELEASE = 1 << 10,
    SYNC_OUTPUTS = 1 << 11,
    SYNC_MAKE_AVAILABLE = 1 << 12,
    SYNC_MAKE_VISIBLE = 1 << 13,
    SYNC_VOLATILE = 1 << 14,

    SYNC_STORAGES = SYNC_BUFFERS | SYNC_SHARED | SYNC_IMAGES | SYNC_OUTPUTS,
    SYNC_ORDERED = SYNC_ACQUIRE | SYNC_RELEASE,
};

/* `waits` is who meets at a control barrier; `sees` is who the ordering is for, or whose clock is read. */
#define sync_immediate(waits, sees, order) ((waits) << 3 | (sees) | (order))
#define sync_waits(immediate) ((Scope)((immediate) >> 3 & 7))
#define sync_sees(immediate) ((Scope)((immediate)&7))

/* On an atomic counter. Each gives the value from before, but for COUNTER_DECREMENT. From COUNTER_ADD on a
 * uint follows the place; COUNTER_COMPARE_SWAP has two, the comparand first. */
typedef enum CounterOp {
    COUNTER_READ,
    COUNTER_INCREMENT,
    COUNTER_DECREMENT,
    COUNTER_ADD,
    COUNTER_SUBTRACT,
    COUNTER_MIN,
    COUNTER_MAX,
    COUNTER_AND,
    COUNTER_OR,
    COUNTER_XOR,
    COUNTER_EXCHANGE,
    COUNTER_COMPARE_SWAP,
    COUNTER_OP_COUNT
} CounterOp;

typedef enum Scan { SCAN_REDUCE, SCAN_INCLUSIVE, SCAN_EXCLUSIVE, SCAN_CLUSTERED } Scan;

/* From RAY_TYPE on, a constant operand says whether the committed intersection is meant. */
typedef enum RayProperty {
    RAY_T_MIN,
    RAY_FLAGS,
    RAY_WORLD_ORIGIN,
    RAY_WORLD_DIRECTION,
    RAY_AABB_IS_OPAQUE,
    RAY_TYPE,
    RAY_T,
    RAY_CUSTOM_INDEX,
    RAY_INSTANCE_ID,
    RAY_RECORD_OFFSET,
    RAY_GEOMETRY_INDEX,
    RAY_PRIMITIVE_INDEX,
    RAY_BARYCENTRICS,
    RAY_FRONT_FACE,
    RAY_OBJECT_ORIGIN,
    RAY_OBJECT_DIRECTION,
    RAY_OBJECT_TO_WORLD,
    RAY_WORLD_TO_OBJECT,
    RAY_VERTEX_POSITIONS,
    RAY_PROPERTY_COUNT
} RayProperty;

#endif
