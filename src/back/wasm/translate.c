/* Translates the instructions that do not branch: composites, memory, atomic operations, and the choice among
 * images that differ from lane to lane. */
#include "back/wasm/shader.h"

void check_value_type(Lanes *w, const Type *type)
{
    if (type->holds & HOLDS_REFERENCE)
        refuse(w, w->loc, "buffer references cannot be used in WebAssembly, where every access is bounded");
    if (type->holds & HOLDS_OPAQUE && type->kind != TYPE_IMAGE && type->kind != TYPE_SAMPLER)
        refuse(w, w->loc, "the type '%s' cannot be used in WebAssembly", type_spelling(w->arena, type));
}

static Value *list_constant(Lanes *w, Value *next, const Constant *constant)
{
    const Type *type = constant->type;
    for (uint32_t i = 0; type_is_numeric(type) && i < type->scalar_count; i++)
        *next++ = of_bits(w, type->scalar, constant->bits[i]);
    for (uint32_t i = 0; type_is_aggregate(type) && type->scalar_count && i < type->length; i++)
        next = list_constant(w, next, constant_part(w->module->pool, constant, i));
    return next;
}

static const Value *constant_components(Lanes *w, const Constant *constant)
{
    Value *values = NEW_ARRAY(w->arena, Value, component_count(constant->type));
    list_constant(w, values, constant);
    return values;
}

Operand operand_of(Lanes *w, const Inst *inst)
{
    if (inst->op == OP_GLOBAL)
        return (Operand){NULL, kept_place(w, place_of(w, inst))};
    if (inst->op != OP_CONSTANT)
        return info_of(inst)->operand;
    check_value_type(w, inst->type);
    return is_large(inst->type) ? (Operand){NULL, kept_place(w, table_place(w, inst->constant))}
                                : (Operand){constant_components(w, inst->constant)};
}

const Value *components(Lanes *w, const Inst *value)
{
    return operand_of(w, value).components;
}

Value load_mask(Lanes *w, uint32_t address)
{
    return raw_load(w, WASM_V128_LOAD, SCALAR_BOOL, of_uint(w, address), 0, false);
}

Value writing_lanes(Lanes *w)
{
    uint32_t writing = w->shader->writing;
    return writing ? both(w, active_lanes(w), load_mask(w, writing)) : active_lanes(w);
}

/* Discarded lanes keep up with the others where they can, so that derivatives after a `discard` hold. */
static Value computing_lanes(Lanes *w)
{
    return entry_of(w)->may_discard ? either(w, active_lanes(w), load_mask(w, w->shader->discarded))
                                    : active_lanes(w);
}

void demote(Lanes *w)
{
    uint32_t writing = w->shader->writing;
    Value others = load_mask(w, writing);
    others = both(w, others, is_false(w, active_lanes(w)));
    raw_store(w, WASM_V128_STORE, of_uint(w, writing), 0, others, 0);
    /* A quad of nothing but helpers has no effect. */
    if (w->shader->function == entry_of(w))
        jump_if(w, w->shader->function->join.label, is_false(w, any_lane(w, others)));
}

static void translate_construct(Lanes *w, const Inst *inst, Value *out)
{
    for (uint32_t i = 0; i < inst->arg_count; i++) {
        uint32_t count = inst->args[i]->type->scalar_count;
        memcpy(out, components(w, inst->args[i]), count * sizeof(Value));
        out += count;
    }
}

static void translate_composite(Lanes *w, const Inst *inst, Value *out)
{
    uint32_t count = component_count(inst->type);
    const Value *args[3];
    for (uint32_t i = 0; i < COUNT_OF(args); i++)
        args[i] = i && i >= inst->arg_count ? args[0] : components(w, inst->args[i]);
    const Type *whole = inst->args[0]->type;
    uint32_t start =
        inst->op == OP_EXTRACT || inst->op == OP_INSERT ? start_of_part(w, whole, inst->immediate) : 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t lane = shuffle_lane(inst->immediate, i % 4);
        switch (inst->op) {
        case OP_EXTRACT: out[i] = args[0][start + i]; break;
        case OP_INSERT:
            out[i] = i - start < inst->args[1]->type->scalar_count ? args[1][i - start] : args[0][i];
            break;
        case OP_SHUFFLE: out[i] = args[lane / 4][lane % 4]; break;
        case OP_SELECT: out[i] = choose(w, args[0][whole->rows > 1 ? i : 0], args[1][i], args[2][i]); break;
        case OP_INSERT_AT: out[i] = choose(w, op2_with(w, OP_EQ, *args[2], i), *args[1], args[0][i]); break;
        case OP_EXTRACT_AT:
            out[i] = args[0][i];
            for (uint32_t j = 1; j < whole->length; j++)
                out[i] = choose(w, op2_with(w, OP_EQ, *args[1], j), args[0][j * count + i], out[i]);
            break;
        default: out[i] = args[i != 0][i]; break; /* OP_COMBINE */
        }
    }
}

