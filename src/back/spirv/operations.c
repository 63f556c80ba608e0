/* The SPIR-V instruction for each operation. */
#include "back/spirv/writer.h"

enum {
    EXTENDED = 0x8000, /* An instruction of GLSL.std.450. */
    BY_TYPE = 0x4000,  /* A row of typed_opcodes. */
};

typedef struct OpRow {
    uint16_t opcode, capability;
} OpRow;

/* clang-format off */
#define CORE_OP(name) SpvOp##name
#define STD_OP(name) (EXTENDED | GLSLstd450##name)
#define GROUP_OP(name) SpvOpGroupNonUniform##name

/* Those whose instruction goes by the first operand: float, signed, unsigned, boolean. */
#define TYPED_OPS(X) \
    X(NEG, CORE_OP, FNegate, SNegate, SNegate, Nop) X(ADD, CORE_OP, FAdd, IAdd, IAdd, Nop) \
    X(SUB, CORE_OP, FSub, ISub, ISub, Nop) X(MUL, CORE_OP, FMul, IMul, IMul, Nop) X(DIV, CORE_OP, FDiv, SDiv, UDiv, Nop) \
    X(MOD, CORE_OP, FMod, SMod, UMod, Nop) X(NOT, CORE_OP, Nop, Not, Not, LogicalNot) \
    X(AND, CORE_OP, Nop, BitwiseAnd, BitwiseAnd, LogicalAnd) X(OR, CORE_OP, Nop, BitwiseOr, BitwiseOr, LogicalOr) \
    X(XOR, CORE_OP, Nop, BitwiseXor, BitwiseXor, LogicalNotEqual) \
    X(SHR, CORE_OP, Nop, ShiftRightArithmetic, ShiftRightLogical, Nop) X(EQ, CORE_OP, FOrdEqual, IEqual, IEqual, LogicalEqual) \
    X(NE, CORE_OP, FUnordNotEqual, INotEqual, INotEqual, LogicalNotEqual) \
    X(LT, CORE_OP, FOrdLessThan, SLessThan, ULessThan, Nop) \
    X(LE, CORE_OP, FOrdLessThanEqual, SLessThanEqual, ULessThanEqual, Nop) \
    X(GT, CORE_OP, FOrdGreaterThan, SGreaterThan, UGreaterThan, Nop) \
    X(GE, CORE_OP, FOrdGreaterThanEqual, SGreaterThanEqual, UGreaterThanEqual, Nop) X(ABS, STD_OP, FAbs, SAbs, SAbs, SAbs) \
    X(SIGN, STD_OP, FSign, SSign, SSign, SSign) X(MIN, STD_OP, FMin, SMin, UMin, UMin) X(MAX, STD_OP, FMax, SMax, UMax, UMax) \
    X(CLAMP, STD_OP, FClamp, SClamp, UClamp, UClamp) X(MUL_EXTENDED, CORE_OP, Nop, SMulExtended, UMulExtended, Nop) \
    X(BIT_EXTRACT, CORE_OP, Nop, BitFieldSExtract, BitFieldUExtract, Nop) \
    X(FIND_MSB, STD_OP, FindSMsb, FindSMsb, FindUMsb, FindUMsb) X(SUBGROUP_ADD, GROUP_OP, FAdd, IAdd, IAdd, IAdd) \
    X(SUBGROUP_MUL, GROUP_OP, FMul, IMul, IMul, IMul) X(SUBGROUP_MIN, GROUP_OP, FMin, SMin, UMin, UMin) \
    X(SUBGROUP_MAX, GROUP_OP, FMax, SMax, UMax, UMax) X(SUBGROUP_AND, GROUP_OP, BitwiseAnd, BitwiseAnd, BitwiseAnd, LogicalAnd) \
    X(SUBGROUP_OR, GROUP_OP, BitwiseOr, BitwiseOr, BitwiseOr, LogicalOr) \
    X(SUBGROUP_XOR, GROUP_OP, BitwiseXor, BitwiseXor, BitwiseXor, LogicalXor)

