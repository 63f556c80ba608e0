/* The memory of global variables, and the traffic between the host's arrays and a subgroup's inputs and
 * outputs. */
#include "back/wasm/formula.h"
#include "back/wasm/shader.h"

enum { FORMAT_OF_BYTES = 1, MOST_IN_INTERFACE = 1 << 14 };

static uint32_t bind(Lanes *w, WasmBinding binding, const uint8_t *preset)
{
    uint8_t words[BINDING_SIZE] = {0};
    uint32_t address = preset ? allocate_data(w, preset, 8) : 0;
    for (uint32_t i = 0; i < 4; i++)
        words[i] = (uint8_t)(address >> 8 * i);
    binding.address = preset ? allocate_data(w, words, sizeof words) : allocate_static(w, sizeof words);
    vec_push(w->arena, &w->shader->output->bindings, binding);
    return binding.address;
}

uint32_t add_binding(Lanes *w, const char *builtin, bool is_output, const Type *type)
{
    return bind(w, (WasmBinding){0, NULL, builtin, type, is_output}, NULL);
}

static uint32_t bind_global(Lanes *w, const Inst *inst)
{
    static const uint8_t ones[8] = {1, 0, 0, 0, 1}, half_and_one[8] = {[3] = 0x3f, [6] = 0x80, 0x3f};
    Builtin builtin = inst->global->decorations.builtin;
    WasmBinding binding = {0, inst, builtin ? spelling_at(builtin_spellings, builtin) : NULL, inst->type,
                           inst->global->storage == STORAGE_OUTPUT};
    if (builtin == BUILTIN_FRAG_COORD)
        binding.type = type_vector(SCALAR_F32, 2);
    bool starts_as_one = builtin == BUILTIN_FRONT_FACING || builtin == BUILTIN_FRAG_SIZE ||
                         builtin == BUILTIN_FRAG_INVOCATION_COUNT || builtin == BUILTIN_FULLY_COVERED ||
                         (builtin == BUILTIN_SAMPLE_MASK && !binding.is_output);
    return bind(w, binding, builtin == BUILTIN_FRAG_COORD ? half_and_one : starts_as_one ? ones : NULL);
}

bool is_table(const Global *global)
{
    return global->storage == STORAGE_PRIVATE && global->decorations.flags & IS_READONLY &&
           global->initializer;
}

static uint32_t byte_size(const Type *type)
{
    return layout_extent(type, (Layout){0}).size;
}

static void check_global(Lanes *w, const Inst *inst)
{
    const Global *global = inst->global;
    const Type *element = type_without_arrays(inst->type);
    if (element->kind == TYPE_IMAGE || element->kind == TYPE_SAMPLER)
        check_image_global(w, inst);
    else if (element->holds & HOLDS_OPAQUE || global->storage <= STORAGE_OUTPUT)
        check_value_type(w, element);
    if (global->storage > STORAGE_SHARED)
        refuse(w, inst->loc, "'%s' is in a kind of memory that WebAssembly lacks", global->name);
    if ((global->storage == STORAGE_INPUT || global->storage == STORAGE_OUTPUT) &&
        inst->type->scalar_count > MOST_IN_INTERFACE)
        diag_fatal(w->module->context, inst->loc, DIAG_LIMIT, "'%s' has more than %d components",
                   global->name, MOST_IN_INTERFACE);
}

/* GL_EXT_shared_memory_block: all shared blocks are views of the same memory. */
static uint32_t allocate_shared_blocks(Lanes *w)
{
    uint32_t size = 0;
    vec_each (i, &w->module->globals) {
        const Inst *inst = w->module->globals.items[i];
        if (inst->global->storage == STORAGE_SHARED && type_is_block(type_without_arrays(inst->type)))
            size = MAX(size, byte_size(inst->type));
    }
    return allocate_static(w, size);
}

