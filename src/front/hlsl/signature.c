/* Splits an entry point's parameters into slots, and gives those their variables. */
#include "front/hlsl/signature.h"
#include "core/layout.h"
#include "front/hlsl/resources.h"

enum { MOST_SLOTS = 1024, MOST_LOCATIONS = 1024, MOST_DISTANCES = 8 };

bool hlsl_is_split_by_columns(const Hlsl *h, const HlslType *type)
{
    /* `dxc -spirv` goes by rows whatever is said. */
    return type->form == FORM_MATRIX && type->major != MAJOR_ROW && (h->is_fxc || !is_grid(type));
}

uint32_t hlsl_slot_count(const Hlsl *h, const HlslType *type)
{
    if (!type->count)
        return 0;
    if (type->form == FORM_ARRAY)
        return type->length * hlsl_slot_count(h, type->part);
    if (type->form != FORM_STRUCT)
        return hlsl_is_split_by_columns(h, type) ? type->columns : type->rows;
    uint32_t count = 0;
    vec_each (i, &type->record->fields)
        count += hlsl_slot_count(h, type->record->fields.items[i].declarator.type);
    return count;
}

/* What holds for all the slots below a declarator. */
typedef struct Walk {
    Slot model;
    const Declarator *declarator;
    Semantic *semantic; /* The outermost one, which counts on; or NULL. */
    Decorations *place; /* Likewise, what the attributes say. */
    const char *builtin_name;
    const char *path; /* Only of an input that holds resources, which are uniforms. */
    bool is_outermost;
} Walk;

static bool is_same_slot(const Slot *a, const Slot *b)
{
    return a->point == b->point && a->index == b->index && a->stream == b->stream &&
           strcmp(a->name, b->name) == 0;
}

static bool is_same_meaning(const Slot *a, const Slot *b)
{
    if (a->point != b->point || a->stream != b->stream || !a->system || !b->system)
        return is_same_slot(a, b);
    return a->system->builtin == b->system->builtin && a->index == b->index;
}

/* FXC lets several inputs read one register. A workgroup's inputs are in no signature, so DXC does too. */
static bool check_repetition(Hlsl *h, const Slot *slot, const Slot *earlier)
{
    bool is_alike = h->model < 40 || slot->system ||
                    (slot->held_type->count == earlier->held_type->count &&
                     is_floating(slot->type->element) == is_floating(earlier->type->element) &&
                     (slot->type->major == MAJOR_ROW) == (earlier->type->major == MAJOR_ROW));
    bool is_input = h->is_fxc ? !(slot->point & AT_OUTPUT) : slot->point == AT_GROUP_IN;
    if (is_input && is_alike)
        return true;
    error_at(h, slot->loc, DIAG_SEMANTIC, "the semantic '%s%u' is already in use%s", slot->name, slot->index,
             is_input ? " with another type" : "");
    note_at(h, earlier->loc, "it is first used here");
    return false;
}

static uint32_t flags_of(const Hlsl *h, const Slot *slot)
{
    uint32_t modifiers = slot->modifiers;
    uint32_t flags =
        (slot->vertices ? IS_ARRAYED : 0) | (slot->point == AT_PRIMITIVE_OUT ? IS_PER_PRIMITIVE : 0);
    if (modifiers & MOD_PRECISE && slot->point & AT_OUTPUT)
        flags |= IS_PRECISE | (slot->system && slot->system->builtin == BUILTIN_POSITION ? IS_INVARIANT : 0);
    if (slot->point & AT_PATCH && (!slot->system || slot->system->quirk == QUIRK_FACTOR))
        return flags | IS_PATCH;
    if (slot->system ? slot->system->builtin != BUILTIN_BARY_COORD
                     : !(slot->point & (AT_LAST_OUT | AT_PIXEL_IN)))
        return flags;
    if (modifiers & MOD_NOINTERPOLATION || slot->held_type->core->holds & (SCALARS_INTEGER | SCALARS_64_BIT))
        return flags | IS_FLAT;
    flags |= modifiers & MOD_NOPERSPECTIVE && !slot->system ? IS_NOPERSPECTIVE : 0;
    if (modifiers & MOD_SAMPLE)
        return flags | (h->stage == SHALE_STAGE_FRAGMENT ? IS_SAMPLE : 0);
    return flags | (modifiers & MOD_CENTROID ? IS_CENTROID : 0);
}

