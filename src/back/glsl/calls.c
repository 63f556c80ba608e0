/* Names the built-in function for an operation, and the feature that it is part of. */
#include "back/glsl/writer.h"

typedef struct Spelled {
    const char *name;
    OutputFeature feature;
} Spelled;

typedef struct CallRow {
    uint16_t name; /* An offset into call_names. */
    uint8_t feature;
} CallRow;

/* clang-format off */
#define CALLS(X) \
    X(MUL, "matrixCompMult", ALWAYS) X(MOD, "mod", ALWAYS) X(NOT, "not", ALWAYS) X(AND, "and", VULKAN) X(OR, "or", VULKAN) \
    X(EQ, "equal", ALWAYS) X(NE, "notEqual", ALWAYS) X(LT, "lessThan", ALWAYS) X(LE, "lessThanEqual", ALWAYS) \
    X(GT, "greaterThan", ALWAYS) X(GE, "greaterThanEqual", ALWAYS) X(ANY, "any", ALWAYS) X(ALL, "all", ALWAYS) \
    X(IS_NAN, "isnan", MATH_130) X(IS_INF, "isinf", MATH_130) X(RADIANS, "radians", ALWAYS) X(DEGREES, "degrees", ALWAYS) \
    X(SIN, "sin", ALWAYS) X(COS, "cos", ALWAYS) X(TAN, "tan", ALWAYS) X(ASIN, "asin", ALWAYS) X(ACOS, "acos", ALWAYS) \
    X(ATAN, "atan", ALWAYS) X(ATAN2, "atan", ALWAYS) X(SINH, "sinh", MATH_130) X(COSH, "cosh", MATH_130) \
    X(TANH, "tanh", MATH_130) X(ASINH, "asinh", MATH_130) X(ACOSH, "acosh", MATH_130) X(ATANH, "atanh", MATH_130) \
    X(POW, "pow", ALWAYS) X(EXP, "exp", ALWAYS) X(LOG, "log", ALWAYS) X(EXP2, "exp2", ALWAYS) X(LOG2, "log2", ALWAYS) \
    X(SQRT, "sqrt", ALWAYS) X(INVERSE_SQRT, "inversesqrt", ALWAYS) X(ABS, "abs", ALWAYS) X(SIGN, "sign", ALWAYS) \
    X(FLOOR, "floor", ALWAYS) X(CEIL, "ceil", ALWAYS) X(FRACT, "fract", ALWAYS) X(TRUNC, "trunc", MATH_130) \
    X(ROUND, "round", MATH_130) X(ROUND_EVEN, "roundEven", MATH_130) X(MODF, "modf", MATH_130) X(MIN, "min", ALWAYS) \
    X(MAX, "max", ALWAYS) X(CLAMP, "clamp", ALWAYS) X(MIX, "mix", ALWAYS) X(STEP, "step", ALWAYS) \
    X(SMOOTHSTEP, "smoothstep", ALWAYS) X(FMA, "fma", FMA) X(LDEXP, "ldexp", BIT_FUNCTIONS) X(FREXP, "frexp", BIT_FUNCTIONS) \
    X(ADD_CARRY, "uaddCarry", BIT_FUNCTIONS) X(SUB_BORROW, "usubBorrow", BIT_FUNCTIONS) \
    X(MUL_EXTENDED, "umulExtended", BIT_FUNCTIONS) X(BIT_EXTRACT, "bitfieldExtract", BIT_FUNCTIONS) \
    X(BIT_INSERT, "bitfieldInsert", BIT_FUNCTIONS) X(BIT_REVERSE, "bitfieldReverse", BIT_FUNCTIONS) \
    X(BIT_COUNT, "bitCount", BIT_FUNCTIONS) X(FIND_LSB, "findLSB", BIT_FUNCTIONS) X(FIND_MSB, "findMSB", BIT_FUNCTIONS) \
    X(PACK_UNORM2, "packUnorm2x16", PACK_UNORM2) X(UNPACK_UNORM2, "unpackUnorm2x16", PACK_UNORM2) \
    X(PACK_SNORM2, "packSnorm2x16", PACK_SIGNED2) X(UNPACK_SNORM2, "unpackSnorm2x16", PACK_SIGNED2) \
    X(PACK_UNORM4, "packUnorm4x8", PACK_BYTES) X(UNPACK_UNORM4, "unpackUnorm4x8", PACK_BYTES) \
    X(PACK_SNORM4, "packSnorm4x8", PACK_BYTES) X(UNPACK_SNORM4, "unpackSnorm4x8", PACK_BYTES) \
    X(PACK_HALF2, "packHalf2x16", PACK_SIGNED2) X(UNPACK_HALF2, "unpackHalf2x16", PACK_SIGNED2) X(LENGTH, "length", ALWAYS) \
    X(DISTANCE, "distance", ALWAYS) X(DOT, "dot", ALWAYS) X(CROSS, "cross", ALWAYS) X(NORMALIZE, "normalize", ALWAYS) \
    X(FACEFORWARD, "faceforward", ALWAYS) X(REFLECT, "reflect", ALWAYS) X(REFRACT, "refract", ALWAYS) \
    X(OUTER_PRODUCT, "outerProduct", MATH_120) X(TRANSPOSE, "transpose", MATH_120) X(DETERMINANT, "determinant", DETERMINANT) \
    X(INVERSE, "inverse", INVERSE) X(INTEGER_DOT, "dotEXT", VULKAN) X(DDX, "dFdx", DERIVATIVES) X(DDY, "dFdy", DERIVATIVES) \
    X(FWIDTH, "fwidth", DERIVATIVES) X(DDX_FINE, "dFdxFine", FINE_DERIVATIVES) X(DDX_COARSE, "dFdxCoarse", FINE_DERIVATIVES) \
    X(DDY_FINE, "dFdyFine", FINE_DERIVATIVES) X(DDY_COARSE, "dFdyCoarse", FINE_DERIVATIVES) \
    X(FWIDTH_FINE, "fwidthFine", FINE_DERIVATIVES) X(FWIDTH_COARSE, "fwidthCoarse", FINE_DERIVATIVES) \
    X(AT_CENTROID, "interpolateAtCentroid", PER_SAMPLE) X(AT_SAMPLE, "interpolateAtSample", PER_SAMPLE) \
    X(AT_OFFSET, "interpolateAtOffset", PER_SAMPLE) X(IS_HELPER, "helperInvocationEXT", DEMOTE) \
    X(COMBINE, "sampler", SEPARATE_SAMPLERS) X(IS_RESIDENT, "sparseTexelsResidentARB", SPARSE) \
    /* After "atomic" or "imageAtomic". */ \
    X(ATOMIC_LOAD, "Load", OTHER_ATOMICS) X(ATOMIC_STORE, "Store", OTHER_ATOMICS) X(ATOMIC_ADD, "Add", ALWAYS) \
    X(ATOMIC_MIN, "Min", ALWAYS) X(ATOMIC_MAX, "Max", ALWAYS) X(ATOMIC_AND, "And", ALWAYS) X(ATOMIC_OR, "Or", ALWAYS) \
    X(ATOMIC_XOR, "Xor", ALWAYS) X(ATOMIC_EXCHANGE, "Exchange", ALWAYS) X(ATOMIC_COMPARE_SWAP, "CompSwap", ALWAYS) \
    /* After "subgroup". */ \
    X(ELECT, "Elect", SUBGROUPS) X(VOTE_ALL, "All", VOTES) X(VOTE_ANY, "Any", VOTES) X(VOTE_EQUAL, "AllEqual", VOTES) \
    X(BROADCAST, "Broadcast", BALLOTS) X(BROADCAST_FIRST, "BroadcastFirst", BALLOTS) X(BALLOT, "Ballot", BALLOTS) \
    X(INVERSE_BALLOT, "InverseBallot", BALLOTS) X(BALLOT_BIT, "BallotBitExtract", BALLOTS) X(BALLOT_COUNT, "BitCount", BALLOTS) \
    X(BALLOT_LSB, "BallotFindLSB", BALLOTS) X(BALLOT_MSB, "BallotFindMSB", BALLOTS) X(LANE_SHUFFLE, "Shuffle", SHUFFLES) \
    X(LANE_XOR, "ShuffleXor", SHUFFLES) X(LANE_UP, "ShuffleUp", SHIFTS) X(LANE_DOWN, "ShuffleDown", SHIFTS) \
    X(LANE_ROTATE, "Rotate", ROTATIONS) X(QUAD_BROADCAST, "QuadBroadcast", QUADS) X(QUAD_SWAP, "QuadSwap", QUADS) \
    X(SUBGROUP_ADD, "Add", SCANS) X(SUBGROUP_MUL, "Mul", SCANS) X(SUBGROUP_MIN, "Min", SCANS) X(SUBGROUP_MAX, "Max", SCANS) \
    X(SUBGROUP_AND, "And", SCANS) X(SUBGROUP_OR, "Or", SCANS) X(SUBGROUP_XOR, "Xor", SCANS) X(QUAD_ALL, "QuadAll", VULKAN) \
    X(QUAD_ANY, "QuadAny", VULKAN)

