/* The forms that values have in buffers. A struct there is one of its own, whose members have offsets and
 * majors. A matrix that the IR cannot lay out is an array of the vectors or scalars that lie together. A row
 * of one that is held by columns is named by its first component. */
#include "core/layout.h"
#include "front/hlsl/bindings.h"

typedef struct Memo {
    const void *key;
    uint32_t variant;
    void *value;
} Memo;

static bool is_same_memo(const void *item, const void *key)
{
    const Memo *a = item, *b = key;
    return a->key == b->key && a->variant == b->variant;
}

void **hlsl_memo(Hlsl *h, const void *key, uint32_t variant)
{
    Memo wanted = {key, variant};
    uint32_t hash = hash_pointer(variant, key);
    Memo *memo = table_find(&h->resources->memo, hash, is_same_memo, &wanted);
    if (!memo) {
        memo = arena_copy(h->arena, &wanted, sizeof wanted);
        table_add(h->arena, &h->resources->memo, hash, memo);
    }
    return &memo->value;
}

Rules hlsl_rules(const Hlsl *h, bool is_uniform, bool has_registers)
{
    shale_hlsl_layout layout = h->options->hlsl_layout;
    if (!layout && !h->is_fxc)
        return is_uniform ? RULES_RELAXED_140 : RULES_RELAXED_430;
    if (layout == SHALE_HLSL_LAYOUT_SCALAR || !has_registers)
        return RULES_TIGHT;
    return h->model < 40 && !layout ? RULES_DIRECT3D_9 : RULES_DIRECT3D;
}

Packing hlsl_packing(Rules rules)
{
    static const uint8_t packings[] = {PACKING_STD140, PACKING_STD430, PACKING_SCALAR, PACKING_DIRECT3D,
                                       PACKING_DIRECT3D};
    return packings[rules];
}

static bool is_held_by_columns(const HlslType *type, const Type *form)
{
    return is_grid(type) && type->major != MAJOR_ROW && form->kind == TYPE_ARRAY;
}

static const Type *matrix_form(Hlsl *h, const HlslType *type, const Type *core, Rules rules)
{
    bool is_by_rows = type->major == MAJOR_ROW, has_registers = rules >= RULES_DIRECT3D;
    Scalar scalar = type_without_arrays(core)->scalar;
    uint32_t lines = is_by_rows ? type->rows : type->columns;
    const Type *line = type_vector(scalar, type->count / lines);
    if (!is_grid(type))
        return has_registers && lines > 1 ? type_array(h->pool, line, lines) : core;
    /* Direct3D puts the next member into what the last row leaves, which a matrix of SPIR-V keeps. */
    if (is_by_rows)
        return rules == RULES_DIRECT3D && line->rows * scalar_bits(scalar) % (8 * REGISTER_SIZE)
                   ? type_array(h->pool, line, lines)
                   : core;
    if (core->kind == TYPE_MATRIX)
        return core;
    /* Even a square one must differ from its core. */
    void **slot = hlsl_memo(h, core, 0);
    if (!*slot)
        type_settle_array(*slot = type_open_array(h->pool, line), lines);
    return *slot;
}

static const Type *stored_form(Hlsl *h, const HlslType *type, Rules rules)
{
    if (type->form == FORM_ARRAY)
        return type_array(h->pool, stored_form(h, type->part, rules), type->length);
    if (type->form == FORM_STRUCT)
        return hlsl_stored_struct(h, type, rules, false);
    if (!is_numeric(type))
        return type->core;
    const Type *core = (rules == RULES_DIRECT3D_9 ? hlsl_with_element(h, type, ELEMENT_FLOAT) : type)->core;
    return type->form == FORM_MATRIX ? matrix_form(h, type, core, rules) : core;
}

Member hlsl_stored_member(Hlsl *h, const char *name, Loc loc, const HlslType *type, Rules rules)
{
    Member member = {name, stored_form(h, type, rules), loc};
    /* HLSL's rows are the columns of the IR. */
    if (type_without_arrays(member.type)->kind == TYPE_MATRIX && without_arrays(type)->major != MAJOR_ROW)
        member.decorations.flags = IS_ROW_MAJOR;
    return member;
}

static Extent extent_of(const Member *member, Rules rules)
{
    Extent extent =
        layout_extent(member->type, (Layout){hlsl_packing(rules), member->decorations.flags & IS_ROW_MAJOR});
    if (rules == RULES_TIGHT)
        extent.size = saturate_u32(round_up(extent.size, extent.alignment));
    return extent;
}

uint32_t hlsl_stored_size(const Member *member, Rules rules)
{
    return extent_of(member, rules).size;
}

