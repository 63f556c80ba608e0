/* The SPIR-V instruction for each operation. */
#include "back/spirv/writer.h"

enum { EXTENDED = 0x8000 }; /* An instruction of GLSL.std.450. */

typedef enum Form { PLAIN, IN_SUBGROUP, SCANS } Form;

typedef struct OpRow {
    uint16_t opcodes[4]; /* By the first operand: float, signed, unsigned, boolean. */
    uint16_t capability;
    uint8_t form;
} OpRow;

/* clang-format off */
#define ANY_TYPE(opcode) {opcode, opcode, opcode, opcode}
#define CORE(id, name) [OP_##id] = {ANY_TYPE(SpvOp##name)}
#define NEEDS(id, name, capability) [OP_##id] = {ANY_TYPE(SpvOp##name), SpvCapability##capability}
#define TYPED(id, f, s, u, b) [OP_##id] = {{SpvOp##f, SpvOp##s, SpvOp##u, SpvOp##b}}
#define STD(id, name) [OP_##id] = {ANY_TYPE(EXTENDED | GLSLstd450##name)}
#define STD_TYPED(id, f, s, u) [OP_##id] = {{EXTENDED | GLSLstd450##f, EXTENDED | GLSLstd450##s, EXTENDED | GLSLstd450##u}}
#define INTERPOLATE(id, name) [OP_##id] = {ANY_TYPE(EXTENDED | GLSLstd450##name), SpvCapabilityInterpolationFunction}
#define LANES(id, name, capability) \
    [OP_##id] = {ANY_TYPE(SpvOpGroupNonUniform##name), SpvCapabilityGroupNonUniform##capability, IN_SUBGROUP}
#define SCAN(id, f, s, u, b) \
    [OP_##id] = {{SpvOpGroupNonUniform##f, SpvOpGroupNonUniform##s, SpvOpGroupNonUniform##u, SpvOpGroupNonUniform##b}, 0, SCANS}

static const OpRow rows[OP_COUNT] = {
    CORE(CONSTRUCT, CompositeConstruct), CORE(EXTRACT_AT, VectorExtractDynamic), CORE(INSERT_AT, VectorInsertDynamic),
    CORE(SELECT, Select), CORE(BITCAST, Bitcast), CORE(IS_NAN, IsNan), CORE(IS_INF, IsInf), CORE(ANY, Any), CORE(ALL, All),
    TYPED(NEG, FNegate, SNegate, SNegate, Nop), TYPED(ADD, FAdd, IAdd, IAdd, Nop), TYPED(SUB, FSub, ISub, ISub, Nop),
    TYPED(MUL, FMul, IMul, IMul, Nop), TYPED(DIV, FDiv, SDiv, UDiv, Nop), TYPED(MOD, FMod, SMod, UMod, Nop),
    TYPED(NOT, Nop, Not, Not, LogicalNot), TYPED(AND, Nop, BitwiseAnd, BitwiseAnd, LogicalAnd),
    TYPED(OR, Nop, BitwiseOr, BitwiseOr, LogicalOr), TYPED(XOR, Nop, BitwiseXor, BitwiseXor, LogicalNotEqual),
    CORE(SHL, ShiftLeftLogical), TYPED(SHR, Nop, ShiftRightArithmetic, ShiftRightLogical, Nop),
    TYPED(EQ, FOrdEqual, IEqual, IEqual, LogicalEqual), TYPED(NE, FUnordNotEqual, INotEqual, INotEqual, LogicalNotEqual),
    TYPED(LT, FOrdLessThan, SLessThan, ULessThan, Nop), TYPED(LE, FOrdLessThanEqual, SLessThanEqual, ULessThanEqual, Nop),
    TYPED(GT, FOrdGreaterThan, SGreaterThan, UGreaterThan, Nop),
    TYPED(GE, FOrdGreaterThanEqual, SGreaterThanEqual, UGreaterThanEqual, Nop),

    STD(RADIANS, Radians), STD(DEGREES, Degrees), STD(SIN, Sin), STD(COS, Cos), STD(TAN, Tan), STD(ASIN, Asin),
    STD(ACOS, Acos), STD(ATAN, Atan), STD(ATAN2, Atan2), STD(SINH, Sinh), STD(COSH, Cosh), STD(TANH, Tanh),
    STD(ASINH, Asinh), STD(ACOSH, Acosh), STD(ATANH, Atanh), STD(POW, Pow), STD(EXP, Exp), STD(LOG, Log), STD(EXP2, Exp2),
    STD(LOG2, Log2), STD(SQRT, Sqrt), STD(INVERSE_SQRT, InverseSqrt), STD_TYPED(ABS, FAbs, SAbs, SAbs),
    STD_TYPED(SIGN, FSign, SSign, SSign), STD(FLOOR, Floor), STD(CEIL, Ceil), STD(TRUNC, Trunc), STD(ROUND, Round),
    STD(ROUND_EVEN, RoundEven), STD(FRACT, Fract), STD_TYPED(MIN, FMin, SMin, UMin), STD_TYPED(MAX, FMax, SMax, UMax),
    STD_TYPED(CLAMP, FClamp, SClamp, UClamp), STD(MIX, FMix), STD(STEP, Step), STD(SMOOTHSTEP, SmoothStep), STD(FMA, Fma),
    STD(LDEXP, Ldexp), STD(MODF, ModfStruct), STD(FREXP, FrexpStruct), CORE(ADD_CARRY, IAddCarry), CORE(SUB_BORROW, ISubBorrow),
    TYPED(MUL_EXTENDED, Nop, SMulExtended, UMulExtended, Nop), TYPED(BIT_EXTRACT, Nop, BitFieldSExtract, BitFieldUExtract, Nop),
    CORE(BIT_INSERT, BitFieldInsert), CORE(BIT_REVERSE, BitReverse), CORE(BIT_COUNT, BitCount), STD(FIND_LSB, FindILsb),
    STD_TYPED(FIND_MSB, FindSMsb, FindSMsb, FindUMsb), STD(PACK_UNORM2, PackUnorm2x16), STD(PACK_SNORM2, PackSnorm2x16),
    STD(PACK_UNORM4, PackUnorm4x8), STD(PACK_SNORM4, PackSnorm4x8), STD(PACK_HALF2, PackHalf2x16),
    STD(UNPACK_UNORM2, UnpackUnorm2x16), STD(UNPACK_SNORM2, UnpackSnorm2x16), STD(UNPACK_UNORM4, UnpackUnorm4x8),
    STD(UNPACK_SNORM4, UnpackSnorm4x8), STD(UNPACK_HALF2, UnpackHalf2x16), STD(LENGTH, Length), STD(DISTANCE, Distance),
    CORE(DOT, Dot), STD(CROSS, Cross), STD(NORMALIZE, Normalize), STD(FACEFORWARD, FaceForward), STD(REFLECT, Reflect),
    STD(REFRACT, Refract), CORE(OUTER_PRODUCT, OuterProduct), CORE(TRANSPOSE, Transpose), STD(DETERMINANT, Determinant),
    STD(INVERSE, MatrixInverse),

    CORE(DDX, DPdx), CORE(DDY, DPdy), CORE(FWIDTH, Fwidth), NEEDS(DDX_FINE, DPdxFine, DerivativeControl),
    NEEDS(DDY_FINE, DPdyFine, DerivativeControl), NEEDS(FWIDTH_FINE, FwidthFine, DerivativeControl),
    NEEDS(DDX_COARSE, DPdxCoarse, DerivativeControl), NEEDS(DDY_COARSE, DPdyCoarse, DerivativeControl),
    NEEDS(FWIDTH_COARSE, FwidthCoarse, DerivativeControl), INTERPOLATE(AT_CENTROID, InterpolateAtCentroid),
    INTERPOLATE(AT_SAMPLE, InterpolateAtSample), INTERPOLATE(AT_OFFSET, InterpolateAtOffset),
    NEEDS(DEMOTE, DemoteToHelperInvocation, DemoteToHelperInvocation), NEEDS(IS_HELPER, IsHelperInvocationEXT, DemoteToHelperInvocation),
    CORE(BEGIN_INTERLOCK, BeginInvocationInterlockEXT), CORE(END_INTERLOCK, EndInvocationInterlockEXT),
    NEEDS(IS_RESIDENT, ImageSparseTexelsResident, SparseResidency),

    LANES(ELECT, Elect, ), LANES(VOTE_ALL, All, Vote), LANES(VOTE_ANY, Any, Vote), LANES(VOTE_EQUAL, AllEqual, Vote),
    LANES(BROADCAST, Broadcast, Ballot), LANES(BROADCAST_FIRST, BroadcastFirst, Ballot), LANES(BALLOT, Ballot, Ballot),
    LANES(INVERSE_BALLOT, InverseBallot, Ballot), LANES(BALLOT_BIT, BallotBitExtract, Ballot),
    [OP_BALLOT_COUNT] = {ANY_TYPE(SpvOpGroupNonUniformBallotBitCount), SpvCapabilityGroupNonUniformBallot, SCANS},
    LANES(BALLOT_LSB, BallotFindLSB, Ballot), LANES(BALLOT_MSB, BallotFindMSB, Ballot), LANES(LANE_SHUFFLE, Shuffle, Shuffle),
    LANES(LANE_XOR, ShuffleXor, Shuffle), LANES(LANE_UP, ShuffleUp, ShuffleRelative), LANES(LANE_DOWN, ShuffleDown, ShuffleRelative),
    LANES(LANE_ROTATE, RotateKHR, RotateKHR), LANES(QUAD_BROADCAST, QuadBroadcast, Quad), LANES(QUAD_SWAP, QuadSwap, Quad),
    SCAN(SUBGROUP_ADD, FAdd, IAdd, IAdd, IAdd), SCAN(SUBGROUP_MUL, FMul, IMul, IMul, IMul),
    SCAN(SUBGROUP_MIN, FMin, SMin, UMin, UMin), SCAN(SUBGROUP_MAX, FMax, SMax, UMax, UMax),
    SCAN(SUBGROUP_AND, BitwiseAnd, BitwiseAnd, BitwiseAnd, LogicalAnd), SCAN(SUBGROUP_OR, BitwiseOr, BitwiseOr, BitwiseOr, LogicalOr),
    SCAN(SUBGROUP_XOR, BitwiseXor, BitwiseXor, BitwiseXor, LogicalXor),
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
    uint32_t kind = type_is_of(operand, SCALARS_SIGNED)     ? 1
                    : type_is_of(operand, SCALARS_UNSIGNED) ? 2
                    : type_is_of(operand, SCALARS_BOOL)     ? 3
                                                            : 0;
    /* Direct3D's min, max and clamp pass over a NaN. */
    if ((w->target->clamps_nan || w->module->source.is_hlsl) && !kind && op >= OP_MIN && op <= OP_CLAMP)
        return EXTENDED | (GLSLstd450NMin + op - OP_MIN);
    return rows[op].opcodes[kind];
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
    uint32_t count = rows[op].form == SCANS ? 2 : 1;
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
    case OP_EMIT_MESH_TASKS:
        args[count] = w->task_payload;
        count += w->task_payload != 0;
        break;
    default: break;
    }
    if (rows[inst->op].form != PLAIN)
        return write_subgroup_operation(w, inst, args);
    return write_plain(w, inst->op, inst->type, count ? inst->args[0]->type : TYPE_OF_VOID, args, count,
                       inst->immediate);
}

/* Flags that skip triangles or boxes have a capability of their own. */
static void check_ray_flags(Writer *w, const Inst *flags)
{
    enum { SKIPS_PRIMITIVES = 256 | 512 };
    if (ir_known(flags) && flags->constant->bits[0] & SKIPS_PRIMITIVES)
        need_capability(w, SpvCapabilityRayTraversalPrimitiveCullingKHR);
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
