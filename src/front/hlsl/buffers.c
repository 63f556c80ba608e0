/* The methods of structured and byte-address buffers. */
#include "core/layout.h"
#include "front/hlsl/bindings.h"

enum { WORD_SIZE = 4 };

static bool is_named(const Call *call, const char *name)
{
    return strcmp(call->name, name) == 0;
}

static Value *as_uint(Hlsl *h, Value *value)
{
    return hlsl_argument(h, value, hlsl_scalar(h, ELEMENT_UINT));
}

static Expr *binary(Hlsl *h, Op op, Expr *left, Expr *right)
{
    return hlsl_binary_expr(h, op, left->type, left->loc, left, right);
}

/* GLSL only joins and splits one unsigned or floating number at a time. */
Expr *hlsl_reinterpret(Hlsl *h, const Type *type, Expr *value)
{
    if (MAX(type->rows, value->type->rows) == 4) {
        uint32_t count = value->type->rows / 2;
        Expr *setup = NULL, *shared = hlsl_share_expr(h, &setup, value), *halves[2];
        for (uint32_t i = 0; i < 2; i++)
            halves[i] =
                hlsl_reinterpret(h, type_vector(type->scalar, type->rows / 2),
                                 hlsl_swizzle_expr(h, shared, IDENTITY_LANES >> 4 * count * i, count));
        return hlsl_after_expr(h, setup, hlsl_operation(h, OP_FLATTEN, type, value->loc, halves, 2));
    }
    if (type->scalar == SCALAR_I64 || value->type->scalar == SCALAR_I64)
        value = hlsl_retyped(h, OP_BITCAST, type_scalar(SCALAR_U64), value);
    return hlsl_retyped(h, type == TYPE_OF_BOOL || value->type == TYPE_OF_BOOL ? OP_CONVERT : OP_BITCAST,
                        type, value);
}

static Expr *atomic(Hlsl *h, Op op, Expr *place, Expr *first, Expr *second)
{
    Expr *expr =
        hlsl_operation(h, op, place->type, first->loc, (Expr *[]){place, first, second}, second ? 3 : 2);
    expr->flags &= ~(unsigned)EXPR_IS_CONSTANT;
    expr->immediate = sync_immediate(0, SCOPE_DEVICE, 0);
    return expr;
}

static Expr *data_of(Hlsl *h, Value *buffer, const Type *view)
{
    return hlsl_member_expr(h, hlsl_resource_place(h, buffer, view), 0);
}

static Value *length_of(Hlsl *h, Expr *data)
{
    return hlsl_value(h, hlsl_unary_expr(h, OP_ARRAY_LENGTH, TYPE_OF_UINT, data->loc, data),
                      hlsl_scalar(h, ELEMENT_UINT));
}

/* Vulkan does not tell whether a buffer's memory is mapped. */
static Value *with_status(Hlsl *h, Value *result, const Call *call)
{
    Expr *setup = NULL;
    if (call->count < 2)
        return hlsl_read(h, result);
    result = hlsl_share(h, &setup, result);
    hlsl_give(h, &setup, call->args[1], hlsl_number(h, hlsl_scalar(h, ELEMENT_UINT), 1, call->loc));
    return hlsl_after(h, setup, result);
}

static Value *element_at(Hlsl *h, Value *buffer, Expr *index)
{
    return hlsl_lvalue(h, hlsl_index_expr(h, data_of(h, buffer, NULL), index), buffer->type->part,
                       buffer->loc,
                       buffer->type->object->flags & IMAGE_STORAGE ? ACCESS_WRITABLE : ACCESS_READ_ONLY);
}

Value *hlsl_subscript_structured(Hlsl *h, Value *buffer, Value *index)
{
    if (buffer->type->object->flags & (RESOURCE_APPENDS | RESOURCE_CONSUMES))
        return hlsl_no_subscript(h, buffer->type, index->loc);
    return element_at(h, buffer, hlsl_coerce(h, index, hlsl_scalar(h, ELEMENT_UINT), "a subscript")->expr);
}

Value *hlsl_select_structured_field(Hlsl *h, Value *buffer, const Token *name)
{
    return hlsl_is_length(h, name) ? length_of(h, data_of(h, buffer, NULL)) : hlsl_no_member(h, buffer, name);
}

