/* Operations across the four lanes, which are both a subgroup and a quad. */
#include "back/wasm/formula.h"

#include <math.h>

/* For shuffle_lanes. */
enum { SWAP_X = 0x2301, SWAP_Y = 0x1032, SWAP_BOTH = 0x0123, UP_ONE = 0x2100, UP_TWO = 0x1000 };

static Value own_lane(Lanes *w)
{
    return of_lanes(w, SCALAR_U32, 0, 1, 2, 3);
}

/* Each lane reads the one that `index` names, modulo four; without an index, the one that `lanes` names. */
static Value moved(Lanes *w, Value value, Value index, uint32_t lanes)
{
    uint64_t known;
    if (!value->is_varying)
        return value;
    if (index && is_constant(index, &known))
        return lane_of(w, value, known % LANE_COUNT);
    if (scalar_bits(value->scalar) == 64) {
        Value low = moved(w, formula(w, "u32(bits(a))", value), index, lanes);
        Value high = moved(w, formula(w, "u32(bits(a) >> 32)", value), index, lanes);
        return reinterpreted(w, formula(w, "u64(a) | u64(b) << 32", low, high), value->scalar);
    }
    if (!index)
        return shuffle_lanes(w, value, value, lanes);
    Value bytes = formula(w, "(u32(a) & 3) * 0x04040404 + 0x03020100", index);
    return raw(w, WASM_I8X16_SWIZZLE, value->scalar, value, bytes, NULL);
}

static Value difference(Lanes *w, Value value, bool is_vertical, bool is_coarse)
{
    static const uint16_t ends[2][2][2] = {{{0x3311, 0x2200}, {0x3232, 0x1010}}, {{0x1111, 0}, {0x2222, 0}}};
    const uint16_t *end = ends[is_coarse][is_vertical];
    Value far = moved(w, value, NULL, end[0]);
    return sub(w, far, moved(w, value, NULL, end[1]));
}

static Value derivative(Lanes *w, Op op, Value value)
{
    bool is_coarse = op >= OP_DDX_COARSE;
    op = OP_DDX + (op - OP_DDX) % 3;
    if (!value->is_varying)
        return of_number(w, value->scalar, 0);
    Value first = difference(w, value, op == OP_DDY, is_coarse);
    return op == OP_FWIDTH ? formula(w, "abs(a) + abs(b)", first, difference(w, value, true, is_coarse))
                           : first;
}

/* Helpers stay out, so that the elected lane can write; unless only they are left, or a loop that takes one
 * lane at a time would never end. */
static Value taking_part(Lanes *w)
{
    Value writing = writing_lanes(w), active = active_lanes(w);
    return writing == active ? active : choose(w, any_lane(w, writing), writing, active);
}

static Value first_lane(Lanes *w)
{
    return raw(w, WASM_I32_CTZ, SCALAR_U32, lane_bits(w, taking_part(w)), NULL, NULL);
}

static Value vote(Lanes *w, bool is_all, Value voters, Value condition)
{
    Value found = any_lane(w, formula(w, is_all ? "a & ~b" : "a & b", voters, condition));
    return is_all ? is_false(w, found) : found;
}

static Value identity_of(Lanes *w, Op op, Scalar scalar)
{
    if (op != OP_MIN && op != OP_MAX)
        return of_number(w, scalar, op == OP_AND ? -1 : op == OP_MUL);
    if (scalar_in(scalar, SCALARS_FLOAT))
        return of_number(w, scalar, op == OP_MIN ? INFINITY : -INFINITY);
    Value least =
        of_bits(w, scalar, (uint64_t)scalar_in(scalar, SCALARS_SIGNED) << (scalar_bits(scalar) - 1));
    return op == OP_MIN ? op1(w, OP_NOT, least) : least;
}

static Value from_below(Lanes *w, Value value, uint32_t step, Value identity)
{
    Value has_source = of_lanes(w, SCALAR_BOOL, 0, step == 1 ? UINT32_MAX : 0, UINT32_MAX, UINT32_MAX);
    return choose(w, has_source, moved(w, value, NULL, step == 1 ? UP_ONE : UP_TWO), identity);
}