/* As members of a struct the names lie end to end, and the compiler knows where each starts. */
#define NAME_MEMBER(op, name, feature) char of_##op[sizeof(name)];
#define NAME_TEXT(op, name, feature) name,
#define CALL_ROW(op, name, feature) [OP_##op - OP_MUL] = {offsetof(CallNames, of_##op), CAN_##feature},
typedef struct CallNames { char none[1]; CALLS(NAME_MEMBER) } CallNames;
static const CallNames call_names = {"", CALLS(NAME_TEXT)};
static const CallRow rows[OP_COUNT - OP_MUL] = {CALLS(CALL_ROW)};
/* clang-format on */

static const char *joined(Writer *w, const char *first, const char *second, const char *third)
{
    uint32_t start = w->out->count;
    put_format(w, "%s%s%s", first, second, third);
    return take_text(w, start);
}

static Spelled spell_bitcast(Writer *w, const Type *to, const Type *from)
{
    static const char words[SCALAR_COUNT][2][8] = {
        [SCALAR_I32] = {"int", "Int"},     [SCALAR_U32] = {"uint", "Uint"},
        [SCALAR_I64] = {"int64", "Int64"}, [SCALAR_U64] = {"uint64", "Uint64"},
        [SCALAR_F32] = {"float", "Float"}, [SCALAR_F64] = {"double", "Double"}};
    const char *name = names_of_type(w, to).name;
    if (to->rows != from->rows) {
        Scalar wide = (to->rows < from->rows ? to : from)->scalar;
        wide = wide == SCALAR_F64 ? wide : wide == SCALAR_I64 ? SCALAR_I32 : SCALAR_U32;
        return (Spelled){joined(w, to->rows < from->rows ? "pack" : "unpack", words[wide][1], "2x32")};
    }
    if (!((to->holds ^ from->holds) & SCALARS_FLOAT))
        return (Spelled){name};
    return (Spelled){joined(w, words[from->scalar][0], "BitsTo", words[to->scalar][1]), CAN_BIT_ENCODING};
}