/* Gives the index of the element that is added or taken. */
static Expr *count(Hlsl *h, Value *buffer, bool is_up)
{
    Expr *step = expr_value(h->arena, constant_integer(h->pool, TYPE_OF_INT, is_up ? 1 : -1), buffer->loc);
    Expr *old = atomic(h, OP_ATOMIC_ADD, data_of(h, buffer, hlsl_counter_view(h)), step, NULL);
    return hlsl_retyped(h, OP_CONVERT, TYPE_OF_UINT, is_up ? old : binary(h, OP_ADD, old, step));
}

Value *hlsl_call_structured_method(Hlsl *h, Value *buffer, const Call *call)
{
    uint32_t flags = buffer->type->object->flags;
    bool has_subscript = !(flags & (RESOURCE_APPENDS | RESOURCE_CONSUMES)),
         is_up = is_named(call, "IncrementCounter");
    const HlslType *part = buffer->type->part, *uint = hlsl_scalar(h, ELEMENT_UINT);
    Expr *effects = NULL;
    if (is_named(call, "Load") && has_subscript)
        return hlsl_check_count(h, call, 1, 2)
                   ? with_status(h, element_at(h, buffer, as_uint(h, call->args[0])->expr), call)
                   : hlsl_error(h, part, call->loc);
    if ((is_up || is_named(call, "DecrementCounter")) && has_subscript && flags & IMAGE_STORAGE)
        return hlsl_check_count(h, call, 0, 0) ? hlsl_value(h, count(h, buffer, is_up), uint)
                                               : hlsl_error(h, uint, call->loc);
    if (is_named(call, "Consume") && flags & RESOURCE_CONSUMES) {
        buffer = hlsl_pin(h, &effects, buffer);
        return hlsl_check_count(h, call, 0, 0)
                   ? hlsl_after(h, effects, hlsl_read(h, element_at(h, buffer, count(h, buffer, false))))
                   : hlsl_error(h, part, call->loc);
    }
    if (is_named(call, "Append") && flags & RESOURCE_APPENDS) {
        if (!hlsl_check_count(h, call, 1, 1))
            return hlsl_void(h, NULL, call->loc);
        buffer = hlsl_pin(h, &effects, buffer);
        Value *value = hlsl_share(h, &effects, hlsl_argument(h, call->args[0], part));
        hlsl_add_effect(h, &effects, hlsl_store(h, element_at(h, buffer, count(h, buffer, true)), value));
        return hlsl_void(h, effects, call->loc);
    }
    if (!is_named(call, "GetDimensions"))
        return hlsl_no_method(h, buffer, call);
    if (hlsl_check_count(h, call, 2, 2)) {
        Expr *data = data_of(h, buffer, NULL);
        uint32_t stride =
            layout_array_stride(data->type, layout_of_member(data->args[0]->type, 0, (Layout){0}));
        hlsl_give(h, &effects, call->args[0], length_of(h, data));
        hlsl_give(h, &effects, call->args[1], hlsl_number(h, uint, stride, call->loc));
    }
    return hlsl_void(h, effects, call->loc);
}

static Expr *moved_by(Hlsl *h, Expr *position, uint32_t distance)
{
    return distance ? hlsl_with_number(h, OP_ADD, position, distance) : position;
}

/* Moves the scalars of a value, which lie as in C. */
typedef struct Transfer {
    Expr *effects;
    Expr *data, *address, *first_word;
} Transfer;

static Expr *word_at(Hlsl *h, const Transfer *t, uint32_t offset)
{
    return hlsl_index_expr(h, t->data, moved_by(h, t->first_word, offset / WORD_SIZE));
}

/* Another invocation may have the other half of the word. */
static Expr *move_half(Hlsl *h, Transfer *t, const Type *type, uint32_t offset, Expr *value)
{
    const Type *bits = type_scalar(SCALAR_U16);
    Expr *address = hlsl_share_expr(h, &t->effects, moved_by(h, t->address, offset));
    Expr *word = hlsl_index_expr(h, t->data, hlsl_with_number(h, OP_SHR, address, 2));
    Expr *shift = hlsl_with_number(h, OP_SHL, hlsl_with_number(h, OP_AND, address, 2), 3);
    if (!value)
        return hlsl_retyped(h, OP_BITCAST, type,
                            hlsl_retyped(h, OP_CONVERT, bits, binary(h, OP_SHR, word, shift)));
    Expr *kept = binary(h, OP_SHR, uint_expr(h, 0xffff0000, value->loc), shift);
    value = hlsl_retyped(h, OP_CONVERT, TYPE_OF_UINT, hlsl_retyped(h, OP_BITCAST, bits, value));
    hlsl_add_effect(h, &t->effects, atomic(h, OP_ATOMIC_AND, word, kept, NULL));
    hlsl_add_effect(h, &t->effects, atomic(h, OP_ATOMIC_OR, word, binary(h, OP_SHL, value, shift), NULL));
    return NULL;
}