static Storage storage_of(const Slot *slot)
{
    return slot->point & AT_OUTPUT ? STORAGE_OUTPUT : STORAGE_INPUT;
}

static const Type *for_each_vertex(Hlsl *h, const Slot *slot, const Type *type)
{
    return slot->vertices ? type_array(h->pool, type, slot->vertices) : type;
}

static void attach_builtin(Hlsl *h, Slot *slot)
{
    const SystemValue *row = slot->system;
    Builtin builtin = row->builtin == BUILTIN_BARY_COORD && slot->modifiers & MOD_NOPERSPECTIVE
                          ? BUILTIN_BARY_COORD_LINEAR
                          : row->builtin;
    slot->held_type = hlsl_vector(h, row->element, row->size);
    const Type *type =
        row->length ? type_array(h->pool, slot->held_type->core, row->length) : slot->held_type->core;
    slot->element = row->length ? (int32_t)slot->index : -1;
    /* It is only there because the struct is the vertex shader's too. */
    if (builtin == BUILTIN_POINT_SIZE && slot->point == AT_PIXEL_IN) {
        slot->variable = hlsl_new_variable(h, "point_size", type, STORAGE_PRIVATE, slot->loc);
        slot->variable->value = constant_zero(h->pool, type);
        return;
    }
    slot->variable =
        hlsl_builtin_variable(h, builtin, storage_of(slot), for_each_vertex(h, slot, type), slot->loc);
    slot->variable->decorations.flags |= flags_of(h, slot);
    if (row->quirk == QUIRK_DEPTH_GREATER || row->quirk == QUIRK_DEPTH_LESS)
        set_mode(h, row->quirk == QUIRK_DEPTH_LESS ? MODE_DEPTH_LESS : MODE_DEPTH_GREATER);
}

/* `whole` is the array or the matrix that the variable is for, or NULL if it is for this slot alone. */
static void attach_varying(Hlsl *h, Slot *slot, const Walk *walk, const HlslType *whole)
{
    const Semantic *semantic = walk->semantic;
    const Type *type = slot->held_type->core;
    if (whole)
        type = whole->core->kind == TYPE_MATRIX ? whole->core
                                                : type_array(h->pool, type, hlsl_slot_count(h, whole));
    const char *prefix = slot->point & AT_OUTPUT ? "out" : "in";
    const char *name = semantic->written
                           ? format_string(h->arena, "%s.var.%s", prefix, semantic->written)
                           : format_string(h->arena, "%s.var.%s%u", prefix, slot->name, slot->index);
    slot->variable = hlsl_new_variable(h, name, for_each_vertex(h, slot, type), storage_of(slot), slot->loc);
    slot->element = whole ? 0 : -1;
    Decorations *decorations = &slot->variable->decorations;
    *decorations = walk->place ? *walk->place : *decorations;
    decorations->flags = flags_of(h, slot);
    if (walk->place && has_decoration(decorations, DECO_LOCATION))
        walk->place->values[DECO_LOCATION] += layout_location_count(type);
    else if (slot->system)
        set_decoration(decorations, DECO_LOCATION, slot->index);
    else
        decorations->flags |= IS_BY_SEMANTIC;
    if (slot->stream)
        set_decoration(decorations, DECO_STREAM, slot->stream);
    vec_push(h->arena, &h->unit->interface, slot->variable);
}