static Spelled spell_atomic(Writer *w, const Inst *inst, Spelled row)
{
    bool is_image = inst->args[0]->type->kind == TYPE_IMAGE, is_exchange = inst->op == OP_ATOMIC_EXCHANGE;
    if (inst->immediate & SYNC_ORDERED)
        row.feature = CAN_OTHER_ATOMICS;
    else if (inst->type->holds & SCALARS_FLOAT && !(is_image && is_exchange))
        row.feature = inst->type == TYPE_OF_FLOAT && (inst->op == OP_ATOMIC_ADD || is_exchange)
                          ? CAN_FLOAT_ATOMICS
                          : CAN_OTHER_ATOMICS;
    else if (inst->type->holds & SCALARS_64_BIT)
        row.feature = CAN_INT64_ATOMICS;
    else if (is_image && !row.feature)
        row.feature = inst->type == TYPE_OF_FLOAT ? CAN_FLOAT_EXCHANGE : CAN_IMAGE_ATOMICS;
    return (Spelled){joined(w, is_image ? "imageAtomic" : "atomic", row.name, ""), row.feature};
}

static Spelled spell_counter(Writer *w, CounterOp op)
{
    static const char names[][10] = {"",    "Increment", "Decrement", "Add", "Subtract", "Min",
                                     "Max", "And",       "Or",        "Xor", "Exchange", "CompSwap"};
    OutputFeature feature = op >= COUNTER_ADD ? CAN_COUNTER_OPERATIONS : CAN_ALWAYS;
    return (Spelled){joined(w, "atomicCounter", names[op], version_has(w, feature) ? "" : "ARB"), feature};
}