#define TYPED_INDEX(id, ...) TYPED_##id,
#define TYPED_OPCODES(id, set, f, s, u, b) {set(f), set(s), set(u), set(b)},
enum { TYPED_OPS(TYPED_INDEX) };
static const uint16_t typed_opcodes[][4] = {TYPED_OPS(TYPED_OPCODES)};

#define TYPED(id, ...) [OP_##id] = {BY_TYPE | TYPED_##id},
#define CORE(id, name) [OP_##id] = {CORE_OP(name)}
#define NEEDS(id, name, capability) [OP_##id] = {CORE_OP(name), SpvCapability##capability}
#define STD(id, name) [OP_##id] = {STD_OP(name)}
#define INTERPOLATE(id, name) [OP_##id] = {STD_OP(name), SpvCapabilityInterpolationFunction}
#define LANES(id, name, capability) [OP_##id] = {GROUP_OP(name), SpvCapabilityGroupNonUniform##capability}
static const OpRow rows[OP_COUNT] = {
    TYPED_OPS(TYPED)
    CORE(CONSTRUCT, CompositeConstruct), CORE(EXTRACT_AT, VectorExtractDynamic), CORE(INSERT_AT, VectorInsertDynamic),
    CORE(SELECT, Select), CORE(BITCAST, Bitcast), CORE(IS_NAN, IsNan), CORE(IS_INF, IsInf), CORE(ANY, Any), CORE(ALL, All),
    CORE(SHL, ShiftLeftLogical),

    STD(RADIANS, Radians), STD(DEGREES, Degrees), STD(SIN, Sin), STD(COS, Cos), STD(TAN, Tan), STD(ASIN, Asin),
    STD(ACOS, Acos), STD(ATAN, Atan), STD(ATAN2, Atan2), STD(SINH, Sinh), STD(COSH, Cosh), STD(TANH, Tanh), STD(ASINH, Asinh),
    STD(ACOSH, Acosh), STD(ATANH, Atanh), STD(POW, Pow), STD(EXP, Exp), STD(LOG, Log), STD(EXP2, Exp2), STD(LOG2, Log2),
    STD(SQRT, Sqrt), STD(INVERSE_SQRT, InverseSqrt), STD(FLOOR, Floor), STD(CEIL, Ceil), STD(TRUNC, Trunc), STD(ROUND, Round),
    STD(ROUND_EVEN, RoundEven), STD(FRACT, Fract), STD(MIX, FMix), STD(STEP, Step), STD(SMOOTHSTEP, SmoothStep), STD(FMA, Fma),
    STD(LDEXP, Ldexp), STD(MODF, ModfStruct), STD(FREXP, FrexpStruct), CORE(ADD_CARRY, IAddCarry),
    CORE(SUB_BORROW, ISubBorrow), CORE(BIT_INSERT, BitFieldInsert), CORE(BIT_REVERSE, BitReverse), CORE(BIT_COUNT, BitCount),
    STD(FIND_LSB, FindILsb), STD(PACK_UNORM2, PackUnorm2x16), STD(PACK_SNORM2, PackSnorm2x16), STD(PACK_UNORM4, PackUnorm4x8),
    STD(PACK_SNORM4, PackSnorm4x8), STD(PACK_HALF2, PackHalf2x16), STD(UNPACK_UNORM2, UnpackUnorm2x16),
    STD(UNPACK_SNORM2, UnpackSnorm2x16), STD(UNPACK_UNORM4, UnpackUnorm4x8), STD(UNPACK_SNORM4, UnpackSnorm4x8),
    STD(UNPACK_HALF2, UnpackHalf2x16), STD(LENGTH, Length), STD(DISTANCE, Distance), CORE(DOT, Dot), STD(CROSS, Cross),
    STD(NORMALIZE, Normalize), STD(FACEFORWARD, FaceForward), STD(REFLECT, Reflect), STD(REFRACT, Refract),
    CORE(OUTER_PRODUCT, OuterProduct), CORE(TRANSPOSE, Transpose), STD(DETERMINANT, Determinant), STD(INVERSE, MatrixInverse),

    CORE(DDX, DPdx), CORE(DDY, DPdy), CORE(FWIDTH, Fwidth), NEEDS(DDX_FINE, DPdxFine, DerivativeControl),
    NEEDS(DDY_FINE, DPdyFine, DerivativeControl), NEEDS(FWIDTH_FINE, FwidthFine, DerivativeControl),
    NEEDS(DDX_COARSE, DPdxCoarse, DerivativeControl), NEEDS(DDY_COARSE, DPdyCoarse, DerivativeControl),
    NEEDS(FWIDTH_COARSE, FwidthCoarse, DerivativeControl), INTERPOLATE(AT_CENTROID, InterpolateAtCentroid),
    INTERPOLATE(AT_SAMPLE, InterpolateAtSample), INTERPOLATE(AT_OFFSET, InterpolateAtOffset),
    NEEDS(DEMOTE, DemoteToHelperInvocation, DemoteToHelperInvocation),
    NEEDS(IS_HELPER, IsHelperInvocationEXT, DemoteToHelperInvocation), CORE(BEGIN_INTERLOCK, BeginInvocationInterlockEXT),
    CORE(END_INTERLOCK, EndInvocationInterlockEXT), NEEDS(IS_RESIDENT, ImageSparseTexelsResident, SparseResidency),

    LANES(ELECT, Elect, ), LANES(VOTE_ALL, All, Vote), LANES(VOTE_ANY, Any, Vote), LANES(VOTE_EQUAL, AllEqual, Vote),
    LANES(BROADCAST, Broadcast, Ballot), LANES(BROADCAST_FIRST, BroadcastFirst, Ballot), LANES(BALLOT, Ballot, Ballot),
    LANES(INVERSE_BALLOT, InverseBallot, Ballot), LANES(BALLOT_BIT, BallotBitExtract, Ballot),
    LANES(BALLOT_COUNT, BallotBitCount, Ballot), LANES(BALLOT_LSB, BallotFindLSB, Ballot),
    LANES(BALLOT_MSB, BallotFindMSB, Ballot), LANES(LANE_SHUFFLE, Shuffle, Shuffle), LANES(LANE_XOR, ShuffleXor, Shuffle),
    LANES(LANE_UP, ShuffleUp, ShuffleRelative), LANES(LANE_DOWN, ShuffleDown, ShuffleRelative),
    LANES(LANE_ROTATE, RotateKHR, RotateKHR), LANES(QUAD_BROADCAST, QuadBroadcast, Quad), LANES(QUAD_SWAP, QuadSwap, Quad),
    NEEDS(QUAD_ALL, GroupNonUniformQuadAllKHR, QuadControlKHR), NEEDS(QUAD_ANY, GroupNonUniformQuadAnyKHR, QuadControlKHR),

    CORE(EMIT_VERTEX, EmitVertex), CORE(END_PRIMITIVE, EndPrimitive), CORE(SET_MESH_OUTPUTS, SetMeshOutputsEXT),
    CORE(TRACE_RAY, TraceRayKHR), CORE(EXECUTE_CALLABLE, ExecuteCallableKHR), CORE(REPORT_INTERSECTION, ReportIntersectionKHR),
    CORE(TO_ACCELERATION_STRUCTURE, ConvertUToAccelerationStructureKHR), CORE(QUERY_INITIALIZE, RayQueryInitializeKHR),
    CORE(QUERY_PROCEED, RayQueryProceedKHR), CORE(QUERY_TERMINATE, RayQueryTerminateKHR),
    CORE(QUERY_GENERATE, RayQueryGenerateIntersectionKHR), CORE(QUERY_CONFIRM, RayQueryConfirmIntersectionKHR),
    CORE(UNREACHABLE, Unreachable), CORE(IGNORE_INTERSECTION, IgnoreIntersectionKHR), CORE(TERMINATE_RAY, TerminateRayKHR),
    CORE(EMIT_MESH_TASKS, EmitMeshTasksEXT),
};

