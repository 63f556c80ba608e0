/* The operations whose types follow a simple pattern, a row for each run of them in the table of operations.
 */
#include "ir/printer.h"
#include "ir/validator.h"

enum {
    BOOLS = SCALARS_BOOL,
    INTEGERS = SCALARS_INTEGER,
    FLOATS = SCALARS_FLOAT,
    NUMBERS = INTEGERS | FLOATS,
    SIGNED = SCALARS_SIGNED | FLOATS,
    BITS = BOOLS | INTEGERS,
    ANYTHING = BOOLS | NUMBERS,
    WORDS = 1 << SCALAR_I32 | 1 << SCALAR_U32,

    SCALAR = 1 << TYPE_SCALAR,
    VECTOR = 1 << TYPE_VECTOR,
    MATRIX = 1 << TYPE_MATRIX,
    FLAT = SCALAR | VECTOR,
    SHAPED = FLAT | MATRIX,
};

/* No scalars: T's. No rows: T's shape. */
typedef struct TypeSet {
    const char *description; /* NULL if it is one type. */
    uint16_t scalars;
    uint8_t rows, columns;
    uint8_t kind; /* If it is not numeric. */
} TypeSet;

/* clang-format off */
static const TypeSet type_sets[] = {
    [PATTERN_VOID]        = {"void", .kind = TYPE_VOID},
    [PATTERN_T]           = {NULL},
    [PATTERN_T_COMPONENT] = {NULL, 0, 1, 1},
    [PATTERN_T_BOOLEANS]  = {NULL, BOOLS},
    [PATTERN_T_INTEGERS]  = {"an integer for each component", INTEGERS},
    [PATTERN_BOOL]        = {NULL, BOOLS, 1, 1},
    [PATTERN_INTEGER]     = {"an integer scalar", INTEGERS, 1, 1},
    [PATTERN_WORD]        = {"i32 or u32", WORDS, 1, 1},
    [PATTERN_U32]         = {NULL, 1 << SCALAR_U32, 1, 1},
    [PATTERN_U32X4]       = {NULL, 1 << SCALAR_U32, 4, 1},
    [PATTERN_FLOAT]       = {"a float scalar", FLOATS, 1, 1},
    [PATTERN_FLOAT_PAIR]  = {"a vector of two floats", FLOATS, 2, 1},
    [PATTERN_F32]         = {NULL, 1 << SCALAR_F32, 1, 1},
    [PATTERN_F32X2]       = {NULL, 1 << SCALAR_F32, 2, 1},
    [PATTERN_F32X3]       = {NULL, 1 << SCALAR_F32, 3, 1},
    [PATTERN_F32X4]       = {NULL, 1 << SCALAR_F32, 4, 1},
    [PATTERN_F32X4X3]     = {NULL, 1 << SCALAR_F32, 3, 4},
    [PATTERN_ARRAY]       = {"an array", .kind = TYPE_ARRAY},
    [PATTERN_IMAGE]       = {"an image", .kind = TYPE_IMAGE},
    [PATTERN_SAMPLER]     = {"a sampler", .kind = TYPE_SAMPLER},
    [PATTERN_STRUCTURE]   = {"acceleration_structure", .kind = TYPE_ACCELERATION_STRUCTURE},
    [PATTERN_QUERY]       = {"ray_query", .kind = TYPE_RAY_QUERY},
};
/* clang-format on */

typedef struct Signature {
    uint16_t first, last; /* Op */
    uint16_t scalars;     /* What T, the first operand's type, may be; 0 if there is no T. */
    uint8_t kinds;
    uint8_t result; /* Pattern, as are the operands. */
    uint8_t operands[11];
    uint8_t second;      /* If set, the result is a pair of T and this. */
    uint8_t least, most; /* Operands, where the table of operations leaves that open. */
} Signature;

#define P(name) PATTERN_##name
#define T PATTERN_T
#define ONLY(op) op, op

