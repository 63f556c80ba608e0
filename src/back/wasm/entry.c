/* The exported function, which calls the entry point for one subgroup after another. */
#include "back/wasm/shader.h"

/* A loop over `index`, which goes up in steps. */
typedef struct Counting {
    Label done, loop;
    Slot slot;
    Value index;
} Counting;

static Counting begin_counting(Lanes *w, Value first, Value limit)
{
    Counting counting = {.slot = new_slot(w, first)};
    counting.done = begin_block(w);
    counting.loop = begin_loop(w);
    counting.index = slot_get(w, counting.slot);
    jump_if(w, counting.done, op2(w, OP_GE, counting.index, limit));
    return counting;
}

static void end_counting(Lanes *w, const Counting *counting, uint32_t step)
{
    slot_set(w, counting->slot, op2_with(w, OP_ADD, counting->index, step));
    end_with_jump(w, counting->loop, counting->loop);
    end_scope(w, counting->done);
}

static void set_state(Lanes *w, State which, Value value)
{
    raw_store(w, WASM_I32_STORE, of_uint(w, w->shader->state), 4 * which, value, 0);
}

static void write_vertices(Lanes *w, const Value *args)
{
    Counting done = begin_counting(w, of_int(w, 0), args[1]);
    Value first = add(w, args[0], done.index), at[2] = {count_from(w, first)};
    set_state(w, STATE_X, first);
    w->routine->mask = op2(w, OP_LT, count_from(w, done.index), args[1]);
    read_inputs(w, at);
    initialize_globals(w, false);
    call_entry_point(w);
    write_outputs(w, NULL, at, active_lanes(w));
    end_counting(w, &done, LANE_COUNT);
}

static void set_mask(Lanes *w, uint32_t address, Value mask)
{
    raw_store(w, WASM_V128_STORE, of_uint(w, address), 0, mask, 0);
}

static void write_quad(Lanes *w, const Value corner[2])
{
    const Shader *shader = w->shader;
    uint32_t covered = add_binding(w, "coverage", false, TYPE_OF_BOOL);
    uint32_t written = add_binding(w, "coverage", true, TYPE_OF_BOOL);
    Value at[2], nearest[2], is_inside = every_lane(w);
    for (uint32_t i = 0; i < 2; i++) {
        set_state(w, STATE_X + i, corner[i]);
        at[i] = quad_pixels(w, corner[i], i);
        nearest[i] = nearest_pixels(w, at[i], i);
        is_inside = both(w, is_inside, op2(w, OP_EQ, at[i], nearest[i]));
    }
    set_mask(w, shader->writing, is_inside);
    Label done = begin_block(w), label = begin_when(w, is_set(w, covered + BINDING_ADDRESS));
    Place coverage = bound_place(w, TYPE_OF_BOOL, covered, nearest[0], nearest[1]);
    is_inside = both(w, is_inside, *load_place(w, &coverage));
    jump_if(w, done, is_false(w, any_lane(w, is_inside)));
    set_mask(w, shader->writing, is_inside);
    end_scope(w, label);

    if (entry_of(w)->may_discard)
        set_mask(w, shader->discarded, of_bits(w, SCALAR_BOOL, false));
    read_inputs(w, at);
    initialize_globals(w, false);
    call_entry_point(w);
    Value writes = writing_lanes(w);
    write_outputs(w, corner, at, writes);
    jump_if(w, done, is_false(w, is_set(w, written + BINDING_ADDRESS)));
    store_scalar(w, bound_place(w, TYPE_OF_BOOL, written, at[0], at[1]).address, 0, of_uint(w, 1), writes);
    end_scope(w, done);
}

static void write_fragments(Lanes *w, const Value *args)
{
    Label label = begin_when(w, op2_with(w, OP_GT, op2(w, OP_MIN, args[2], args[3]), 0));
    Counting loops[2];
    for (uint32_t i = 2; i--;) {
        Value first = op2_with(w, OP_AND, args[i], -2);
        loops[i] = begin_counting(w, first, add(w, args[i], args[2 + i]));
    }
    write_quad(w, (Value[]){loops[0].index, loops[1].index});
    for (uint32_t i = 0; i < 2; i++)
        end_counting(w, &loops[i], 2);
    end_scope(w, label);
}