#define GET(name) SpvOpRayQueryGet##name##KHR
static const uint16_t ray_properties[RAY_PROPERTY_COUNT] = {
    GET(RayTMin), GET(RayFlags), GET(WorldRayOrigin), GET(WorldRayDirection), GET(IntersectionCandidateAABBOpaque),
    GET(IntersectionType), GET(IntersectionT), GET(IntersectionInstanceCustomIndex), GET(IntersectionInstanceId),
    GET(IntersectionInstanceShaderBindingTableRecordOffset), GET(IntersectionGeometryIndex), GET(IntersectionPrimitiveIndex),
    GET(IntersectionBarycentrics), GET(IntersectionFrontFace), GET(IntersectionObjectRayOrigin),
    GET(IntersectionObjectRayDirection), GET(IntersectionObjectToWorld), GET(IntersectionWorldToObject),
    GET(IntersectionTriangleVertexPositions),
};
/* clang-format on */

static uint32_t opcode_for(const Writer *w, Op op, const Type *operand)
{
    if (!(rows[op].opcode & BY_TYPE))
        return rows[op].opcode;
    uint32_t kind = type_is_of(operand, SCALARS_SIGNED)     ? 1
                    : type_is_of(operand, SCALARS_UNSIGNED) ? 2
                    : type_is_of(operand, SCALARS_BOOL)     ? 3
                                                            : 0;
    /* Direct3D's min, max and clamp pass over a NaN. */
    if ((w->target->clamps_nan || w->module->source.is_hlsl) && !kind && op >= OP_MIN && op <= OP_CLAMP)
        return EXTENDED | (GLSLstd450NMin + op - OP_MIN);
    return typed_opcodes[rows[op].opcode - BY_TYPE][kind];
}