static Value arithmetic(Lanes *w, const Inst *inst, Value value, Value cluster)
{
    static const uint8_t ops[] = {OP_ADD, OP_MUL, OP_MIN, OP_MAX, OP_AND, OP_OR, OP_XOR};
    Op op = ops[inst->op - OP_SUBGROUP_ADD];
    Scan scan = inst->immediate;
    Value identity = identity_of(w, op, value->scalar);
    value = choose(w, taking_part(w), value, identity);
    if (scan == SCAN_EXCLUSIVE)
        value = from_below(w, value, 1, identity);
    for (uint32_t step = 1; step < LANE_COUNT; step *= 2) {
        Value other = scan == SCAN_INCLUSIVE || scan == SCAN_EXCLUSIVE
                          ? from_below(w, value, step, identity)
                          : moved(w, value, NULL, step == 1 ? SWAP_X : SWAP_Y);
        Value both = op2(w, op, other, value);
        value = cluster ? choose(w, op2_with(w, OP_GT, cluster, step), both, value) : both;
    }
    return value;
}

/* In these a is the first word of a ballot, b the second operand, c the own lane and d a cluster's size. */
static const char *lane_formula(Op op, Scan scan)
{
    switch (op) {
    case OP_INVERSE_BALLOT: return "(a >> c & 1) != 0";
    case OP_BALLOT_BIT: return "(a >> b & 1) != 0";
    case OP_BALLOT_COUNT:
        return scan == SCAN_INCLUSIVE   ? "u32(bit_count(a & (2 << c) - 1))"
               : scan == SCAN_EXCLUSIVE ? "u32(bit_count(a & (1 << c) - 1))"
                                        : "u32(bit_count(a & 15))";
    case OP_BALLOT_LSB: return "u32(find_lsb(a & 15))";
    case OP_BALLOT_MSB: return "u32(find_msb(a & 15))";
    /* The others give the lane to read. */
    case OP_LANE_XOR: return "c ^ b";
    case OP_LANE_UP: return "c - b";
    case OP_LANE_DOWN: return "c + b";
    case OP_LANE_ROTATE: return "c & -d | c + b & d - 1";
    default: return "b";
    }
}

static Value across(Lanes *w, const Inst *inst, Value a, Value b)
{
    static const uint16_t swaps[] = {SWAP_X, SWAP_Y, SWAP_BOTH};
    Op op = inst->op;
    if (op <= OP_FWIDTH_COARSE)
        return derivative(w, op, a);
    if (op >= OP_SUBGROUP_ADD && op <= OP_SUBGROUP_XOR)
        return arithmetic(w, inst, a, b);
    switch (op) {
    case OP_VOTE_ALL:
    case OP_VOTE_ANY: return vote(w, op == OP_VOTE_ALL, taking_part(w), a);
    case OP_QUAD_ALL:
    case OP_QUAD_ANY: return vote(w, op == OP_QUAD_ALL, active_lanes(w), a);
    case OP_BROADCAST_FIRST: return moved(w, a, first_lane(w), 0);
    case OP_QUAD_SWAP: return moved(w, a, NULL, swaps[inst->immediate]);
    default: break;
    }
    Value cluster = inst->arg_count > 2 ? components(w, inst->args[2])[0] : of_uint(w, LANE_COUNT);
    Value result = formula(w, lane_formula(op, inst->immediate), a, b, own_lane(w), cluster);
    return op >= OP_INVERSE_BALLOT && op <= OP_BALLOT_MSB ? result : moved(w, a, result, 0);
}

void translate_across_lanes(Lanes *w, const Inst *inst, Value *out)
{
    if (inst->op == OP_ELECT) {
        Value first = first_lane(w);
        out[0] = op2(w, OP_EQ, own_lane(w), first);
        return;
    }
    const Value *a = components(w, inst->args[0]);
    if (inst->op == OP_BALLOT) {
        out[0] = lane_bits(w, both(w, taking_part(w), a[0]));
        out[1] = out[2] = out[3] = of_uint(w, 0);
    } else if (inst->op == OP_VOTE_EQUAL) {
        Value same = every_lane(w);
        for (uint32_t i = 0; i < inst->args[0]->type->rows; i++)
            same = formula(w, "a & b == c", same, a[i], moved(w, a[i], first_lane(w), 0));
        out[0] = vote(w, true, taking_part(w), same);
    } else {
        for (uint32_t i = 0; i < inst->type->rows; i++)
            out[i] = across(w, inst, a[i], inst->arg_count > 1 ? components(w, inst->args[1])[0] : NULL);
    }
}