/* Before shader model 4, inputs of different sizes may share a register. */
static void widen_variable(Hlsl *h, Slot *slot)
{
    slot->held_type = hlsl_vector(h, ELEMENT_FLOAT, slot->type->count);
    slot->variable->type = slot->held_type->core;
    vec_each (i, &h->stage_state->slots)
        if (h->stage_state->slots.items[i].variable == slot->variable)
            h->stage_state->slots.items[i].held_type = slot->held_type;
}

/* `position` counts the slots of `whole`, which is numeric or an array of that. */
static bool add_slot(Hlsl *h, const Walk *walk, const HlslType *whole, uint32_t position)
{
    StageState *state = h->stage_state;
    const HlslType *leaf = without_arrays(whole);
    Slot slot = walk->model;
    slot.name = walk->semantic->name;
    slot.index = walk->semantic->index++;
    slot.loc = walk->semantic->loc;
    slot.modifiers |= walk->semantic->modifiers;
    uint32_t size = hlsl_is_split_by_columns(h, leaf) ? leaf->rows : leaf->columns;
    slot.type = hlsl_with_layout(h, hlsl_vector(h, leaf->element, size), leaf->major, NORM_NONE);
    /* Direct3D 9's registers hold only floats, and no target passes a bool. */
    slot.held_type = hlsl_vector(h,
                                 h->model < 40                   ? ELEMENT_FLOAT
                                 : leaf->element == ELEMENT_BOOL ? ELEMENT_UINT
                                                                 : leaf->element,
                                 size);
    if (!hlsl_classify_slot(h, &slot, walk->builtin_name))
        return false;
    if (slot.system && !h->is_fxc && leaf->form == FORM_MATRIX && hlsl_slot_count(h, leaf) > 1) {
        error_at(h, slot.loc, DIAG_SEMANTIC, "'%s' cannot be a matrix", slot.name);
        return false;
    }
    const Slot *earlier = NULL, *previous = position ? state->slots.items + state->slots.count - 1 : NULL;
    /* `dxc -spirv` compares only the first index of a matrix or an array. */
    bool is_lenient = !h->options->hlsl_profile && !slot.system;
    for (uint32_t i = 0; i < state->slots.count && !earlier; i++) {
        const Slot *other = &state->slots.items[i];
        if (is_same_meaning(other, &slot) && !(is_lenient && (position || other->element > 0)))
            earlier = other;
    }
    if (earlier && !check_repetition(h, &slot, earlier))
        return false;
    bool is_one_variable = !h->is_fxc && !slot.system && (whole != leaf || hlsl_slot_count(h, whole) > 1);
    if (slot.system && slot.system->builtin) {
        attach_builtin(h, &slot);
    } else if (earlier) {
        slot.variable = earlier->variable;
        slot.element = earlier->element;
        slot.held_type = earlier->held_type;
        if (slot.type->count > slot.held_type->count)
            widen_variable(h, &slot);
    } else if (is_one_variable && previous && !previous->system) {
        slot.variable = previous->variable;
        slot.element = previous->element + 1;
    } else {
        attach_varying(h, &slot, walk, is_one_variable ? whole : NULL);
    }
    walk->semantic->written = NULL;
    state->is_per_sample |=
        slot.modifiers & MOD_SAMPLE || slot.variable->decorations.builtin == BUILTIN_SAMPLE_ID;
    vec_push(h->arena, &state->slots, slot);
    return true;
}