/* Stores the value, or without one loads. */
static Expr *move_scalar(Hlsl *h, Transfer *t, const Type *type, uint32_t offset, Expr *value)
{
    uint32_t count = scalar_bits(type->scalar) / 32;
    assert(count <= 2);
    if (!count)
        return move_half(h, t, type, offset, value);
    const Type *bits = type_vector(SCALAR_U32, count);
    Expr *words[] = {word_at(h, t, offset), count > 1 ? word_at(h, t, offset + WORD_SIZE) : NULL};
    if (!value)
        return hlsl_reinterpret(
            h, type, count > 1 ? hlsl_operation(h, OP_CONSTRUCT, bits, t->data->loc, words, 2) : words[0]);
    value = hlsl_share_expr(h, &t->effects, hlsl_reinterpret(h, bits, value));
    for (uint32_t i = 0; i < count; i++)
        hlsl_add_effect(h, &t->effects, hlsl_assign_expr(h, words[i], hlsl_swizzle_expr(h, value, i, 1)));
    return NULL;
}

static Expr *move_numbers(Hlsl *h, Transfer *t, const HlslType *type, uint32_t offset, Expr *value)
{
    const Type *scalar = hlsl_scalar(h, type->element)->core;
    Expr *scalars[MOST_COMPONENTS];
    for (uint32_t i = 0; i < type->count; i++) {
        uint32_t position = type->major == MAJOR_ROW ? i : i % type->columns * type->rows + i / type->columns;
        scalars[i] = move_scalar(h, t, scalar, offset + position * scalar_bits(scalar->scalar) / 8,
                                 value ? hlsl_component(h, hlsl_value(h, value, type), i) : NULL);
    }
    return value ? NULL : hlsl_compose(h, type, t->data->loc, scalars)->expr;
}

static Expr *move(Hlsl *h, Transfer *t, const HlslType *type, uint32_t offset, Expr *value)
{
    Loc loc = t->data->loc;
    if (is_numeric(type))
        return move_numbers(h, t, type, offset, value);
    if (!type->count)
        return hlsl_zero(h, type, loc)->expr;
    const Type *form = hlsl_stored_member(h, "", loc, type, RULES_TIGHT).type;
    Expr **parts = NEW_ARRAY(h->arena, Expr *, type->core->length);
    for (uint32_t i = 0; type->form == FORM_ARRAY && i < type->length; i++)
        parts[i] = move(h, t, type->part, offset + i * layout_array_stride(form, (Layout){PACKING_SCALAR}),
                        value ? hlsl_element_expr(h, value, i, loc) : NULL);
    for (uint32_t i = 0, member = 0; type->form == FORM_STRUCT && i < type->record->fields.count; i++) {
        const Field *field = &type->record->fields.items[i];
        const HlslType *part = member_type(field);
        if (!field->bit_offset)
            parts[field->index] = move(
                h, t, part,
                part->count ? offset + form->record->members[member++].decorations.values[DECO_OFFSET] : 0,
                value ? hlsl_member_expr(h, value, field->index) : NULL);
    }
    return value ? NULL : hlsl_operation(h, OP_CONSTRUCT, type->core, loc, parts, type->core->length);
}

static Transfer begin_transfer(Hlsl *h, Value *buffer, Value *address)
{
    Transfer t = {0};
    t.data = data_of(h, hlsl_pin(h, &t.effects, buffer), NULL);
    t.address = hlsl_share_expr(h, &t.effects, as_uint(h, address)->expr);
    t.first_word = hlsl_share_expr(h, &t.effects, hlsl_with_number(h, OP_SHR, t.address, 2));
    return t;
}