void lay_out_globals(Lanes *w)
{
    Shader *shader = w->shader;
    shader->state = allocate_static(w, sizeof(uint32_t[STATE_COUNT]));
    if (shader->stage == SHALE_STAGE_FRAGMENT) {
        shader->writing = allocate_static(w, VECTOR_SIZE);
        shader->discarded = allocate_static(w, VECTOR_SIZE);
    }
    uint32_t shared_blocks = allocate_shared_blocks(w);
    vec_each (i, &w->module->globals) {
        const Inst *inst = w->module->globals.items[i];
        const Global *global = inst->global;
        Info *info = info_of(inst);
        info->is_used |= global->storage == STORAGE_OUTPUT && global->initializer;
        if (!info->is_used || is_table(global))
            continue;
        w->loc = inst->loc;
        check_global(w, inst);
        if (global->storage == STORAGE_SHARED)
            info->address = type_is_block(type_without_arrays(inst->type))
                                ? shared_blocks
                                : allocate_static(w, byte_size(inst->type));
        else if (global->storage <= STORAGE_OUTPUT && !is_computed(inst))
            info->address = allocate_private(w, private_size(inst->type));
        if (is_computed(inst) ? global->decorations.builtin == BUILTIN_FRAG_COORD
                              : global->storage != STORAGE_PRIVATE && global->storage != STORAGE_SHARED)
            info->binding = bind_global(w, inst);
    }
}

/* Small variables without an initializer start as zeros, so that no invocation sees another's values. */
void initialize_globals(Lanes *w, bool are_shared)
{
    vec_each (i, &w->module->globals) {
        const Inst *inst = w->module->globals.items[i];
        const Global *global = inst->global;
        bool is_own = global->storage == STORAGE_PRIVATE || global->storage == STORAGE_OUTPUT;
        if (!info_of(inst)->is_used || is_table(global) ||
            (are_shared ? global->storage != STORAGE_SHARED : !is_own))
            continue;
        if (!global->initializer && (are_shared || is_large(inst->type)))
            continue;
        const Constant *value =
            global->initializer ? global->initializer : constant_zero(w->module->pool, inst->type);
        Place place = place_of(w, inst);
        store_operand(w, &place, operand_of(w, ir_constant(w->module, value)), every_lane(w));
    }
}

Value is_set(Lanes *w, uint32_t address)
{
    return op2_with(w, OP_NE, load_word(w, address), 0);
}

Place bound_place(Lanes *w, const Type *type, uint32_t binding, Value x, Value y)
{
    Value address = load_word(w, binding + BINDING_ADDRESS);
    address = add(w, address, mul(w, retyped(w, x, SCALAR_U32), load_word(w, binding + BINDING_STRIDE)));
    if (y)
        address =
            add(w, address, mul(w, retyped(w, y, SCALAR_U32), load_word(w, binding + BINDING_ROW_STRIDE)));
    Place place = byte_place(w, type, address, false);
    if (byte_size(type) > ZERO_BYTES)
        place.is_inside = is_set(w, binding + BINDING_ADDRESS);
    return place;
}

Value quad_pixels(Lanes *w, Value corner, uint32_t axis)
{
    return add(w, corner, of_lanes(w, corner->scalar, 0, !axis, axis, 1));
}

Value nearest_pixels(Lanes *w, Value pixels, uint32_t axis)
{
    Value least = retyped(w, state_word(w, STATE_ARGUMENTS + axis), SCALAR_I32);
    Value size = retyped(w, state_word(w, STATE_ARGUMENTS + 2 + axis), SCALAR_I32);
    return formula(w, "min(max(a, b), b + c - 1)", pixels, least, size);
}

const Value *load_with_slopes(Lanes *w, const Place *value, uint32_t binding, const Value pixels[2])
{
    const Type *type = value->type;
    Value *sums = load_place(w, value), slopes = load_word(w, binding + BINDING_DETAIL);
    for (uint32_t axis = 0; axis < 2; axis++) {
        Place place = byte_place(w, type, slopes, true);
        place.offset = axis * byte_size(type);
        const Value *slope = load_place(w, &place);
        Value center = formula(w, "f32(a) + 0.5", pixels[axis]);
        for (uint32_t i = 0; i < type->scalar_count; i++)
            if (sums[i]->scalar == SCALAR_F32)
                sums[i] = add(w, sums[i], mul(w, slope[i], center));
    }
    return sums;
}