/* A large value is copied to memory of its own, as what it came from may change while it is needed. */
static const Place *translate_large(Lanes *w, const Inst *inst)
{
    Value all = every_lane(w);
    if (inst->op == OP_EXTRACT)
        return kept_place(w, part_of(w, operand_of(w, inst->args[0]).place, of_uint(w, inst->immediate)));
    if (inst->op == OP_LOAD && place_of(w, inst->args[0]).is_fixed)
        return operand_of(w, inst->args[0]).place;
    const Place *place = new_private_place(w, inst->type);
    for (uint32_t i = 0; i < inst->arg_count; i++) {
        bool is_whole = inst->op != OP_CONSTRUCT && !i;
        Place part =
            is_whole ? *place : part_of(w, place, of_uint(w, inst->op == OP_INSERT ? inst->immediate : i));
        store_operand(w, &part, operand_of(w, inst->args[i]), all);
    }
    return place;
}

static Value first_lane(Lanes *w, Value value, Value bits)
{
    Value found = lane_of(w, value, LANE_COUNT - 1);
    for (uint32_t i = LANE_COUNT - 1; i--;) {
        Value is_among = op2_with(w, OP_NE, op2_with(w, OP_AND, bits, 1 << i), 0);
        found = choose(w, is_among, lane_of(w, value, i), found);
    }
    return found;
}

static void use_image(Lanes *w, const Inst *inst, const Value *image, Value *out)
{
    if (inst->op == OP_TEXEL) {
        out[0] = texel_address(w, inst, image, &out[1]);
        return;
    }
    Operand *operand = &info_of(inst->args[0])->operand, original = *operand;
    operand->components = image;
    translate_image(w, inst, out);
    *operand = original;
}

/* Runs the operation once for each image that an active lane has. */
static void use_images(Lanes *w, const Inst *inst, const Value *images, const uint8_t *scalars,
                       uint32_t count, Value *out)
{
    if (!images[0]->is_varying && !images[1]->is_varying) {
        use_image(w, inst, images, out);
        return;
    }
    Value mask = active_lanes(w), image[2], is_same = every_lane(w);
    Slot slots[MOST_COMPONENTS], waiting = new_slot(w, lane_bits(w, mask));
    for (uint32_t i = 0; i < count; i++)
        slots[i] = new_lanes_slot(w, scalars[i]);
    Label loop = begin_loop(w);
    Value bits = slot_get(w, waiting);
    for (uint32_t i = 0; i < 2; i++) {
        image[i] = first_lane(w, images[i], bits);
        is_same = both(w, is_same, op2(w, OP_EQ, images[i], image[i]));
    }
    w->routine->mask = both(w, mask, is_same);
    use_image(w, inst, image, out);
    w->routine->mask = mask;
    for (uint32_t i = 0; i < count; i++)
        slot_set(w, slots[i], choose(w, is_same, out[i], slot_get(w, slots[i])));
    bits = op2(w, OP_AND, bits, op1(w, OP_NOT, lane_bits(w, is_same)));
    slot_set(w, waiting, bits);
    jump_if(w, loop, op2_with(w, OP_NE, bits, 0));
    end_scope(w, loop);
    get_slots(w, slots, out, count);
}

static const Place *translate_place(Lanes *w, const Inst *inst)
{
    if (inst->op == OP_LOCAL && inst->type->holds & HOLDS_OPAQUE)
        refuse(w, inst->loc, "an image or a sampler cannot be kept in a variable in WebAssembly");
    if (inst->op == OP_LOCAL)
        return new_private_place(w, inst->type);
    Place place = place_of(w, inst->args[0]);
    if (inst->op == OP_TEXEL) {
        Value found[2];
        use_images(w, inst, load_place(w, &place), (uint8_t[]){SCALAR_U32, SCALAR_BOOL}, 2, found);
        place = byte_place(w, inst->type, retyped(w, found[0], SCALAR_U32), false);
        place.is_inside = found[1];
    }
    for (uint32_t i = 1; inst->op == OP_ACCESS && i < inst->arg_count; i++)
        place = part_of(w, &place, *components(w, inst->args[i]));
    return kept_place(w, place);
}

/* Lane after lane. A helper reads and does not write, so that a loop around a compare-and-swap ends. */
static Value translate_atomic(Lanes *w, const Inst *inst)
{
    static const uint16_t operations[] = {OP_ADD, OP_MIN, OP_MAX, OP_AND, OP_OR, OP_XOR};
    Place place = place_of(w, inst->args[0]);
    Value address = op2_with(w, OP_ADD, place.address, place.offset), lanes[LANE_COUNT];
    Value from = choose(w, place.is_inside, address, of_uint(w, ZERO_ADDRESS));
    Value to = choose(w, both(w, writing_lanes(w), place.is_inside), address, of_uint(w, SINK_ADDRESS));
    Value given = *components(w, inst->args[inst->arg_count - 1]);
    for (uint32_t i = 0; i < LANE_COUNT; i++) {
        Value value = lane_of(w, given, i);
        Value old = lanes[i] = load_scalar(w, given->scalar, lane_of(w, from, i), 0, false);
        if (inst->op == OP_ATOMIC_COMPARE_SWAP)
            value = choose(w, op2(w, OP_EQ, old, lane_of(w, *components(w, inst->args[1]), i)), value, old);
        else if (inst->op != OP_ATOMIC_EXCHANGE)
            value = op2(w, operations[inst->op - OP_ATOMIC_ADD], old, value);
        store_scalar(w, lane_of(w, to, i), 0, value, every_lane(w));
    }
    return from_lanes(w, lanes);
}