static Id emit_operation(Writer *w, uint32_t opcode, const Type *type, const Id *args, uint32_t count)
{
    if (!(opcode & EXTENDED) && type != TYPE_OF_VOID)
        return emit_value(w, opcode, type_id(w, type), args, count);
    if (!(opcode & EXTENDED)) {
        emit(w, &w->code, opcode, args, count);
        return 0;
    }
    if (!w->glsl_import)
        w->glsl_import = new_id(w);
    uint32_t words[5] = {w->glsl_import, opcode & ~(uint32_t)EXTENDED};
    memcpy(words + 2, args, count * sizeof(Id));
    return emit_value(w, SpvOpExtInst, type_id(w, type), words, count + 2);
}

/* Matrices are added, negated and converted a column at a time. */
static Id write_by_columns(Writer *w, Op op, const Type *type, const Type *operand, const Id *args,
                           uint32_t count)
{
    const Type *column = type_part(operand, 0);
    Id columns[4], parts[2] = {0};
    need_arithmetic(w, type);
    need_arithmetic(w, operand);
    for (uint32_t i = 0; i < type->columns; i++) {
        for (uint32_t j = 0; j < count; j++)
            parts[j] = emit_operation(w, SpvOpCompositeExtract, column, WORDS(args[j], i));
        columns[i] = write_plain(w, op, type_part(type, 0), column, parts, count, 0);
        if (w->is_precise && op != OP_CONVERT)
            decorate(w, columns[i], SpvDecorationNoContraction);
    }
    return emit_operation(w, SpvOpCompositeConstruct, type, columns, type->columns);
}

static Id write_shuffle(Writer *w, const Type *type, const Type *first, const Id *args, uint32_t lanes)
{
    uint32_t words[6] = {args[0], args[1]};
    for (uint32_t i = 0; i < type->rows; i++) {
        uint32_t lane = shuffle_lane(lanes, i);
        words[2 + i] = lane < 4 ? lane : lane - 4 + first->rows;
    }
    return emit_operation(w, SpvOpVectorShuffle, type, words, 2u + type->rows);
}