/* Gives each subgroup a turn. Unless `is_first`, only those go on that have stopped at a barrier, and
 * `waiting` notes if there are such again. */
static void write_turns(Lanes *w, Value is_first, Slot waiting)
{
    const Shader *shader = w->shader;
    const Routine *entry = entry_of(w)->routine;
    uint32_t count = (shader->invocation_count + LANE_COUNT - 1) / LANE_COUNT;
    uint32_t frame_size = (uint32_t)round_up(w->frame_size, VECTOR_SIZE);
    Value frames = of_uint(w, w->has_frames ? allocate_static(w, (uint64_t)count * frame_size) : 0);
    Counting subgroup = begin_counting(w, of_uint(w, 0), of_uint(w, count));
    Value frame = w->routine->frame = add(w, frames, op2_with(w, OP_MUL, subgroup.index, frame_size));
    set_state(w, STATE_SUBGROUP, subgroup.index);
    w->routine->mask = op2_with(
        w, OP_LT, retyped(w, count_from(w, op2_with(w, OP_MUL, subgroup.index, LANE_COUNT)), SCALAR_I32),
        shader->invocation_count);
    Label label = begin_when(w, is_first);
    read_inputs(w, (Value[]){of_uint(w, 0), NULL});
    initialize_globals(w, false);
    end_scope(w, label);
    Value resume = entry->yields ? load_scalar(w, SCALAR_U32, frame, entry->resume_at, false) : of_uint(w, 0);
    label = begin_when(w, either(w, is_first, op2_with(w, OP_NE, resume, 0)));
    call_entry_point(w);
    if (entry->yields) {
        resume = load_scalar(w, SCALAR_U32, frame, entry->resume_at, false);
        slot_set(w, waiting, op2(w, OP_OR, slot_get(w, waiting), resume));
    }
    end_scope(w, label);
    end_counting(w, &subgroup, 1);
}

static void write_workgroups(Lanes *w, const Value *args)
{
    Counting done = begin_counting(w, of_uint(w, 0), args[1]);
    Value index = add(w, args[0], done.index), yes = every_lane(w);
    for (uint32_t i = 0; i < 3; i++) {
        set_state(w, STATE_X + i, i < 2 ? op2(w, OP_MOD, index, args[2 + i]) : index);
        index = op2(w, OP_DIV, index, args[2 + i]);
    }
    initialize_globals(w, true);
    Slot is_first = new_slot(w, yes);
    Label loop = begin_loop(w);
    Slot waiting = new_slot(w, of_uint(w, 0));
    write_turns(w, w->has_frames ? slot_get(w, is_first) : yes, waiting);
    slot_set(w, is_first, is_false(w, yes));
    if (w->has_frames)
        jump_if(w, loop, op2_with(w, OP_NE, slot_get(w, waiting), 0));
    end_scope(w, loop);
    end_counting(w, &done, 1);
}

void write_export(Lanes *w)
{
    Stage stage = w->shader->stage;
    bool is_compute = stage == SHALE_STAGE_COMPUTE;
    Routine *routine = begin_routine(w, stage_info[stage].name);
    Value args[STATE_COUNT - STATE_ARGUMENTS] = {0};
    uint32_t count = is_compute ? 5 : stage == SHALE_STAGE_FRAGMENT ? 4 : 3;
    for (uint32_t i = 0; i < count; i++) {
        args[i] = add_param(w, is_compute ? SCALAR_U32 : SCALAR_I32, false);
        set_state(w, STATE_ARGUMENTS + i, args[i]);
    }
    call_routine(w, w->start, false, NULL, 0, NULL);
    (is_compute                      ? write_workgroups
     : stage == SHALE_STAGE_FRAGMENT ? write_fragments
                                     : write_vertices)(w, args);
    end_routine(w, NULL, 0);
    wasm_export(w->wasm, wasm_string(routine->name), WASM_FUNCTIONS, routine->item->index);
}
