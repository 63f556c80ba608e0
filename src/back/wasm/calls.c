/* Translates functions and calls. A function takes its subgroup's frame if there are frames, the active
 * lanes, and then the components of its parameters. Its results always vary. */
#include "back/wasm/shader.h"

static Values first_arguments(Lanes *w, const Callee *callee)
{
    Values args = {0};
    Value mask = spread(w, active_lanes(w));
    if (w->has_frames)
        vec_push(w->arena, &args, w->routine->frame);
    if (callee->takes_mask)
        vec_push(w->arena, &args, mask);
    return args;
}

void call_entry_point(Lanes *w)
{
    const Callee *callee = entry_of(w);
    Values args = first_arguments(w, callee);
    call_routine(w, callee->routine, false, args.items, args.count, NULL);
}

/* A place and a large value are passed by address. */
static void add_argument(Lanes *w, Values *args, const Inst *param, const Inst *arg)
{
    Operand operand = operand_of(w, arg);
    if (param->op == OP_PARAM)
        operand = own_copy(w, arg->type, operand);
    const Place *place = operand.place;
    /* Only IR that is read from text passes a part of a variable. */
    if (place && place->kind == PLACE_LANES && place->spacing != private_place(w, arg->type, NULL, 0).spacing)
        refuse(w, w->loc, "a part of a variable with 64-bit members cannot be passed as a place");
    for (uint32_t i = 0; i < (place ? 1 : component_count(arg->type)); i++) {
        Value value = place ? op2_with(w, OP_ADD, place->address, place->offset) : operand.components[i];
        if (varying_of(param) >> i % 4 & 1 && !(place && param->op == OP_PARAM))
            value = spread(w, value);
        vec_push(w->arena, args, value);
    }
    if (place && place->kind == PLACE_DESCRIPTORS && arg->type->holds & HOLDS_UNSIZED)
        vec_push(w->arena, args, place->extent);
}

static Operand take_param(Lanes *w, const Inst *param)
{
    const Type *type = param->type;
    if (param->op == OP_PLACE_PARAM || is_large(type)) {
        Value address = add_param(w, SCALAR_U32, param->op == OP_PLACE_PARAM && varying_of(param));
        Place place = type->holds & HOLDS_OPAQUE ? (Place){PLACE_DESCRIPTORS, type, address}
                                                 : private_place(w, type, address, 0);
        if (type->holds & HOLDS_UNSIZED)
            place.extent = add_param(w, SCALAR_U32, false);
        return (Operand){NULL, kept_place(w, place)};
    }
    check_value_type(w, type);
    const uint8_t *scalars = scalars_of(w, type);
    Value *values = NEW_ARRAY(w->arena, Value, component_count(type));
    for (uint32_t i = 0; i < component_count(type); i++)
        values[i] = add_param(w, scalars[i], varying_of(param) >> i % 4 & 1);
    return (Operand){values};
}

void translate_call(Lanes *w, const Inst *inst)
{
    const Callee *callee = inst->callee->data;
    const Routine *routine = callee->routine;
    Values args = first_arguments(w, callee);
    for (uint32_t i = 0; i < inst->arg_count; i++)
        add_argument(w, &args, inst->callee->params.items[i], inst->args[i]);
    Value *results = NEW_ARRAY(w->arena, Value, routine->result_count);
    Operand result = {results};
    if (!routine->yields) {
        call_routine(w, callee->routine, false, args.items, args.count, results);
    } else {
        /* The caller stops at the callee's barriers too, and calls it again to go on. */
        Merge merge =
            routine->result_count ? new_merge(w, inst->type, ALL_VARY, NULL) : (Merge){TYPE_OF_VOID};
        Label loop = begin_loop(w);
        call_routine(w, callee->routine, false, args.items, args.count, results);
        merge_in(w, &merge, result, every_lane(w));
        Value resume = load_scalar(w, SCALAR_U32, w->routine->frame, routine->resume_at, false);
        Label waits = begin_when(w, op2_with(w, OP_NE, resume, 0));
        add_yield(w);
        end_with_jump(w, waits, loop);
        end_scope(w, loop);
        result = merged(w, &merge);
    }
    if (is_large(inst->type)) {
        Place returned = private_place(w, inst->type, w->routine->frame, callee->join.results->place->offset);
        result = own_copy(w, inst->type, (Operand){NULL, &returned});
    }
    info_of(inst)->operand = result;
    if (callee->may_discard)
        go_on_with(w, both(w, active_lanes(w), is_false(w, load_mask(w, w->shader->discarded))));
}

void translate_function(Lanes *w, Function *function)
{
    Shader *shader = w->shader;
    Callee *callee = shader->function = function->data;
    Routine *routine = callee->routine = begin_routine(w, function->name);
    Join *join = &callee->join;
    w->loc = function->loc;
    callee->takes_mask = function != ir_entry_point(w->module) ||
                         (shader->stage != SHALE_STAGE_FRAGMENT && shader->invocation_count % LANE_COUNT);
    if (w->has_frames)
        routine->frame = add_param(w, SCALAR_U32, false);
    if (callee->takes_mask)
        routine->mask = add_param(w, SCALAR_BOOL, true);
    vec_each (i, &function->params)
        info_of(function->params.items[i])->operand = take_param(w, function->params.items[i]);
    join->results = NEW(w->arena, Merge);
    *join->results = new_merge(w, function->result, ALL_VARY, NULL);
    open_join(w, join);
    shader->wait = join->label;
    translate_body(w, &function->body);
    close_join(w, join);
    w->loc = function->loc;
    const Value *results = merged(w, join->results).components;
    end_routine(w, results, results ? component_count(function->result) : 0);
}
