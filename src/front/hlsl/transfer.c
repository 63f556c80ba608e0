/* Moves values between an entry point's parameters and the variables of their slots. */
#include "front/hlsl/signature.h"

typedef struct Transfer {
    const Slot *next;
    Expr *vertex;
    Expr **effects;
    Loc loc;
} Transfer;

static Expr *place_at(Hlsl *h, const Slot *slot, Expr *vertex, int32_t element)
{
    Expr *place = hlsl_variable_expr(h, slot->variable, slot->loc);
    place = vertex ? hlsl_index_expr(h, place, vertex) : place;
    return element < 0 ? place : hlsl_element_expr(h, place, (uint32_t)element, slot->loc);
}

static Expr *slot_place(Hlsl *h, const Slot *slot, Expr *vertex)
{
    return place_at(h, slot, vertex, slot->element);
}

static Quirk quirk_of(const Slot *slot)
{
    return slot->system ? slot->system->quirk : QUIRK_NONE;
}

static Expr *float_operation(Hlsl *h, Op op, Expr *left, Expr *right)
{
    return hlsl_operation(h, op, left->type, left->loc, (Expr *[]){left, right}, right ? 2 : 1);
}

/* Direct3D has w itself, not its reciprocal, and stays at the pixel's centre when it shades each sample. */
static Expr *pixel_position(Hlsl *h, const Slot *slot, Expr *place)
{
    const HlslType *pair = hlsl_vector(h, ELEMENT_FLOAT, 2);
    Expr *xy = hlsl_swizzle_expr(h, place, IDENTITY_LANES, 2),
         *corner = float_operation(h, OP_FLOOR, xy, NULL);
    if (quirk_of(slot) == QUIRK_PIXEL_CORNER && h->model < 40)
        xy = corner;
    else if (slot->modifiers & MOD_SAMPLE)
        xy = float_operation(h, OP_ADD, corner,
                             hlsl_builtin_input(h, BUILTIN_SAMPLE_POSITION, pair, slot->loc)->expr);
    else if (h->stage_state->is_per_sample)
        xy = float_operation(h, OP_ADD, corner, hlsl_number(h, pair, 0.5, slot->loc)->expr);
    if (slot->type->count <= 2)
        return xy;
    Expr *one = hlsl_number(h, hlsl_scalar(h, ELEMENT_FLOAT), 1, slot->loc)->expr;
    Expr *parts[] = {xy, hlsl_swizzle_expr(h, place, 2, 1),
                     float_operation(h, OP_DIV, one, hlsl_swizzle_expr(h, place, 3, 1))};
    return hlsl_operation(h, OP_CONSTRUCT, place->type, slot->loc, parts, COUNT_OF(parts));
}

static Value *read_slot(Hlsl *h, const Slot *slot, Expr *vertex)
{
    Expr *held = slot_place(h, slot, vertex), *parts[4];
    Element element = slot->held_type->element;
    if (quirk_of(slot) == QUIRK_DISTANCE) {
        for (uint32_t i = 0; i < slot->type->count; i++)
            parts[i] = place_at(h, slot, vertex, slot->element + (int32_t)i);
        held = hlsl_compose(h, hlsl_with_element(h, slot->type, element), slot->loc, parts)->expr;
    } else if (slot->variable->decorations.builtin == BUILTIN_FRAG_COORD) {
        held = pixel_position(h, slot, held);
    } else if (quirk_of(slot) == QUIRK_FACE_SIGN && slot->type->element != ELEMENT_BOOL) {
        element = ELEMENT_FLOAT;
        parts[0] = held;
        for (uint32_t i = 1; i < 3; i++)
            parts[i] = hlsl_number(h, hlsl_scalar(h, element), i == 1 ? 1 : -1, slot->loc)->expr;
        held = hlsl_operation(h, OP_SELECT, TYPE_OF_FLOAT, slot->loc, parts, 3);
    }
    Value *value = hlsl_value(h, hlsl_swizzle_expr(h, held, IDENTITY_LANES, slot->type->count),
                              hlsl_with_element(h, slot->type, element));
    return hlsl_convert_elements(h, value, slot->type->element);
}