static bool read_attributes(Hlsl *h, Walk *walk, Decorations *place)
{
    static const struct {
        char name[13];
        uint8_t which;
        uint16_t limit;
    } numbers[] = {{"vk::location", DECO_LOCATION, MOST_LOCATIONS}, {"vk::index", DECO_INDEX, 2}};
    const Attributes *attributes = &walk->declarator->attributes;
    for (uint32_t i = 0; i < COUNT_OF(numbers); i++) {
        const Attribute *attribute = hlsl_find_attribute(attributes, numbers[i].name);
        uint32_t number;
        if (!attribute || (numbers[i].which == DECO_INDEX && walk->model.point != AT_PIXEL_OUT))
            continue;
        if (!hlsl_attribute_number(h, attribute, 0, &number))
            return false;
        if (number >= numbers[i].limit) {
            error_at(h, attribute->loc, DIAG_ATTRIBUTE, "'%s' must be below %u", attribute->name,
                     numbers[i].limit);
            return false;
        }
        set_decoration(place, numbers[i].which, number);
        walk->place = place;
    }
    const Attribute *builtin = hlsl_find_attribute(attributes, "vk::builtin");
    return !builtin || (walk->builtin_name = hlsl_attribute_text(h, builtin, 0));
}

/* FXC adds what a field says to what its struct does; in DXC it replaces that. */
static bool read_modifiers(Hlsl *h, Walk *walk)
{
    uint32_t own = walk->declarator->modifiers, *all = &walk->model.modifiers;
    if (own & MOD_NOINTERPOLATION && own & MOD_INTERPOLATION & ~(uint32_t)MOD_NOINTERPOLATION) {
        error_at(h, walk->declarator->loc, DIAG_QUALIFIER, "'nointerpolation' contradicts '%s'",
                 hlsl_modifier_name(own & MOD_INTERPOLATION & ~(uint32_t)MOD_NOINTERPOLATION));
        return false;
    }
    if (own & MOD_INTERPOLATION && !h->is_fxc)
        *all &= ~(uint32_t)MOD_INTERPOLATION;
    *all |= own & (MOD_INTERPOLATION | MOD_PRECISE);
    return true;
}

static bool add_declarator(Hlsl *h, Walk walk, const Declarator *declarator, const HlslType *type);

static bool add_slots(Hlsl *h, const Walk *walk, const HlslType *type)
{
    const Declarator *declarator = walk->declarator;
    bool is_valid = true;
    if (!type->count)
        return true;
    if (type->form == FORM_STRUCT) {
        vec_each (i, &type->record->fields) {
            const Declarator *field = &type->record->fields.items[i].declarator;
            is_valid &= (is_valid || !walk->semantic) && add_declarator(h, *walk, field, field->type);
        }
    } else if (without_arrays(type)->form == FORM_STRUCT) {
        Walk each = *walk;
        for (uint32_t i = 0; is_valid && i < type->length; i++) {
            each.path = walk->path ? format_string(h->arena, "%s.%u", walk->path, i) : NULL;
            is_valid = add_slots(h, &each, type->part);
        }
    } else if (walk->path && !hlsl_holds_stage_object(type)) {
        Declarator uniform = *declarator;
        uniform.name = hlsl_name(h, walk->path);
        Value *value = hlsl_declare_uniform(h, &uniform, true);
        vec_push(h->arena, &h->stage_state->resources, value);
    } else if (!is_numeric(without_arrays(type))) {
        error_at(h, declarator->loc, DIAG_INTERFACE,
                 "'%s' is a '%s', which cannot be an input or an output here", declarator->name->text,
                 hlsl_type_name(h, type));
        return false;
    } else if (!walk->semantic) {
        bool is_result = !(declarator->modifiers & (MOD_IN | MOD_OUT)) && walk->is_outermost;
        error_at(h, declarator->loc, DIAG_SEMANTIC, "%s'%s' needs a semantic",
                 is_result ? "the result of " : "", declarator->name->text);
        return false;
    } else {
        for (uint32_t i = 0, count = hlsl_slot_count(h, type); is_valid && i < count; i++)
            is_valid = add_slot(h, walk, type, i);
    }
    return is_valid;
}