/* One that orders at least as much. */
static Spelled spell_memory_barrier(Writer *w, uint32_t immediate)
{
    uint32_t storages = immediate & SYNC_STORAGES;
    const char *kind = storages == SYNC_BUFFERS  ? "Buffer"
                       : storages == SYNC_IMAGES ? "Image"
                       : storages == SYNC_SHARED ? "Shared"
                                                 : "";
    bool is_compute = w->stage == SHALE_STAGE_COMPUTE;
    if (sync_sees(immediate) == SCOPE_SUBGROUP)
        return (Spelled){joined(w, "subgroupMemoryBarrier", kind, ""), CAN_SUBGROUPS};
    if (sync_sees(immediate) == SCOPE_WORKGROUP && is_compute)
        return (Spelled){"groupMemoryBarrier"};
    if (*kind && (is_compute || version_has(w, CAN_PARTIAL_BARRIERS)))
        return (Spelled){joined(w, "memoryBarrier", kind, "")};
    return (Spelled){"memoryBarrier", CAN_MEMORY_BARRIERS};
}

static Spelled spell_control_barrier(uint32_t immediate)
{
    if (sync_waits(immediate) == SCOPE_SUBGROUP)
        return (Spelled){"subgroupBarrier", CAN_SUBGROUPS};
    /* Alone it only orders shared variables and outputs. */
    return (Spelled){immediate & (SYNC_BUFFERS | SYNC_IMAGES) ? "memoryBarrier(), barrier" : "barrier"};
}

static Spelled spell_subgroup(Writer *w, const Inst *inst, Spelled row)
{
    static const char scans[][10] = {"", "Inclusive", "Exclusive", "Clustered"};
    static const char directions[][11] = {"Horizontal", "Vertical", "Diagonal"};
    static const char votes[][20] = {"allInvocations", "anyInvocation", "allInvocationsEqual"};
    Op op = inst->op;
    if (row.feature == CAN_VOTES && inst->args[0]->type == TYPE_OF_BOOL && output_has(w, CAN_GROUP_VOTE))
        return (Spelled){joined(w, votes[op - OP_VOTE_ALL], version_has(w, CAN_GROUP_VOTE) ? "" : "ARB", ""),
                         CAN_GROUP_VOTE};
    if (inst->arg_count && inst->args[0]->type->holds & (1 << SCALAR_I64 | 1 << SCALAR_U64))
        output_needs(w, CAN_INT64_SUBGROUPS);
    if (op == OP_QUAD_SWAP)
        return (Spelled){joined(w, "subgroup", row.name, directions[inst->immediate]), row.feature};
    if (op == OP_BALLOT_COUNT)
        return (Spelled){joined(w, "subgroupBallot", scans[inst->immediate], row.name), row.feature};
    Scan scan = row.feature == CAN_SCANS                       ? inst->immediate
                : op == OP_LANE_ROTATE && inst->arg_count == 3 ? SCAN_CLUSTERED
                                                               : SCAN_REDUCE;
    return (Spelled){joined(w, "subgroup", scans[scan], row.name),
                     row.feature == CAN_SCANS && scan == SCAN_CLUSTERED ? CAN_CLUSTERS : row.feature};
}