/* `suffix` is what follows Load or Store in the name. */
static const HlslType *moved_type(Hlsl *h, const Call *call, const char *suffix, Value *stored)
{
    enum { MOST_MOVED = 1 << 16 };
    const HlslType *type = hlsl_vector(h, ELEMENT_UINT, *suffix ? (uint32_t)(*suffix - '0') : 1);
    if (call->template.is_written) {
        const TemplateArgument *given = call->template.list.items;
        if (*suffix || call->template.list.count != 1 || given->value || h->is_fxc)
            return hlsl_fail(h, call->loc, DIAG_TEMPLATE,
                             "from shader model 6 on, 'Load' and 'Store' take one type in angle brackets")
                ->type;
        type = given->type;
    } else if (stored && !*suffix && !h->is_fxc) {
        type = hlsl_concrete(h, stored)->type;
    }
    if (holds_form(type, FORM_ERROR))
        return &hlsl_error_type;
    if (!holds_numbers(type) || holds_form(type, FORM_OBJECT) || !type->count || type->count > MOST_MOVED)
        return hlsl_fail(h, call->loc, DIAG_TYPE, "'%s' cannot move a '%s'", call->name,
                         hlsl_type_name(h, type))
            ->type;
    return hlsl_with_default_major(h, type);
}

static Value *load_bytes(Hlsl *h, Value *buffer, const Call *call, const char *suffix)
{
    const HlslType *type = moved_type(h, call, suffix, NULL);
    if (type->form == FORM_ERROR || !hlsl_check_count(h, call, 1, 2))
        return hlsl_error(h, type, call->loc);
    Transfer t = begin_transfer(h, buffer, call->args[0]);
    Expr *value = move(h, &t, type, 0, NULL);
    return with_status(h, hlsl_value(h, hlsl_after_expr(h, t.effects, value), type), call);
}

static Value *store_bytes(Hlsl *h, Value *buffer, const Call *call, const char *suffix)
{
    const HlslType *type =
        hlsl_check_count(h, call, 2, 2) ? moved_type(h, call, suffix, call->args[1]) : &hlsl_error_type;
    if (type->form == FORM_ERROR)
        return hlsl_void(h, NULL, call->loc);
    Transfer t = begin_transfer(h, buffer, call->args[0]);
    move(h, &t, type, 0, hlsl_share(h, &t.effects, hlsl_argument(h, call->args[1], type))->expr);
    return hlsl_void(h, t.effects, call->loc);
}

/* `name` is what follows "Interlocked". A signed or wide operation needs a view of such words. */
static Value *interlock_bytes(Hlsl *h, Value *buffer, const Call *call, const char *name)
{
    static const struct {
        char name[16];
        uint8_t op, least, most;
    } rows[] = {{"Add", OP_ATOMIC_ADD, 2, 3},
                {"Min", OP_ATOMIC_MIN, 2, 3},
                {"Max", OP_ATOMIC_MAX, 2, 3},
                {"And", OP_ATOMIC_AND, 2, 3},
                {"Or", OP_ATOMIC_OR, 2, 3},
                {"Xor", OP_ATOMIC_XOR, 2, 3},
                {"Exchange", OP_ATOMIC_EXCHANGE, 3, 3},
                {"CompareStore", OP_ATOMIC_COMPARE_SWAP, 3, 3},
                {"CompareExchange", OP_ATOMIC_COMPARE_SWAP, 4, 4}};
    uint32_t row = 0;
    while (row < COUNT_OF(rows) && strncmp(name, rows[row].name, strlen(rows[row].name)) != 0)
        row++;
    if (row == COUNT_OF(rows))
        return hlsl_no_method(h, buffer, call);
    Op op = rows[row].op;
    const char *suffix = name + strlen(rows[row].name);
    bool compares = op == OP_ATOMIC_COMPARE_SWAP, is_wide = strcmp(suffix, "64") == 0;
    bool is_float = op >= OP_ATOMIC_EXCHANGE && strcmp(suffix, compares ? "FloatBitwise" : "Float") == 0;
    if (*suffix && !is_wide && !is_float)
        return hlsl_no_method(h, buffer, call);
    if (!hlsl_require_model(h, *suffix ? 66 : 50, call->loc, call->name) ||
        !hlsl_check_count(h, call, rows[row].least, rows[row].most))
        return hlsl_void(h, NULL, call->loc);
    Element given = call->args[1]->type->element;
    bool is_signed =
        (op == OP_ATOMIC_MIN || op == OP_ATOMIC_MAX) && (given == ELEMENT_INT || given == ELEMENT_INT64);
    const HlslType *word = hlsl_scalar(h, (is_wide ? ELEMENT_UINT64 : ELEMENT_UINT) - is_signed);
    const HlslType *type = is_float ? hlsl_scalar(h, ELEMENT_FLOAT) : word;
    Expr *operands[2] = {0}, *effects = NULL;
    Expr *place = hlsl_index_expr(h, data_of(h, buffer, hlsl_words_view(h, word->core->scalar)),
                                  hlsl_with_number(h, OP_SHR, as_uint(h, call->args[0])->expr, 2u + is_wide));
    for (uint32_t i = 0; i < 1u + compares; i++)
        operands[i] =
            hlsl_retyped(h, OP_BITCAST, word->core, hlsl_argument(h, call->args[1 + i], type)->expr);
    Expr *old = hlsl_share_expr(h, &effects, atomic(h, op, place, operands[0], operands[1]));
    if (call->count > 2u + compares)
        hlsl_give(h, &effects, call->args[call->count - 1],
                  hlsl_value(h, hlsl_retyped(h, OP_BITCAST, type->core, old), type));
    return hlsl_void(h, effects, call->loc);
}