Id write_plain(Writer *w, Op op, const Type *type, const Type *operand, const Id *args, uint32_t count,
               uint32_t immediate)
{
    if (type->kind == TYPE_MATRIX && op >= OP_CONVERT && op <= OP_DIV)
        return write_by_columns(w, op, type, operand, args, count);
    switch (op) {
    case OP_CONVERT: return write_conversion(w, type, operand, args[0]);
    case OP_EXTRACT: return emit_operation(w, SpvOpCompositeExtract, type, WORDS(args[0], immediate));
    case OP_INSERT: return emit_operation(w, SpvOpCompositeInsert, type, WORDS(args[1], args[0], immediate));
    case OP_SHUFFLE: return write_shuffle(w, type, operand, args, immediate);
    case OP_SCALE:
        return emit_operation(w, type->kind == TYPE_MATRIX ? SpvOpMatrixTimesScalar : SpvOpVectorTimesScalar,
                              type, args, 2);
    case OP_MATMUL:
        return emit_operation(w,
                              type->kind == TYPE_MATRIX      ? SpvOpMatrixTimesMatrix
                              : operand->kind == TYPE_MATRIX ? SpvOpMatrixTimesVector
                                                             : SpvOpVectorTimesMatrix,
                              type, args, 2);
    case OP_SELECT:
        if (operand->rows != type->rows && w->target->spirv_version < 14) {
            Id each = emit_operation(w, SpvOpCompositeConstruct, type_with_scalar(type, SCALAR_BOOL),
                                     (Id[]){args[0], args[0], args[0], args[0]}, type->rows);
            return emit_operation(w, SpvOpSelect, type, (Id[]){each, args[1], args[2]}, 3);
        }
        break;
    case OP_BITCAST:
        if (type->kind == TYPE_REFERENCE && operand->kind == TYPE_SCALAR)
            return emit_operation(w, SpvOpConvertUToPtr, type, args, 1);
        if (type->kind == TYPE_SCALAR && operand->kind == TYPE_REFERENCE)
            return write_conversion(w, type, type_scalar(SCALAR_U64),
                                    emit_operation(w, SpvOpConvertPtrToU, type_scalar(SCALAR_U64), args, 1));
        break;
    default: break;
    }
    need_capability(w, rows[op].capability);
    return emit_operation(w, opcode_for(w, op, operand), type, args, count);
}

static Id write_integer_dot(Writer *w, const Inst *inst, Id *args)
{
    enum { PACKED_BYTES = 0 };
    const Type *first = inst->args[0]->type, *second = inst->args[1]->type;
    bool is_signed = type_is_of(first, SCALARS_SIGNED), adds = inst->arg_count == 3;
    uint32_t count = inst->arg_count;
    need_capability(w, SpvCapabilityDotProduct);
    if (first->kind == TYPE_SCALAR) {
        need_capability(w, SpvCapabilityDotProductInput4x8BitPacked);
        args[count++] = PACKED_BYTES;
    } else {
        need_capability(w, first->rows == 4 && first->holds & SCALARS_8_BIT
                               ? SpvCapabilityDotProductInput4x8Bit
                               : SpvCapabilityDotProductInputAll);
    }
    SpvOp opcode = first != second ? (adds ? SpvOpSUDotAccSat : SpvOpSUDot)
                   : is_signed     ? (adds ? SpvOpSDotAccSat : SpvOpSDot)
                                   : (adds ? SpvOpUDotAccSat : SpvOpUDot);
    if (first != second && !is_signed) {
        Id unsigned_one = args[0];
        args[0] = args[1];
        args[1] = unsigned_one;
    }
    return emit_operation(w, opcode, inst->type, args, count);
}

