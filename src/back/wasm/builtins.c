/* The built-in inputs that follow from which invocations run. */
#include "back/wasm/shader.h"

bool is_computed(const Inst *global)
{
    Builtin builtin = global->global->decorations.builtin;
    return global->global->storage == STORAGE_INPUT &&
           (builtin == BUILTIN_VERTEX_INDEX || builtin == BUILTIN_INSTANCE_INDEX ||
            builtin == BUILTIN_FRAG_COORD || builtin == BUILTIN_SAMPLE_POSITION ||
            builtin == BUILTIN_HELPER_INVOCATION ||
            (builtin >= BUILTIN_WORKGROUP_COUNT && builtin <= BUILTIN_SUBGROUP_LT_MASK));
}

static bool has_quads(Lanes *w)
{
    return has_mode(&w->module->execution, MODE_DERIVATIVE_QUADS);
}

/* Whether a subgroup's invocations differ only in x. */
static bool has_rows(Lanes *w)
{
    const Shader *shader = w->shader;
    return !has_quads(w) &&
           (shader->size[0] % LANE_COUNT == 0 || shader->size[0] == shader->invocation_count);
}

uint32_t builtin_variance(Lanes *w, Builtin builtin)
{
    switch (builtin) {
    case BUILTIN_INSTANCE_INDEX:
    case BUILTIN_SAMPLE_POSITION:
    case BUILTIN_WORKGROUP_COUNT:
    case BUILTIN_WORKGROUP_ID:
    case BUILTIN_SUBGROUP_SIZE:
    case BUILTIN_SUBGROUP_COUNT:
    case BUILTIN_SUBGROUP_ID: return 0;
    case BUILTIN_LOCAL_ID:
    case BUILTIN_GLOBAL_ID: return has_rows(w) ? 1 : ALL_VARY;
    default: return ALL_VARY;
    }
}

Value state_word(Lanes *w, State which)
{
    uint32_t address = w->shader->state + 4 * which;
    return which >= STATE_ARGUMENTS ? load_word(w, address) : load_state(w, address);
}

Value pixel_coordinate(Lanes *w, uint32_t axis)
{
    return quad_pixels(w, retyped(w, state_word(w, STATE_X + axis), SCALAR_I32), axis);
}

/* Splits a number into x, y and z, in a box of `size`. */
static void split_index(Lanes *w, Value index, const uint32_t size[3], Value id[3])
{
    for (uint32_t i = 0; i < 3; i++) {
        bool is_last = i == 2 || size[2] * (i ? 1 : size[1]) == 1;
        id[i] = is_last ? index : op2_with(w, OP_MOD, index, size[i]);
        index = is_last ? of_uint(w, 0) : op2_with(w, OP_DIV, index, size[i]);
    }
}

/* The number of each lane's invocation in its workgroup, and its x, y and z there. */
static Value local_index(Lanes *w, Value subgroup, Value id[3])
{
    const uint32_t *size = w->shader->size;
    if (has_quads(w)) {
        split_index(w, subgroup, (uint32_t[]){(size[0] + 1) / 2, (size[1] + 1) / 2, size[2]}, id);
        for (uint32_t i = 0; i < 2; i++)
            id[i] = quad_pixels(w, op2_with(w, OP_MUL, id[i], 2), i);
        Value row = add(w, op2_with(w, OP_MUL, id[2], size[1]), id[1]);
        return add(w, op2_with(w, OP_MUL, row, size[0]), id[0]);
    }
    Value first = op2_with(w, OP_MUL, subgroup, LANE_COUNT), index = count_from(w, first);
    split_index(w, has_rows(w) ? first : index, size, id);
    if (has_rows(w))
        id[0] = count_from(w, id[0]);
    return index;
}

static void load_frag_coord(Lanes *w, const Inst *global, Value out[4])
{
    uint32_t binding = info_of(global)->binding;
    bool is_whole = has_mode(&w->module->execution, MODE_PIXEL_CENTER_INTEGER);
    Value pixels[2], nearest[2];
    for (uint32_t i = 0; i < 2; i++) {
        pixels[i] = pixel_coordinate(w, i);
        nearest[i] = nearest_pixels(w, pixels[i], i);
        out[i] = converted(w, pixels[i], SCALAR_F32);
        out[i] = is_whole ? out[i] : add(w, out[i], of_float(w, 0.5f));
    }
    Place depth = bound_place(w, type_vector(SCALAR_F32, 2), binding, nearest[0], nearest[1]);
    memcpy(out + 2, load_with_slopes(w, &depth, binding, pixels), 2 * sizeof(Value));
}

/* Component `i` of any but gl_FragCoord. */
static Value builtin_component(Lanes *w, Builtin builtin, uint32_t i)
{
    static const uint16_t lane_masks[] = {0x8421, 0x8cef, 0x08ce, 0xf731, 0x7310};
    const Shader *shader = w->shader;
    Value id[3],
        subgroup = shader->invocation_count > LANE_COUNT ? state_word(w, STATE_SUBGROUP) : of_uint(w, 0);
    Value index = local_index(w, subgroup, id), group = state_word(w, STATE_X + i);
    switch (builtin) {
    case BUILTIN_VERTEX_INDEX: return count_from(w, group);
    case BUILTIN_INSTANCE_INDEX:
    case BUILTIN_WORKGROUP_COUNT: return state_word(w, STATE_ARGUMENTS + 2 + i);
    case BUILTIN_SAMPLE_POSITION: return of_float(w, 0.5f);
    case BUILTIN_HELPER_INVOCATION: return is_false(w, load_mask(w, shader->writing));
    case BUILTIN_WORKGROUP_ID: return group;
    case BUILTIN_LOCAL_ID: return id[i];
    case BUILTIN_GLOBAL_ID: return add(w, op2_with(w, OP_MUL, group, shader->size[i]), id[i]);
    case BUILTIN_LOCAL_INDEX: return index;
    case BUILTIN_SUBGROUP_SIZE: return of_uint(w, LANE_COUNT);
    case BUILTIN_SUBGROUP_COUNT: return of_uint(w, (shader->invocation_count + LANE_COUNT - 1) / LANE_COUNT);
    case BUILTIN_SUBGROUP_ID: return subgroup;
    case BUILTIN_SUBGROUP_LANE: return count_from(w, of_uint(w, 0));
    default: break;
    }
    uint32_t bits = i ? 0 : lane_masks[builtin - BUILTIN_SUBGROUP_EQ_MASK];
    return of_lanes(w, SCALAR_U32, bits & 15, bits >> 4 & 15, bits >> 8 & 15, bits >> 12);
}

void load_builtin(Lanes *w, const Inst *global, Value out[4])
{
    Builtin builtin = global->global->decorations.builtin;
    if (builtin == BUILTIN_FRAG_COORD)
        load_frag_coord(w, global, out);
    for (uint32_t i = 0; i < global->type->rows; i++)
        out[i] = converted(w, builtin == BUILTIN_FRAG_COORD ? out[i] : builtin_component(w, builtin, i),
                           global->type->scalar);
}