/* NULL unless the name starts so. */
static const char *after(const Call *call, const char *prefix)
{
    return strncmp(call->name, prefix, strlen(prefix)) == 0 ? call->name + strlen(prefix) : NULL;
}

static bool is_size(const char *suffix)
{
    return suffix && (!*suffix || (*suffix >= '2' && *suffix <= '4' && !suffix[1]));
}

Value *hlsl_call_bytes_method(Hlsl *h, Value *buffer, const Call *call)
{
    bool is_writable = buffer->type->object->flags & IMAGE_STORAGE;
    if (is_size(after(call, "Load")))
        return load_bytes(h, buffer, call, after(call, "Load"));
    if (is_writable && is_size(after(call, "Store")))
        return store_bytes(h, buffer, call, after(call, "Store"));
    if (is_writable && after(call, "Interlocked"))
        return interlock_bytes(h, buffer, call, after(call, "Interlocked"));
    if (!is_named(call, "GetDimensions"))
        return hlsl_no_method(h, buffer, call);
    Expr *effects = NULL;
    if (hlsl_check_count(h, call, 1, 1)) {
        Value *size = length_of(h, data_of(h, buffer, NULL));
        hlsl_give(h, &effects, call->args[0],
                  hlsl_with_expr(h, size, hlsl_with_number(h, OP_MUL, size->expr, WORD_SIZE)));
    }
    return hlsl_void(h, effects, call->loc);
}

Value *hlsl_move_at_address(Hlsl *h, const Call *call, bool stores)
{
    uint32_t least = 1 + stores;
    int64_t alignment = WORD_SIZE;
    const HlslType *type = hlsl_check_count(h, call, least, least + 1)
                               ? moved_type(h, call, "", stores ? call->args[1] : NULL)
                               : &hlsl_error_type;
    if (type->form == FORM_ERROR ||
        (call->count > least && !hlsl_constant_integer(h, call->args[least], "the alignment", &alignment)))
        return hlsl_error(h, stores ? &hlsl_void_type : type, call->loc);
    if (alignment < 1 || alignment > INT32_MAX || !is_power_of_two((uint32_t)alignment))
        error_at(h, call->args[least]->loc, DIAG_ARGUMENT, "the alignment must be a power of two");
    Rules rules = hlsl_rules(h, false, false);
    Type *block =
        hlsl_block_of(h, hlsl_stored_member(h, "value", call->loc, type, rules), hlsl_packing(rules));
    block->record->reference_alignment = (uint32_t)alignment;
    Expr *address = hlsl_argument(h, call->args[0], hlsl_scalar(h, ELEMENT_UINT64))->expr;
    address = expr_new(h->arena, EXPR_OPERATION, type_reference(h->pool, block), call->loc, &address, 1);
    address->op = OP_BITCAST;
    address->flags &= EXPR_HAS_ERROR;
    Value *place =
        hlsl_lvalue(h, hlsl_member_expr(h, hlsl_unary_expr(h, OP_DEREF, block, call->loc, address), 0), type,
                    call->loc, ACCESS_WRITABLE);
    return stores
               ? hlsl_void(h, hlsl_assign(h, TOKEN_EQUAL, call->loc, place, call->args[1])->expr, call->loc)
               : hlsl_read(h, place);
}