void hlsl_place_member(Member *member, Rules rules, uint32_t *end)
{
    Extent extent = extent_of(member, rules);
    if (!has_decoration(&member->decorations, DECO_OFFSET)) {
        uint64_t offset = member->type->kind == TYPE_VECTOR && rules != RULES_TIGHT
                              ? layout_unstraddled(member->type, *end)
                              : round_up(*end, extent.alignment);
        offset = rules == RULES_DIRECT3D_9 ? round_up(offset, REGISTER_SIZE) : offset;
        set_decoration(&member->decorations, DECO_OFFSET, saturate_u32(offset));
    }
    *end = MAX(*end, saturate_u32((uint64_t)member->decorations.values[DECO_OFFSET] + extent.size));
}

static bool has_member(const Field *field)
{
    return !field->bit_offset && holds_numbers(field->declarator.type);
}

static void read_offset(Hlsl *h, const Field *field, Member *member, uint32_t end)
{
    const Attribute *attribute = hlsl_find_attribute(&field->declarator.attributes, "vk::offset");
    uint32_t offset, alignment = layout_extent(member->type, (Layout){PACKING_SCALAR}).alignment;
    if (!attribute || !hlsl_attribute_number(h, attribute, 0, &offset))
        return;
    if (offset < end || offset % alignment)
        error_at(h, attribute->loc, DIAG_LAYOUT, "the offset of '%s' must be a multiple of %u, from %u on",
                 member->name, alignment, end);
    set_decoration(&member->decorations, DECO_OFFSET, offset);
}

const Type *hlsl_stored_struct(Hlsl *h, const HlslType *type, Rules rules, bool is_block)
{
    void **slot = hlsl_memo(h, type, 2 * rules + is_block);
    if (*slot)
        return *slot;
    const Record *record = type->record;
    Type *form = *slot = type_struct(h->pool, record->name);
    Member *members = NEW_ARRAY(h->arena, Member, type->core->length + 1);
    uint32_t count = 0, end = 0;
    members[0] = (Member){"unused", TYPE_OF_INT, record->loc};
    vec_each (i, &record->fields) {
        const Field *field = &record->fields.items[i];
        const Declarator *declarator = &field->declarator;
        /* An array or a struct starts a register even if it takes no room. */
        if (rules >= RULES_DIRECT3D && declarator->type->form > FORM_MATRIX &&
            declarator->type->form != FORM_OBJECT)
            end = saturate_u32(round_up(end, REGISTER_SIZE));
        if (!has_member(field))
            continue;
        members[count] =
            hlsl_stored_member(h, declarator->name->text, declarator->loc, member_type(field), rules);
        read_offset(h, field, &members[count], end);
        hlsl_place_member(&members[count++], rules, &end);
    }
    if (end == UINT32_MAX)
        error_at(h, record->loc, DIAG_LIMIT, "'%s' ends past the 4 GB that a buffer can span", record->name);
    form->record->is_block = is_block;
    form->record->packing = is_block ? hlsl_packing(rules) : PACKING_NONE;
    type_set_members(form, members, MAX(count, 1));
    return form;
}

const Constant *hlsl_stored_constant(Hlsl *h, const HlslType *type, const Constant *value, const Type *form)
{
    if (value->type == form)
        return value;
    if (type_is_numeric(form) && type_is_numeric(value->type))
        return constant_evaluate(h->pool, OP_CONVERT, form, &value, 1, 0);
    const Constant **parts = NEW_ARRAY(h->arena, const Constant *, form->length);
    const Field *field = type->form == FORM_STRUCT ? type->record->fields.items : NULL;
    for (uint32_t i = 0; i < form->length; i++) {
        const Type *part = type_part(form, i);
        if (is_held_by_columns(type, form)) {
            uint64_t bits[4];
            for (uint32_t row = 0; row < type->rows; row++)
                bits[row] = constant_part(h->pool, value, row)->bits[i];
            parts[i] = constant_numeric(h->pool, part, bits);
            continue;
        }
        while (field && !has_member(field))
            field++;
        parts[i] = hlsl_stored_constant(h, field ? member_type(field) : hlsl_indexed_type(h, type),
                                        constant_part(h->pool, value, field ? field->index : i), part);
        field = field ? field + 1 : NULL;
    }
    return constant_evaluate(h->pool, OP_CONSTRUCT, form, parts, form->length, 0);
}

Value *hlsl_buffer_field(Hlsl *h, Value *base, const Field *field)
{
    const HlslType *type = member_type(field);
    if (!holds_numbers(type)) {
        Setter *setter = hlsl_new_setter(h, type, base->loc);
        hlsl_pin(h, &setter->setup, base);
        setter->store = setter->read = hlsl_zero(h, type, base->loc)->expr;
        return hlsl_setter_value(h, setter, type, base->access, base->loc);
    }
    uint32_t index = field->index;
    if (base->expr->type->length != base->type->core->length)
        for (const Field *earlier = base->type->record->fields.items; earlier->index < field->index;
             earlier++)
            index -= !holds_numbers(earlier->declarator.type);
    return hlsl_part(h, base, hlsl_member_expr(h, base->expr, index), type);
}