/* clang-format off */
static const Signature signatures[] = {
    {OP_NEG, OP_DIV,                   NUMBERS,  SHAPED, T, {T, T}},
    {ONLY(OP_MOD),                     NUMBERS,  FLAT,   T, {T, T}},
    {ONLY(OP_SCALE),                   FLOATS,   VECTOR | MATRIX, T, {T, P(T_COMPONENT)}},
    {OP_NOT, OP_XOR,                   BITS,     FLAT,   T, {T, T}},
    {OP_SHL, OP_SHR,                   INTEGERS, FLAT,   T, {T, P(T_INTEGERS)}},
    {OP_EQ, OP_NE,                     ANYTHING, FLAT,   P(T_BOOLEANS), {T, T}},
    {OP_LT, OP_GE,                     NUMBERS,  FLAT,   P(T_BOOLEANS), {T, T}},
    {OP_IS_NAN, OP_IS_INF,             FLOATS,   FLAT,   P(T_BOOLEANS), {T}},
    {OP_ANY, OP_ALL,                   BOOLS,    VECTOR, P(BOOL), {T}},
    {ONLY(OP_EXTRACT_AT),              ANYTHING, VECTOR, P(T_COMPONENT), {T, P(INTEGER)}},
    {ONLY(OP_INSERT_AT),               ANYTHING, VECTOR, T, {T, P(T_COMPONENT), P(INTEGER)}},
    {OP_RADIANS, OP_INVERSE_SQRT,      FLOATS,   FLAT,   T, {T, T}},
    {OP_ABS, OP_SIGN,                  SIGNED,   FLAT,   T, {T}},
    {OP_FLOOR, OP_FRACT,               FLOATS,   FLAT,   T, {T}},
    {OP_MIN, OP_CLAMP,                 NUMBERS,  FLAT,   T, {T, T, T}},
    {OP_MIX, OP_FMA,                   FLOATS,   FLAT,   T, {T, T, T}},
    {ONLY(OP_LDEXP),                   FLOATS,   FLAT,   T, {T, P(T_INTEGERS)}},
    {ONLY(OP_MODF),                    FLOATS,   FLAT,   T, {T}, T},
    {ONLY(OP_FREXP),                   FLOATS,   FLAT,   T, {T}, P(T_INTEGERS)},
    {OP_ADD_CARRY, OP_SUB_BORROW,      SCALARS_UNSIGNED, FLAT, T, {T, T}, T},
    {ONLY(OP_MUL_EXTENDED),            INTEGERS, FLAT,   T, {T, T}, T},
    {ONLY(OP_BIT_EXTRACT),             INTEGERS, FLAT,   T, {T, P(INTEGER), P(INTEGER)}},
    {ONLY(OP_BIT_INSERT),              INTEGERS, FLAT,   T, {T, T, P(INTEGER), P(INTEGER)}},
    {ONLY(OP_BIT_REVERSE),             INTEGERS, FLAT,   T, {T}},
    {OP_BIT_COUNT, OP_FIND_MSB,        INTEGERS, FLAT,   P(T_INTEGERS), {T}},
    {OP_PACK_UNORM2, OP_PACK_SNORM2,     0, 0, P(U32), {P(F32X2)}},
    {OP_PACK_UNORM4, OP_PACK_SNORM4,     0, 0, P(U32), {P(F32X4)}},
    {ONLY(OP_PACK_HALF2),                0, 0, P(U32), {P(F32X2)}},
    {OP_UNPACK_UNORM2, OP_UNPACK_SNORM2, 0, 0, P(F32X2), {P(U32)}},
    {OP_UNPACK_UNORM4, OP_UNPACK_SNORM4, 0, 0, P(F32X4), {P(U32)}},
    {ONLY(OP_UNPACK_HALF2),              0, 0, P(F32X2), {P(U32)}},
    {OP_LENGTH, OP_DISTANCE,           FLOATS,   FLAT,   P(T_COMPONENT), {T, T}},
    {ONLY(OP_DOT),                     FLOATS,   VECTOR, P(T_COMPONENT), {T, T}},
    {OP_CROSS, OP_REFLECT,             FLOATS,   FLAT,   T, {T, T, T}},
    {ONLY(OP_REFRACT),                 FLOATS,   FLAT,   T, {T, T, P(FLOAT)}},
    {ONLY(OP_DETERMINANT),             FLOATS,   MATRIX, P(T_COMPONENT), {T}},
    {ONLY(OP_INVERSE),                 FLOATS,   MATRIX, T, {T}},
    {ONLY(OP_INTEGER_DOT),             INTEGERS, FLAT,   P(INTEGER), {T, P(T_INTEGERS), P(INTEGER)}, .least = 2, .most = 3},

    {OP_DDX, OP_AT_CENTROID,           FLOATS,   FLAT,   T, {T}},
    {ONLY(OP_AT_SAMPLE),               FLOATS,   FLAT,   T, {T, P(WORD)}},
    {ONLY(OP_AT_OFFSET),               FLOATS,   FLAT,   T, {T, P(FLOAT_PAIR)}},
    {ONLY(OP_DEMOTE),                    0, 0, P(VOID)},
    {ONLY(OP_IS_HELPER),                 0, 0, P(BOOL)},
    {OP_BEGIN_INTERLOCK, OP_END_INTERLOCK, 0, 0, P(VOID)},
    {OP_UNREACHABLE, OP_EMIT_MESH_TASKS, 0, 0, P(VOID), {P(WORD), P(WORD), P(WORD)}},

    {ONLY(OP_COMBINE),                   0, 0, P(IMAGE), {P(IMAGE), P(SAMPLER)}},
    {OP_IMAGE_LEVELS, OP_IMAGE_SAMPLES,  0, 0, P(WORD), {P(IMAGE)}},
    {ONLY(OP_QUERY_LOD),                 0, 0, P(FLOAT_PAIR), {P(IMAGE), P(ANY)}},
    {ONLY(OP_IS_RESIDENT),               0, 0, P(BOOL), {P(WORD)}},

    {ONLY(OP_ATOMIC_STORE),            NUMBERS,  SCALAR, P(VOID), {T, T}},
    {OP_ATOMIC_AND, OP_ATOMIC_XOR,     INTEGERS, SCALAR, T, {T, T}},
    {ONLY(OP_ATOMIC_COMPARE_SWAP),     INTEGERS, SCALAR, T, {T, T, T}},
    {OP_ATOMIC_LOAD, OP_ATOMIC_EXCHANGE, NUMBERS, SCALAR, T, {T, T}},
    {OP_CONTROL_BARRIER, OP_MEMORY_BARRIER, 0, 0, P(VOID)},

    {ONLY(OP_ELECT),                     0, 0, P(BOOL)},
    {OP_VOTE_ALL, OP_VOTE_ANY,           0, 0, P(BOOL), {P(BOOL)}},
    {OP_QUAD_ALL, OP_QUAD_ANY,           0, 0, P(BOOL), {P(BOOL)}},
    {ONLY(OP_VOTE_EQUAL),              ANYTHING, FLAT,   P(BOOL), {T}},
    {OP_BROADCAST, OP_BROADCAST_FIRST, ANYTHING, FLAT,   T, {T, P(INTEGER)}},
    {ONLY(OP_BALLOT),                    0, 0, P(U32X4), {P(BOOL)}},
    {OP_INVERSE_BALLOT, OP_BALLOT_BIT,   0, 0, P(BOOL), {P(U32X4), P(INTEGER)}},
    {OP_BALLOT_COUNT, OP_BALLOT_MSB,     0, 0, P(U32), {P(U32X4)}},
    {OP_LANE_SHUFFLE, OP_QUAD_SWAP,    ANYTHING, FLAT,   T, {T, P(INTEGER), P(INTEGER)}, .least = 2, .most = 3},
    {OP_SUBGROUP_ADD, OP_SUBGROUP_MAX, NUMBERS,  FLAT,   T, {T, P(INTEGER)}, .least = 1, .most = 2},
    {OP_SUBGROUP_AND, OP_SUBGROUP_XOR, BITS,     FLAT,   T, {T, P(INTEGER)}, .least = 1, .most = 2},

    {OP_EMIT_VERTEX, OP_END_PRIMITIVE,   0, 0, P(VOID), {P(WORD)}, .most = 1},
    {ONLY(OP_SET_MESH_OUTPUTS),          0, 0, P(VOID), {P(WORD), P(WORD)}},
    {ONLY(OP_TRACE_RAY),                 0, 0, P(VOID), {P(STRUCTURE), P(WORD), P(WORD), P(WORD), P(WORD), P(WORD),
                                                         P(F32X3), P(F32), P(F32X3), P(F32), P(ANY)}},
    {ONLY(OP_EXECUTE_CALLABLE),          0, 0, P(VOID), {P(WORD), P(ANY)}},
    {ONLY(OP_REPORT_INTERSECTION),       0, 0, P(BOOL), {P(F32), P(WORD)}},
    {ONLY(OP_TO_ACCELERATION_STRUCTURE), 0, 0, P(STRUCTURE), {P(ANY)}},
    {ONLY(OP_QUERY_INITIALIZE),          0, 0, P(VOID), {P(QUERY), P(STRUCTURE), P(WORD), P(WORD),
                                                         P(F32X3), P(F32), P(F32X3), P(F32)}},
    {ONLY(OP_QUERY_PROCEED),             0, 0, P(BOOL), {P(QUERY)}},
    {OP_QUERY_TERMINATE, OP_QUERY_CONFIRM, 0, 0, P(VOID), {P(QUERY), P(F32)}},
    {ONLY(OP_QUERY_GET),                 0, 0, P(ANY), {P(QUERY), P(ANY)}, .least = 1, .most = 2},
};
/* clang-format on */

