/* Names the built-in function for an operation, and the feature that it is part of. */
#include "back/glsl/writer.h"

typedef struct Spelled {
    const char *name;
    OutputFeature feature;
} Spelled;

typedef struct CallRow {
    char name[23];
    uint8_t feature;
} CallRow;

/* clang-format off */
#define ROW(op, name, feature) [OP_##op - OP_MUL] = {name, CAN_##feature}
#define CORE(op, name) ROW(op, name, ALWAYS)
static const CallRow rows[OP_COUNT - OP_MUL] = {
    CORE(MUL, "matrixCompMult"), CORE(MOD, "mod"), CORE(NOT, "not"), ROW(AND, "and", VULKAN), ROW(OR, "or", VULKAN),
    CORE(EQ, "equal"), CORE(NE, "notEqual"), CORE(LT, "lessThan"), CORE(LE, "lessThanEqual"),
    CORE(GT, "greaterThan"), CORE(GE, "greaterThanEqual"), CORE(ANY, "any"), CORE(ALL, "all"),
    ROW(IS_NAN, "isnan", MATH_130), ROW(IS_INF, "isinf", MATH_130),
    CORE(RADIANS, "radians"), CORE(DEGREES, "degrees"), CORE(SIN, "sin"), CORE(COS, "cos"), CORE(TAN, "tan"),
    CORE(ASIN, "asin"), CORE(ACOS, "acos"), CORE(ATAN, "atan"), CORE(ATAN2, "atan"),
    ROW(SINH, "sinh", MATH_130), ROW(COSH, "cosh", MATH_130), ROW(TANH, "tanh", MATH_130),
    ROW(ASINH, "asinh", MATH_130), ROW(ACOSH, "acosh", MATH_130), ROW(ATANH, "atanh", MATH_130),
    CORE(POW, "pow"), CORE(EXP, "exp"), CORE(LOG, "log"), CORE(EXP2, "exp2"), CORE(LOG2, "log2"),
    CORE(SQRT, "sqrt"), CORE(INVERSE_SQRT, "inversesqrt"), CORE(ABS, "abs"), CORE(SIGN, "sign"),
    CORE(FLOOR, "floor"), CORE(CEIL, "ceil"), CORE(FRACT, "fract"), ROW(TRUNC, "trunc", MATH_130),
    ROW(ROUND, "round", MATH_130), ROW(ROUND_EVEN, "roundEven", MATH_130), ROW(MODF, "modf", MATH_130),
    CORE(MIN, "min"), CORE(MAX, "max"), CORE(CLAMP, "clamp"), CORE(MIX, "mix"), CORE(STEP, "step"),
    CORE(SMOOTHSTEP, "smoothstep"), ROW(FMA, "fma", FMA),
    ROW(LDEXP, "ldexp", BIT_FUNCTIONS), ROW(FREXP, "frexp", BIT_FUNCTIONS),
    ROW(ADD_CARRY, "uaddCarry", BIT_FUNCTIONS), ROW(SUB_BORROW, "usubBorrow", BIT_FUNCTIONS),
    ROW(MUL_EXTENDED, "umulExtended", BIT_FUNCTIONS), ROW(BIT_EXTRACT, "bitfieldExtract", BIT_FUNCTIONS),
    ROW(BIT_INSERT, "bitfieldInsert", BIT_FUNCTIONS), ROW(BIT_REVERSE, "bitfieldReverse", BIT_FUNCTIONS),
    ROW(BIT_COUNT, "bitCount", BIT_FUNCTIONS), ROW(FIND_LSB, "findLSB", BIT_FUNCTIONS), ROW(FIND_MSB, "findMSB", BIT_FUNCTIONS),
    ROW(PACK_UNORM2, "packUnorm2x16", PACK_UNORM2), ROW(UNPACK_UNORM2, "unpackUnorm2x16", PACK_UNORM2),
    ROW(PACK_SNORM2, "packSnorm2x16", PACK_SIGNED2), ROW(UNPACK_SNORM2, "unpackSnorm2x16", PACK_SIGNED2),
    ROW(PACK_UNORM4, "packUnorm4x8", PACK_BYTES), ROW(UNPACK_UNORM4, "unpackUnorm4x8", PACK_BYTES),
    ROW(PACK_SNORM4, "packSnorm4x8", PACK_BYTES), ROW(UNPACK_SNORM4, "unpackSnorm4x8", PACK_BYTES),
    ROW(PACK_HALF2, "packHalf2x16", PACK_SIGNED2), ROW(UNPACK_HALF2, "unpackHalf2x16", PACK_SIGNED2),
    CORE(LENGTH, "length"), CORE(DISTANCE, "distance"), CORE(DOT, "dot"), CORE(CROSS, "cross"),
    CORE(NORMALIZE, "normalize"), CORE(FACEFORWARD, "faceforward"), CORE(REFLECT, "reflect"), CORE(REFRACT, "refract"),
    ROW(OUTER_PRODUCT, "outerProduct", MATH_120), ROW(TRANSPOSE, "transpose", MATH_120),
    ROW(DETERMINANT, "determinant", DETERMINANT), ROW(INVERSE, "inverse", INVERSE), ROW(INTEGER_DOT, "dotEXT", VULKAN),
    ROW(DDX, "dFdx", DERIVATIVES), ROW(DDY, "dFdy", DERIVATIVES), ROW(FWIDTH, "fwidth", DERIVATIVES),
    ROW(DDX_FINE, "dFdxFine", FINE_DERIVATIVES), ROW(DDX_COARSE, "dFdxCoarse", FINE_DERIVATIVES),
    ROW(DDY_FINE, "dFdyFine", FINE_DERIVATIVES), ROW(DDY_COARSE, "dFdyCoarse", FINE_DERIVATIVES),
    ROW(FWIDTH_FINE, "fwidthFine", FINE_DERIVATIVES), ROW(FWIDTH_COARSE, "fwidthCoarse", FINE_DERIVATIVES),
    ROW(AT_CENTROID, "interpolateAtCentroid", PER_SAMPLE), ROW(AT_SAMPLE, "interpolateAtSample", PER_SAMPLE),
    ROW(AT_OFFSET, "interpolateAtOffset", PER_SAMPLE), ROW(IS_HELPER, "helperInvocationEXT", DEMOTE),
    ROW(COMBINE, "sampler", SEPARATE_SAMPLERS), ROW(IS_RESIDENT, "", SPARSE),
    /* After "atomic" or "imageAtomic". */
    ROW(ATOMIC_LOAD, "Load", OTHER_ATOMICS), ROW(ATOMIC_STORE, "Store", OTHER_ATOMICS), CORE(ATOMIC_ADD, "Add"),
    CORE(ATOMIC_MIN, "Min"), CORE(ATOMIC_MAX, "Max"), CORE(ATOMIC_AND, "And"), CORE(ATOMIC_OR, "Or"),
    CORE(ATOMIC_XOR, "Xor"), CORE(ATOMIC_EXCHANGE, "Exchange"), CORE(ATOMIC_COMPARE_SWAP, "CompSwap"),
    /* After "subgroup". */
    ROW(ELECT, "Elect", SUBGROUPS), ROW(VOTE_ALL, "All", VOTES), ROW(VOTE_ANY, "Any", VOTES), ROW(VOTE_EQUAL, "AllEqual", VOTES),
    ROW(BROADCAST, "Broadcast", BALLOTS), ROW(BROADCAST_FIRST, "BroadcastFirst", BALLOTS), ROW(BALLOT, "Ballot", BALLOTS),
    ROW(INVERSE_BALLOT, "InverseBallot", BALLOTS), ROW(BALLOT_BIT, "BallotBitExtract", BALLOTS),
    ROW(BALLOT_COUNT, "BitCount", BALLOTS), ROW(BALLOT_LSB, "BallotFindLSB", BALLOTS), ROW(BALLOT_MSB, "BallotFindMSB", BALLOTS),
    ROW(LANE_SHUFFLE, "Shuffle", SHUFFLES), ROW(LANE_XOR, "ShuffleXor", SHUFFLES), ROW(LANE_UP, "ShuffleUp", SHIFTS),
    ROW(LANE_DOWN, "ShuffleDown", SHIFTS), ROW(LANE_ROTATE, "Rotate", ROTATIONS),
    ROW(QUAD_BROADCAST, "QuadBroadcast", QUADS), ROW(QUAD_SWAP, "QuadSwap", QUADS),
    ROW(SUBGROUP_ADD, "Add", SCANS), ROW(SUBGROUP_MUL, "Mul", SCANS), ROW(SUBGROUP_MIN, "Min", SCANS),
    ROW(SUBGROUP_MAX, "Max", SCANS), ROW(SUBGROUP_AND, "And", SCANS), ROW(SUBGROUP_OR, "Or", SCANS),
    ROW(SUBGROUP_XOR, "Xor", SCANS), ROW(QUAD_ALL, "QuadAll", VULKAN), ROW(QUAD_ANY, "QuadAny", VULKAN),
};
/* clang-format on */

static const char *joined(Writer *w, const char *first, const char *second, const char *third)
{
    uint32_t start = w->out->count;
    put_all(w, first, second, third);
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
    case OP_IS_RESIDENT: return (Spelled){"sparseTexelsResidentARB", row.feature};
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
    Spelled row = {rows[op - OP_MUL].name, rows[op - OP_MUL].feature};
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