static Value *read_numeric(Hlsl *h, Transfer *transfer, const HlslType *type)
{
    uint32_t count = hlsl_slot_count(h, type);
    Expr *lines[4] = {0}, *scalars[MOST_COMPONENTS];
    for (uint32_t i = 0; i < count; i++)
        lines[i] = read_slot(h, transfer->next++, transfer->vertex)->expr;
    if (count == 1)
        return hlsl_value(h, lines[0], type);
    if (!hlsl_is_split_by_columns(h, type))
        return hlsl_value(h, hlsl_operation(h, OP_CONSTRUCT, type->core, transfer->loc, lines, count), type);
    for (uint32_t i = 0; i < type->count; i++)
        scalars[i] = hlsl_swizzle_expr(h, lines[i % type->columns], i / type->columns, 1);
    return hlsl_compose(h, type, transfer->loc, scalars);
}

static Value *read_value(Hlsl *h, Transfer *transfer, const HlslType *type)
{
    if (is_numeric(type))
        return read_numeric(h, transfer, type);
    if (without_arrays(type)->form == FORM_OBJECT)
        return *h->stage_state->resources.items++;
    if (!type->count)
        return hlsl_zero(h, type, transfer->loc);
    Value **parts = NEW_ARRAY(h->arena, Value *, hlsl_part_count(type));
    for (uint32_t i = 0; i < hlsl_part_count(type); i++)
        parts[i] = read_value(h, transfer, hlsl_part_type(h, type, i));
    return hlsl_assemble(h, type, transfer->loc, parts);
}

Value *hlsl_read_port(Hlsl *h, Port port, Expr *vertex)
{
    if (port.vertices && !vertex) {
        Value **each = NEW_ARRAY(h->arena, Value *, port.vertices);
        for (uint32_t i = 0; i < port.vertices; i++)
            each[i] = hlsl_read_port(h, port, hlsl_index(h, i, port.loc));
        return hlsl_assemble(h, hlsl_array(h, port.type, port.vertices), port.loc, each);
    }
    if (!port.is_valid || !port.type->count)
        return hlsl_zero(h, port.type, port.loc);
    return read_value(h, &(Transfer){h->stage_state->slots.items + port.first, vertex, .loc = port.loc},
                      port.type);
}

static void write_slot(Hlsl *h, Transfer *transfer, Value *value)
{
    const Slot *slot = transfer->next++;
    value = hlsl_convert_elements(h, value, slot->held_type->element);
    if (quirk_of(slot) == QUIRK_DISTANCE) {
        value = hlsl_share(h, transfer->effects, value);
        for (uint32_t i = 0; i < slot->type->count; i++)
            hlsl_add_effect(h, transfer->effects,
                            hlsl_assign_expr(h,
                                             place_at(h, slot, transfer->vertex, slot->element + (int32_t)i),
                                             hlsl_component(h, value, i)));
        return;
    }
    /* The colour registers of early vertex shaders saturate. */
    if (h->model < 30 && slot->point == AT_VERTEX_OUT && strcmp(slot->name, "COLOR") == 0) {
        Value *args[] = {value, hlsl_zero(h, value->type, slot->loc),
                         hlsl_number(h, value->type, 1, slot->loc)};
        value = hlsl_map(h, OP_CLAMP, value->type, slot->loc, args, COUNT_OF(args));
    }
    hlsl_add_effect(h, transfer->effects,
                    hlsl_assign_expr(h, slot_place(h, slot, transfer->vertex), value->expr));
}

static void write_value(Hlsl *h, Transfer *transfer, Value *value)
{
    const HlslType *type = value->type;
    for (uint32_t i = 0; !is_numeric(type) && type->count && i < hlsl_part_count(type); i++)
        write_value(h, transfer, hlsl_nth_part(h, value, i));
    bool is_by_columns = hlsl_is_split_by_columns(h, type);
    for (uint32_t i = 0, count = is_numeric(type) ? hlsl_slot_count(h, type) : 0; i < count; i++) {
        const HlslType *line = transfer->next->type;
        Expr *scalars[4];
        for (uint32_t row = 0; is_by_columns && row < type->rows; row++)
            scalars[row] = hlsl_component(h, value, row * count + i);
        write_slot(h, transfer,
                   count == 1      ? hlsl_value(h, value->expr, line)
                   : is_by_columns ? hlsl_compose(h, line, value->loc, scalars)
                                   : hlsl_value(h, hlsl_nth_part(h, value, i)->expr, line));
    }
}

void hlsl_write_port(Hlsl *h, Expr **effects, Port port, Expr *vertex, Value *value)
{
    value = hlsl_with_type(h, hlsl_share(h, effects, value), port.type);
    if (port.is_valid && port.type->count)
        write_value(h, &(Transfer){h->stage_state->slots.items + port.first, vertex, effects, port.loc},
                    value);
}