static bool add_declarator(Hlsl *h, Walk walk, const Declarator *declarator, const HlslType *type)
{
    Semantic semantic;
    Decorations place = {0};
    walk.is_outermost = !walk.declarator;
    walk.declarator = declarator;
    if (!holds_form(type, FORM_OBJECT) || walk.model.point & (AT_OUTPUT | AT_CORNER_IN))
        walk.path = NULL;
    else if (walk.is_outermost || walk.path)
        walk.path = walk.path ? format_string(h->arena, "%s.%s", walk.path, declarator->name->text)
                              : declarator->name->text;
    if (!read_attributes(h, &walk, &place) || !read_modifiers(h, &walk))
        return false;
    if (!walk.semantic && (declarator->semantic || walk.builtin_name)) {
        semantic = declarator->semantic ? hlsl_read_semantic(h, declarator->semantic)
                                        : (Semantic){.name = walk.builtin_name, .loc = declarator->loc};
        walk.semantic = &semantic;
    }
    return add_slots(h, &walk, type);
}

Port hlsl_declare_port(Hlsl *h, const Declarator *declarator, const HlslType *type, Point point,
                       uint32_t vertices, uint32_t stream)
{
    Port port = {type, h->stage_state->slots.count, vertices, .loc = declarator->loc};
    Walk walk = {{.point = point, .vertices = vertices, .stream = stream}};
    if (holds_form(type, FORM_ERROR))
        return port;
    if (type->count > MOST_COMPONENTS * MOST_SLOTS || port.first + hlsl_slot_count(h, type) > MOST_SLOTS)
        error_at(h, declarator->loc, DIAG_LIMIT, "the stage has too many inputs and outputs");
    else
        port.is_valid = add_declarator(h, walk, declarator, type);
    return port;
}

/* Gives each slot of this array its first element, in the order of their indices. */
static uint32_t place_distances(Hlsl *h, Variable *variable)
{
    StageState *state = h->stage_state;
    uint32_t length = 0;
    vec_each (i, &state->slots) {
        Slot *slot = &state->slots.items[i];
        if (slot->variable != variable)
            continue;
        slot->element = 0;
        vec_each (j, &state->slots) {
            const Slot *other = &state->slots.items[j];
            if (other->variable == variable && other->point == slot->point && other->stream == slot->stream &&
                other->index < slot->index)
                slot->element += (int32_t)other->type->count;
        }
        length = MAX(length, (uint32_t)slot->element + slot->type->count);
        /* Then GLSL output need not redeclare it, which the other stages would have to do alike. */
        Type *array = type_open_array(h->pool, TYPE_OF_FLOAT);
        type_settle_array(array, length);
        array->is_length_implied = true;
        variable->type = for_each_vertex(h, slot, array);
    }
    return length;
}

static void finish_builtins(Hlsl *h)
{
    uint32_t distances[STORAGE_COUNT] = {0};
    vec_each (i, &h->stage_state->builtins) {
        Variable *variable = h->stage_state->builtins.items[i];
        Builtin builtin = variable->decorations.builtin;
        if (h->stage == SHALE_STAGE_FRAGMENT && variable->storage == STORAGE_INPUT &&
            variable->type->holds & SCALARS_INTEGER)
            variable->decorations.flags |= IS_FLAT;
        if (builtin == BUILTIN_RAY_T_MAX && h->stage == SHALE_STAGE_INTERSECTION)
            variable->decorations.flags |= IS_VOLATILE;
        if (builtin != BUILTIN_CLIP_DISTANCE && builtin != BUILTIN_CULL_DISTANCE)
            continue;
        distances[variable->storage] += place_distances(h, variable);
        if (distances[variable->storage] > MOST_DISTANCES) {
            error_at(h, variable->loc, DIAG_SEMANTIC, "there are more than %d clip and cull distances",
                     MOST_DISTANCES);
            distances[variable->storage] = 0;
        }
    }
}

void hlsl_finish_signature(Hlsl *h)
{
    finish_builtins(h);
    hlsl_assign_locations(h, STORAGE_INPUT);
    hlsl_assign_locations(h, STORAGE_OUTPUT);
}