static void read_input(Lanes *w, const Inst *inst, const Value at[2])
{
    uint32_t binding = info_of(inst)->binding;
    Value all = every_lane(w);
    Place own = place_of(w, inst), given;
    Label done = begin_block(w);
    if (at[1]) {
        Value is_plane = is_set(w, binding + BINDING_DETAIL);
        Label plane = begin_when(w, is_plane);
        given = byte_place(w, inst->type, load_word(w, binding + BINDING_ADDRESS), true);
        given.is_inside = is_plane;
        store_place(w, &own, load_with_slopes(w, &given, binding, at), all);
        end_with_jump(w, plane, done);
        Value x = nearest_pixels(w, at[0], 0);
        given = bound_place(w, inst->type, binding, x, nearest_pixels(w, at[1], 1));
    } else {
        given = bound_place(w, inst->type, binding, at[0], NULL);
        given.is_inside = both(w, given.is_inside, active_lanes(w));
    }
    store_operand(w, &own, (Operand){NULL, &given}, all);
    end_scope(w, done);
}

void read_inputs(Lanes *w, const Value at[2])
{
    vec_each (i, &w->module->globals) {
        const Inst *inst = w->module->globals.items[i];
        if (inst->global->storage == STORAGE_INPUT && info_of(inst)->is_used && !is_computed(inst))
            read_input(w, inst, at);
    }
}

/* Four bytes of RGBA. Adding 2^23 rounds to an integer, and leaves it in the low bits. NaN becomes 0. */
static Value pack_color(Lanes *w, const Value *color, uint32_t count)
{
    enum { BITS_OF_2_TO_23 = 0x4b000000 };
    Value packed = of_uint(w, BITS_OF_2_TO_23 ^ (count < 4 ? 0xff000000 : 0));
    for (uint32_t i = 0; i < count; i++) {
        Value value =
            raw(w, WASM_F32X4_PMAX, SCALAR_F32, of_float(w, 0), converted(w, color[i], SCALAR_F32), NULL);
        value = raw(w, WASM_F32X4_PMIN, SCALAR_F32, of_float(w, 1), value, NULL);
        value = retyped(w, op2_with(w, OP_ADD, op2_with(w, OP_MUL, value, 255), 1 << 23), SCALAR_U32);
        packed = op2(w, OP_XOR, packed, op2_with(w, OP_SHL, value, 8 * i));
    }
    return packed;
}

static void write_colors(Lanes *w, const Place *own, uint32_t binding, const Value *corner, const Value at[2],
                         Value mask)
{
    uint32_t rows = type_without_arrays(own->type)->rows;
    const Value *colors = load_place(w, own);
    for (uint32_t i = 0; i < own->type->scalar_count / rows; i++) {
        Value packed = pack_color(w, colors + (size_t)i * rows, rows);
        Value is_dense = op2_with(w, OP_EQ, load_word(w, binding + BINDING_STRIDE), 4);
        Label done = begin_block(w), whole = begin_when(w, both(w, is_dense, all_lanes(w, mask)));
        Value row = bound_place(w, TYPE_OF_UINT, binding, corner[0], corner[1]).address;
        raw_store(w, WASM_V128_STORE64_LANE, row, 4 * i, packed, 0);
        row = add(w, row, load_word(w, binding + BINDING_ROW_STRIDE));
        raw_store(w, WASM_V128_STORE64_LANE, row, 4 * i, packed, 1);
        end_with_jump(w, whole, done);
        store_scalar(w, bound_place(w, TYPE_OF_UINT, binding, at[0], at[1]).address, 4 * i, packed, mask);
        end_scope(w, done);
    }
}

void write_outputs(Lanes *w, const Value *corner, const Value at[2], Value mask)
{
    vec_each (i, &w->module->globals) {
        const Inst *inst = w->module->globals.items[i];
        uint32_t binding = info_of(inst)->binding;
        if (inst->global->storage != STORAGE_OUTPUT || !binding)
            continue;
        Place own = place_of(w, inst);
        const Type *element = type_without_arrays(inst->type);
        Label done = begin_when(w, is_set(w, binding + BINDING_ADDRESS));
        if (corner && !inst->global->decorations.builtin && element->kind <= TYPE_VECTOR &&
            type_is_of(element, SCALARS_FLOAT)) {
            Label bytes =
                begin_when(w, op2_with(w, OP_EQ, load_word(w, binding + BINDING_DETAIL), FORMAT_OF_BYTES));
            write_colors(w, &own, binding, corner, at, mask);
            end_with_jump(w, bytes, done);
        }
        Place given = bound_place(w, inst->type, binding, at[0], at[1]);
        store_operand(w, &given, (Operand){NULL, &own}, mask);
        end_scope(w, done);
    }
}