static Spelled spell_clock(const Inst *inst)
{
    bool is_pair = inst->type->rows == 2;
    if (sync_sees(inst->immediate) == SCOPE_DEVICE)
        return (Spelled){is_pair ? "clockRealtime2x32EXT" : "clockRealtimeEXT", CAN_REALTIME_CLOCK};
    return (Spelled){is_pair ? "clock2x32ARB" : "clockARB", CAN_CLOCK};
}

static Spelled spell_other(Writer *w, const Inst *inst, Spelled row)
{
    bool has_stream = inst->arg_count, is_float = inst->type->holds & SCALARS_FLOAT;
    switch (inst->op) {
    case OP_BITCAST: return spell_bitcast(w, inst->type, inst->args[0]->type);
    case OP_ABS:
    case OP_SIGN:
    case OP_MIN:
    case OP_MAX:
    case OP_CLAMP: return (Spelled){row.name, is_float ? CAN_ALWAYS : CAN_MATH_130};
    case OP_MIX:
        return inst->args[2]->type->holds & SCALARS_BOOL
                   ? (Spelled){row.name, is_float ? CAN_MATH_130 : CAN_INTEGER_MIX}
                   : row;
    case OP_MUL_EXTENDED:
        return inst->args[0]->type->holds & SCALARS_SIGNED ? (Spelled){"imulExtended", row.feature} : row;
    case OP_BEGIN_INTERLOCK: return (Spelled){"beginInvocationInterlockARB", CAN_INTERLOCK};
    case OP_END_INTERLOCK: return (Spelled){"endInvocationInterlockARB", CAN_INTERLOCK};
    case OP_CONTROL_BARRIER: return spell_control_barrier(inst->immediate);
    case OP_MEMORY_BARRIER: return spell_memory_barrier(w, inst->immediate);
    case OP_CLOCK: return spell_clock(inst);
    case OP_COUNTER: return spell_counter(w, inst->immediate);
    case OP_EMIT_VERTEX:
        return has_stream ? (Spelled){"EmitStreamVertex", CAN_STREAMS} : (Spelled){"EmitVertex"};
    case OP_END_PRIMITIVE:
        return has_stream ? (Spelled){"EndStreamPrimitive", CAN_STREAMS} : (Spelled){"EndPrimitive"};
    default: return *row.name ? row : (Spelled){"", CAN_RAYS};
    }
}

static Spelled spell(Writer *w, const Inst *inst)
{
    Op op = inst->op;
    if (op < OP_MUL)
        return (Spelled){"", CAN_RAYS};
    Spelled row = {(const char *)&call_names + rows[op - OP_MUL].name, rows[op - OP_MUL].feature};
    if (op >= OP_SAMPLE && op <= OP_QUERY_LOD)
        return (Spelled){image_function(w, inst)};
    if (op >= OP_ATOMIC_LOAD && op <= OP_ATOMIC_COMPARE_SWAP)
        return spell_atomic(w, inst, row);
    if (op >= OP_ELECT && op <= OP_QUAD_ANY)
        return spell_subgroup(w, inst, row);
    /* Doubles come with all their functions. */
    if (op >= OP_FMA && op <= OP_FREXP && inst->type->holds & 1 << SCALAR_F64)
        row.feature = CAN_ALWAYS;
    return spell_other(w, inst, row);
}

void put_builtin_call(Writer *w, const Inst *inst)
{
    Spelled spelled = spell(w, inst);
    const char *name = output_has(w, spelled.feature) ? NULL : supply_helper(w, inst, spelled.name);
    if (!name) {
        bool is_vague = spelled.feature == CAN_VULKAN || spelled.feature == CAN_BIT_ENCODING;
        output_needs_for(w, spelled.feature, is_vague ? spelled.name : NULL);
        name = name_is_hidden(w, spelled.name) ? supply_alias(w, inst, spelled.name) : spelled.name;
    }
    if (inst->type != TYPE_OF_VOID)
        names_of_type(w, inst->type);
    put(w, name);
    put_arguments(w, inst);
}