/* With one sample a pixel, only an offset moves an input. It changes as it does across the quad. */
static void interpolate(Lanes *w, const Inst *inst, Value *out)
{
    const Value *offset = components(w, inst->args[1]);
    for (uint32_t i = 0; i < inst->type->rows; i++) {
        Value value = out[i];
        for (uint32_t axis = 0; axis < 2; axis++) {
            Value far = shuffle_lanes(w, value, value, axis ? 0x3232 : 0x3311);
            Value slope = sub(w, far, shuffle_lanes(w, value, value, axis ? 0x1010 : 0x2200));
            out[i] = add(w, out[i], mul(w, slope, converted(w, offset[axis], value->scalar)));
        }
    }
}

/* It counts its own readings. */
static void read_clock(Lanes *w, const Type *type, Value *out)
{
    if (!w->shader->clock)
        w->shader->clock = allocate_static(w, 8);
    Value address = of_uint(w, w->shader->clock);
    Value time = op2_with(w, OP_ADD, load_scalar(w, SCALAR_U64, address, 0, false), 1);
    raw_store(w, WASM_I64_STORE, address, 0, time, 0);
    for (uint32_t i = 0; i < type->rows; i++)
        out[i] = converted(w, op2_with(w, OP_SHR, time, 32 * i), type->scalar);
}

static void translate_on_place(Lanes *w, const Inst *inst, Value *out)
{
    Op op = inst->op;
    Place place = op == OP_EXTRACT
                      ? part_of(w, operand_of(w, inst->args[0]).place, of_uint(w, inst->immediate))
                      : place_of(w, inst->args[0]);
    if (op == OP_STORE || op == OP_ATOMIC_STORE) {
        Operand value = operand_of(w, inst->args[1]);
        store_operand(w, &place, value, place.kind == PLACE_LANES ? computing_lanes(w) : writing_lanes(w));
    } else if (op == OP_ARRAY_LENGTH) {
        *out = runtime_length(w, &place);
    } else if (op >= OP_ATOMIC_ADD) {
        *out = translate_atomic(w, inst);
    } else {
        memcpy(out, load_place(w, &place), component_count(inst->type) * sizeof(Value));
        if (op == OP_AT_OFFSET)
            interpolate(w, inst, out);
    }
}

static void translate_value(Lanes *w, const Inst *inst, Value *out)
{
    Op op = inst->op;
    if (op_is(op, OP_ON_PLACE) || (op == OP_EXTRACT && is_large(inst->args[0]->type)))
        translate_on_place(w, inst, out);
    else if (op == OP_CONSTRUCT)
        translate_construct(w, inst, out);
    else if (op <= OP_SELECT || op == OP_COMBINE)
        translate_composite(w, inst, out);
    else if (op <= OP_FWIDTH_COARSE || (op >= OP_ELECT && op <= OP_QUAD_ANY))
        translate_operation(w, inst, out);
    else if (op == OP_IS_RESIDENT)
        translate_image(w, inst, out);
    else if (op >= OP_SAMPLE && op < OP_IS_RESIDENT)
        use_images(w, inst, components(w, inst->args[0]), scalars_of(w, inst->type),
                   component_count(inst->type), out);
    else if (op == OP_DEMOTE)
        demote(w);
    else if (op == OP_IS_HELPER)
        *out = is_false(w, load_mask(w, w->shader->writing));
    else if (op == OP_CLOCK)
        read_clock(w, inst->type, out);
    else if (is_barrier(w, inst))
        add_yield(w);
}

static void check_support(Lanes *w, const Inst *inst)
{
    if (inst->op == OP_DEREF)
        check_value_type(w, inst->args[0]->type);
    if (inst->op == OP_RESOURCE || inst->op == OP_COUNTER ||
        (inst->op >= OP_EMIT_VERTEX && inst->op != OP_PRINTF))
        refuse(w, inst->loc, "the operation '%s' cannot run in WebAssembly", op_text(inst->op));
    if (inst->op != OP_ACCESS)
        check_value_type(w, inst->type);
}

void translate(Lanes *w, const Inst *inst)
{
    Info *info = info_of(inst);
    check_support(w, inst);
    if (op_is(inst->op, OP_PLACE) || is_large(inst->type)) {
        info->operand.place = op_is(inst->op, OP_PLACE) ? translate_place(w, inst) : translate_large(w, inst);
        return;
    }
    uint32_t count = component_count(inst->type);
    Value *out = NEW_ARRAY(w->arena, Value, count);
    translate_value(w, inst, out);
    for (uint32_t i = 0; i < count; i++)
        if (!(info->varying >> i % 4 & 1))
            out[i] = lane_of(w, out[i], 0);
    info->operand.components = out;
}