static Id write_subgroup_operation(Writer *w, const Inst *inst, const Id *args)
{
    Op op = inst->op;
    if (op >= OP_VOTE_ALL && op <= OP_VOTE_EQUAL && inst->args[0]->type == TYPE_OF_BOOL &&
        w->target->spirv_version < 13) {
        need_capability(w, SpvCapabilitySubgroupVoteKHR);
        return emit_operation(w, SpvOpSubgroupAllKHR + op - OP_VOTE_ALL, inst->type, args, 1);
    }
    need_version(w, 13, "a subgroup operation");
    if ((op == OP_BROADCAST || op == OP_QUAD_BROADCAST) && inst->args[1]->op != OP_CONSTANT)
        need_version(w, 15, "a broadcast from an invocation that is not constant");
    need_capability(w, rows[op].capability                 ? rows[op].capability
                       : inst->immediate == SCAN_CLUSTERED ? SpvCapabilityGroupNonUniformClustered
                                                           : SpvCapabilityGroupNonUniformArithmetic);
    Id words[5] = {scope_id(w, SCOPE_SUBGROUP), inst->immediate};
    bool is_scan = op == OP_BALLOT_COUNT || op >= OP_SUBGROUP_ADD;
    uint32_t count = is_scan ? 2 : 1;
    for (uint32_t i = 0; i < inst->arg_count; i++)
        words[count++] = args[i];
    if (op == OP_QUAD_SWAP)
        words[count++] = integer_id(w, TYPE_OF_UINT, inst->immediate);
    return emit_operation(w, opcode_for(w, op, inst->arg_count ? inst->args[0]->type : TYPE_OF_BOOL),
                          inst->type, words, count);
}

static Id write_printf(Writer *w, const Id *args, uint32_t count)
{
    enum { DEBUG_PRINTF = 1 };
    if (!w->printf_import)
        w->printf_import = new_id(w);
    if (w->target->spirv_version < 16)
        need_extension(w, "SPV_KHR_non_semantic_info");
    Id *words = NEW_ARRAY(w->arena, Id, count + 2);
    words[0] = w->printf_import;
    words[1] = DEBUG_PRINTF;
    memcpy(words + 2, args, count * sizeof(Id));
    emit_value(w, SpvOpExtInst, type_id(w, TYPE_OF_VOID), words, count + 2);
    return 0;
}

static Id write_termination(Writer *w, Op op)
{
    if (op == OP_TERMINATE && w->target->spirv_version < 16)
        need_extension(w, "SPV_KHR_terminate_invocation");
    bool is_kill = op == OP_DISCARD && w->target->spirv_version < 16;
    return emit_operation(w, is_kill ? SpvOpKill : SpvOpTerminateInvocation, TYPE_OF_VOID, NULL, 0);
}

/* A greater count is undefined where it runs, but as a constant it would make the whole module invalid. */
static Id mesh_count(Writer *w, const Inst *count, uint32_t most)
{
    if (!ir_known(count) || count->constant->bits[0] <= most)
        return value_id(w, count);
    diag_warning(w->module->context, w->loc, DIAG_ARGUMENT,
                 "this count is more than the %u that the mesh has room for", most);
    return integer_id(w, count->type, most);
}