Value *hlsl_buffer_element(Hlsl *h, Value *base, Expr *index)
{
    const HlslType *type = hlsl_indexed_type(h, base->type);
    Expr *place = base->expr;
    if (is_held_by_columns(base->type, place->type))
        return hlsl_part(h, base, hlsl_index_expr(h, hlsl_element_expr(h, place, 0, base->loc), index), type);
    if (base->type->form == FORM_ARRAY ||
        (type->count < base->type->count && place->type->kind != TYPE_SCALAR))
        return hlsl_part(h, base, hlsl_index_expr(h, place, index), type);
    if (type->count < base->type->count)
        return hlsl_part(
            h, base, hlsl_index_expr(h, hlsl_index_expr(h, place->args[0]->args[0], index), place->args[1]),
            type);
    /* There is only one to choose. */
    if (index->value)
        return hlsl_part(h, base, place, type);
    Setter *setter = hlsl_new_setter(h, type, base->loc);
    base = hlsl_pin(h, &setter->setup, hlsl_part(h, base, place, type));
    hlsl_add_effect(h, &setter->setup, index);
    setter->read = hlsl_read(h, base)->expr;
    setter->store =
        hlsl_store(h, base, hlsl_value(h, hlsl_variable_expr(h, setter->incoming, base->loc), type));
    return hlsl_setter_value(h, setter, type, base->access, base->loc);
}

Value *hlsl_stored_field(Hlsl *h, Value *base, const Field *field)
{
    return hlsl_holder_of(h, base) ? hlsl_held_part(h, base, field, NULL) : hlsl_buffer_field(h, base, field);
}

Value *hlsl_stored_element(Hlsl *h, Value *base, Expr *index)
{
    return hlsl_holder_of(h, base) ? hlsl_held_part(h, base, NULL, index)
                                   : hlsl_buffer_element(h, base, index);
}

static bool is_convertible(const Type *a, const Type *b)
{
    return type_is_numeric(a) && type_is_numeric(b) && a->rows == b->rows && a->columns == b->columns;
}

static bool check_whole(Hlsl *h, Value *whole)
{
    enum { MOST_COPIED = 1 << 18 };
    bool is_open = is_unsized(whole->type);
    if (is_open || whole->type->count > MOST_COPIED)
        error_at(h, whole->loc, DIAG_LIMIT, "'%s' %s to be copied as a whole", hlsl_type_name(h, whole->type),
                 is_open ? "has no size, which it needs" : "is too large");
    return !is_open && whole->type->count <= MOST_COPIED && !holds_form(whole->type, FORM_ERROR);
}

Expr *hlsl_load_stored(Hlsl *h, Value *source)
{
    const HlslType *type = source->type;
    if (type->form == FORM_OBJECT)
        return hlsl_take_handle(h, source);
    if (is_convertible(source->expr->type, type->core))
        return hlsl_retyped(h, OP_CONVERT, type->core, source->expr);
    if (!check_whole(h, source))
        return hlsl_error(h, type, source->loc)->expr;
    Expr *setup = NULL;
    source = hlsl_pin(h, &setup, source);
    uint32_t count = hlsl_part_count(type), length = 0;
    Expr **parts = NEW_ARRAY(h->arena, Expr *, count + 1);
    for (uint32_t i = 0; i < count; i++) {
        const Field *field = type->form == FORM_STRUCT ? &type->record->fields.items[i] : NULL;
        if (!field || !field->bit_offset)
            parts[length++] =
                hlsl_read(h, field ? hlsl_stored_field(h, source, field)
                                   : hlsl_stored_element(h, source, hlsl_index(h, i, source->loc)))
                    ->expr;
    }
    return hlsl_after_expr(h, setup,
                           !length ? hlsl_zero(h, type, source->loc)->expr
                           : parts[0]->type == type->core
                               ? parts[0]
                               : hlsl_operation(h, OP_CONSTRUCT, type->core, source->loc, parts, length));
}

Expr *hlsl_store_stored(Hlsl *h, Value *target, Expr *value)
{
    const HlslType *type = target->type;
    if (is_convertible(target->expr->type, type->core))
        return hlsl_assign_expr(h, target->expr, hlsl_retyped(h, OP_CONVERT, target->expr->type, value));
    if (!check_whole(h, target))
        return value;
    Expr *effects = NULL;
    target = hlsl_pin(h, &effects, target);
    Value *whole = hlsl_share(h, &effects, hlsl_value(h, value, type));
    for (uint32_t i = 0; i < hlsl_part_count(type); i++) {
        const Field *field = type->form == FORM_STRUCT ? &type->record->fields.items[i] : NULL;
        if (field && !has_member(field))
            continue;
        Expr *index = hlsl_index(h, i, target->loc);
        Value *part = field ? hlsl_buffer_field(h, target, field) : hlsl_buffer_element(h, target, index);
        Value *source = field ? hlsl_value(h, hlsl_member_expr(h, whole->expr, field->index), part->type)
                              : hlsl_element(h, whole, index);
        hlsl_add_effect(h, &effects, hlsl_store(h, part, source));
    }
    return hlsl_after_expr(h, effects, whole->expr);
}