/* The member of a numeric set that has these components, or else its first. */
static const Type *nearest_member(const TypeSet *set, const Type *generic, Scalar scalar)
{
    if (!set->scalars)
        scalar = generic->scalar;
    else if (!scalar_in(scalar, set->scalars))
        for (scalar = SCALAR_BOOL; !scalar_in(scalar, set->scalars);)
            scalar++;
    return set->rows ? type_matrix(scalar, set->columns, set->rows) : type_with_scalar(generic, scalar);
}

void validator_require_pattern(const Site *site, int position, Pattern pattern, const Type *generic)
{
    if (pattern == PATTERN_ANY)
        return;
    const TypeSet *set = &type_sets[pattern];
    const Type *type = site_type(site, position);
    if (set->kind)
        validator_require(site, position, type->kind == set->kind, set->description);
    else if (set->description)
        validator_require(site, position, type == nearest_member(set, generic, type->scalar),
                          set->description);
    else
        validator_require_type(site, position, nearest_member(set, generic, type->scalar));
}

static void check_result(const Site *site, const Signature *signature, const Type *generic)
{
    if (!signature->second) {
        validator_require_pattern(site, THE_RESULT, signature->result, generic);
        return;
    }
    const Type *type = site->inst->type;
    Scalar scalar =
        type->kind == TYPE_STRUCT && type->record->is_pair ? type_part(type, 1)->scalar : SCALAR_I32;
    const Type *second = nearest_member(&type_sets[signature->second], generic, scalar);
    validator_require_type(site, THE_RESULT, type_pair(site->module->pool, generic, second));
}

static void check(const Site *site, const Signature *signature)
{
    const Inst *inst = site->inst;
    if (op_info[inst->op].operand_count == ANY_COUNT)
        validator_require_count(site, signature->least, signature->most);
    const Type *generic = inst->arg_count ? inst->args[0]->type : inst->type;
    if (signature->scalars &&
        !(type_is_of(generic, signature->scalars) && signature->kinds >> generic->kind & 1))
        validator_fail(site, "it does not work on %s", ir_type_text(site->module, generic));
    for (uint32_t i = 0; i < inst->arg_count; i++)
        validator_require_pattern(site, (int)i, signature->operands[i], generic);
    check_result(site, signature, generic);
}

/* Where rows overlap, the first counts. */
bool validator_check_signature(const Site *site)
{
    for (const Signature *signature = signatures; signature < signatures + COUNT_OF(signatures);
         signature++) {
        if (site->inst->op >= signature->first && site->inst->op <= signature->last) {
            check(site, signature);
            return true;
        }
    }
    return false;
}