/* `args` has room for one more. */
static Id write_with_args(Writer *w, const Inst *inst, Id *args)
{
    uint32_t count = inst->arg_count;
    switch (inst->op) {
    case OP_CONTROL_BARRIER:
    case OP_MEMORY_BARRIER: write_barrier(w, inst); return 0;
    case OP_INTEGER_DOT: return write_integer_dot(w, inst, args);
    case OP_PRINTF: return write_printf(w, args, count);
    case OP_DISCARD:
    case OP_TERMINATE: return write_termination(w, inst->op);
    case OP_RETURN:
        return emit_operation(w, count ? SpvOpReturnValue : SpvOpReturn, TYPE_OF_VOID, args, count);
    case OP_CALL:
        memmove(args + 1, args, count * sizeof(Id));
        args[0] = *(const Id *)inst->callee->data;
        return emit_value(w, SpvOpFunctionCall, type_id(w, inst->type), args, count + 1);
    case OP_CLOCK:
        need_capability(w, SpvCapabilityShaderClockKHR);
        return emit_operation(w, SpvOpReadClockKHR, inst->type,
                              (Id[]){scope_id(w, sync_sees(inst->immediate))}, 1);
    case OP_QUERY_GET:
        if (inst->immediate == RAY_VERTEX_POSITIONS)
            need_capability(w, SpvCapabilityRayQueryPositionFetchKHR);
        return emit_operation(w, ray_properties[inst->immediate], inst->type, args, count);
    case OP_EMIT_VERTEX:
    case OP_END_PRIMITIVE:
        if (!count)
            break;
        need_capability(w, SpvCapabilityGeometryStreams);
        return emit_operation(w, inst->op == OP_EMIT_VERTEX ? SpvOpEmitStreamVertex : SpvOpEndStreamPrimitive,
                              TYPE_OF_VOID, args, 1);
    case OP_IS_HELPER: need_extension(w, "SPV_EXT_demote_to_helper_invocation"); break;
    case OP_SET_MESH_OUTPUTS:
        args[0] = mesh_count(w, inst->args[0], w->module->execution.vertices);
        args[1] = mesh_count(w, inst->args[1], w->module->execution.primitives);
        break;
    case OP_EMIT_MESH_TASKS:
        args[count] = w->task_payload;
        count += w->task_payload != 0;
        break;
    default: break;
    }
    if (inst->op >= OP_ELECT && inst->op <= OP_SUBGROUP_XOR)
        return write_subgroup_operation(w, inst, args);
    return write_plain(w, inst->op, inst->type, count ? inst->args[0]->type : TYPE_OF_VOID, args, count,
                       inst->immediate);
}

/* Some flags have a capability of their own. */
static void check_ray_flags(Writer *w, const Inst *flags)
{
    enum { SKIPS_PRIMITIVES = SpvRayFlagsSkipTrianglesKHRMask | SpvRayFlagsSkipAABBsKHRMask };
    uint64_t bits = ir_known(flags) ? flags->constant->bits[0] : 0;
    if (bits & SKIPS_PRIMITIVES)
        need_capability(w, SpvCapabilityRayTraversalPrimitiveCullingKHR);
    if (bits & SpvRayFlagsForceOpacityMicromap2StateEXTMask)
        need_capability(w, SpvCapabilityRayTracingOpacityMicromapEXT);
}

Id write_operation(Writer *w, Inst *inst)
{
    Op op = inst->op;
    if (op >= OP_LOCAL && op <= OP_ARRAY_LENGTH)
        return write_memory_operation(w, inst);
    if (op >= OP_ATOMIC_LOAD && op <= OP_ATOMIC_COMPARE_SWAP)
        return write_atomic(w, inst);
    if (op == OP_COUNTER)
        return write_counter(w, inst);
    if (op >= OP_COMBINE && op <= OP_QUERY_LOD)
        return write_image_operation(w, inst);
    if (op == OP_TRACE_RAY || op == OP_QUERY_INITIALIZE)
        check_ray_flags(w, inst->args[op == OP_TRACE_RAY ? 1 : 2]);

    Id few[8] = {0};
    Id *args = inst->arg_count < COUNT_OF(few) ? few : NEW_ARRAY(w->arena, Id, inst->arg_count + 1);
    for (uint32_t i = 0; i < inst->arg_count; i++)
        args[i] = op == OP_QUERY_GET && i
                      ? integer_id(w, TYPE_OF_UINT, (int64_t)inst->args[i]->constant->bits[0])
                      : value_id(w, inst->args[i]);
    w->is_precise = inst->flags & INST_PRECISE;
    return write_with_args(w, inst, args);
}