static Expr *place_of(Hlsl *h, Port part, Expr *vertex)
{
    if (!part.type->count || without_arrays(part.type)->form == FORM_STRUCT || (part.vertices && !vertex))
        return NULL;
    const Slot *slot = h->stage_state->slots.items + part.first;
    if (slot->variable->decorations.builtin == BUILTIN_FRAG_COORD)
        return NULL;
    Expr *place = is_grid(part.type) || part.type->form == FORM_ARRAY
                      ? (slot->element == 0 && !slot->system ? place_at(h, slot, vertex, -1) : NULL)
                      : slot_place(h, slot, vertex);
    return place && place->type == part.type->core ? place : NULL;
}

static Reach narrow(Hlsl *h, Reach base, const Expr *selection)
{
    const HlslType *type = base.part.type;
    const Constant *index = selection->kind == EXPR_INDEX ? expr_known(selection->args[1]) : NULL;
    if (base.part.vertices && !base.vertex) {
        base.vertex = selection->args[1];
    } else if (selection->kind == EXPR_MEMBER) {
        const Field *field = type->record->fields.items;
        for (; field->index != selection->immediate; field++)
            base.part.first += hlsl_slot_count(h, field->declarator.type);
        base.part.type = field->declarator.type;
        base.part.is_valid = !field->bit_width;
    } else if (index && (type->form == FORM_ARRAY || (is_grid(type) && !hlsl_is_split_by_columns(h, type)))) {
        base.part.type = hlsl_indexed_type(h, type);
        base.part.first += (uint32_t)index->bits[0] * hlsl_slot_count(h, base.part.type);
    } else {
        base.part.is_valid = false;
    }
    base.place = base.part.is_valid ? place_of(h, base.part, base.vertex) : NULL;
    return base;
}

Reach hlsl_reach(Hlsl *h, Port port, const Expr *selection)
{
    if (!expr_is_selection(selection))
        return (Reach){port, NULL, port.is_valid ? place_of(h, port, NULL) : NULL};
    Reach base = hlsl_reach(h, port, selection->args[0]);
    if (!base.place)
        return base.part.is_valid ? narrow(h, base, selection) : base;
    Expr *place = expr_copy(h->arena, selection);
    place->args[0] = base.place;
    base.place = place;
    base.part.type = NULL;
    return base;
}

/* What the wrapper reads becomes a copy of the first vertex's value. */
static Variable *per_vertex_input(Hlsl *h, Variable *input)
{
    Variable **declared = h->unit->interface.items;
    while ((*declared)->name != input->name)
        declared++;
    if (*declared != input)
        return *declared;
    *declared =
        hlsl_new_variable(h, input->name, type_array(h->pool, input->type, 3), STORAGE_INPUT, input->loc);
    (*declared)->decorations = input->decorations;
    (*declared)->decorations.flags =
        (input->decorations.flags & ~(uint32_t)INTERPOLATION_FLAGS) | IS_PER_VERTEX | IS_ARRAYED;
    input->storage = STORAGE_PRIVATE;
    input->decorations = (Decorations){0};
    Expr *first = hlsl_element_expr(h, hlsl_variable_expr(h, *declared, input->loc), 0, input->loc);
    hlsl_add_startup(h, hlsl_assign_expr(h, hlsl_variable_expr(h, input, input->loc), first));
    return *declared;
}

Expr *hlsl_input_behind(Hlsl *h, const Expr *selection, bool per_vertex)
{
    const Frame *frame = &h->stage_state->entry;
    const Expr *root = expr_root(selection);
    Expr *place = NULL, **link = &place;
    for (uint32_t i = 0; frame->function && root->kind == EXPR_VARIABLE && i < frame->function->params.count;
         i++)
        if (frame->function->routine.params.items[i] == root->variable)
            place = hlsl_reach(h, frame->inputs[i], selection).place;
    if (!place)
        return NULL;
    while (expr_is_selection(*link))
        link = (*link)->args;
    Variable *input = (*link)->variable;
    if (input->decorations.builtin || (!per_vertex && input->storage != STORAGE_INPUT))
        return NULL;
    if (per_vertex)
        *link = hlsl_element_expr(h, hlsl_variable_expr(h, per_vertex_input(h, input), input->loc), 0,
                                  input->loc);
    return place;
}
