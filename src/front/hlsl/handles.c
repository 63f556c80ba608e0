/* Globals that hold resources, and the way from a resource's value to its variable. */
#include "front/hlsl/bindings.h"

/* A global that holds resources, or a part of one. Its stored form is a type of its own that holds two
 * indices: one through the arrays of structs around it, and one through the arrays of resources. */
struct Holder {
    const HlslType *type;
    const Type *form;
    const Holder *parent;
    const Field *field; /* That it is of its parent, or NULL. */
    Holder **parts;     /* NULL for each that holds no resource. */
    Expr *numbers;      /* Only at the root. */
    uint32_t copies;    /* How many the arrays of structs make of it. */
    uint32_t first_handle, next_handle;
};

enum { FIRST_HEAP = 1, HEAP_COUNT = 2 };
enum { OUTER, INNER, MOST_BINDINGS = 1 << 16, FORM_OF_HOLDER = 1 };

static Holder *new_holder(Hlsl *h, const HlslType *type, const Holder *parent, const Field *field,
                          uint64_t copies, Loc loc)
{
    if (!holds_form(type, FORM_OBJECT))
        return NULL;
    Resources *r = h->resources;
    if (copies + r->handles.count > MOST_BINDINGS)
        diag_fatal(h->context, loc, DIAG_LIMIT, "there are more than %d resources", MOST_BINDINGS);
    Type *form = type_open_array(h->pool, TYPE_OF_UINT);
    type_settle_array(form, 2);
    Holder *holder = *hlsl_memo(h, form, FORM_OF_HOLDER) = NEW(h->arena, Holder);
    *holder =
        (Holder){type, form, parent, field, .copies = (uint32_t)copies, r->handles.count, r->handles.count};
    uint32_t count = type->form == FORM_STRUCT ? type->record->fields.count : type->form == FORM_ARRAY;
    holder->parts = NEW_ARRAY(h->arena, Holder *, count + 1);
    for (uint32_t i = 0; type->form == FORM_OBJECT && i < copies; i++)
        vec_push(h->arena, &r->handles, NULL);
    for (uint32_t i = 0; i < count; i++) {
        const Field *inner = type->form == FORM_STRUCT ? &type->record->fields.items[i] : NULL;
        bool repeats = !inner && without_arrays(type)->form == FORM_STRUCT;
        holder->parts[i] = new_holder(h, inner ? inner->declarator.type : type->part, holder, inner,
                                      repeats ? copies * type->length : copies, loc);
    }
    return holder;
}

typedef struct Declaring {
    const Declarator *declarator;
    uint32_t rank, letter_ranks[4];
} Declaring;

static void add_binding(Hlsl *h, Declaring *d, Holder *holder, const char *name)
{
    static const char letters[] = "tsub";
    const HlslType *whole = holder->type, *type = without_arrays(whole);
    while (holder->type != type)
        holder = holder->parts[0];
    const ObjectRow *row = type->object;
    uint32_t letter = row->flags & IMAGE_STORAGE              ? 2
                      : row->kind == RESOURCE_CONSTANT_BUFFER ? 3
                                                              : row->kind == RESOURCE_SAMPLER;
    Binding *binding =
        hlsl_new_binding(h, d->declarator, name, row->kind == RESOURCE_UNTYPED_TEXTURE ? 0 : letters[letter]);
    binding->type = type;
    binding->length = whole == type ? 0 : whole->count;
    binding->is_unbounded = whole != type && !whole->length;
    binding->handle = holder->next_handle++;
    binding->rank = d->rank;
    binding->letter_rank = d->letter_ranks[letter];
    d->rank += whole->count;
    d->letter_ranks[letter] += whole->count;
    h->resources->handles.items[binding->handle] = binding;
    if (row->flags & (RESOURCE_APPENDS | RESOURCE_CONSUMES))
        hlsl_counter_of(h, binding);
}

static void add_bindings(Hlsl *h, Declaring *d, Holder *holder, const char *name)
{
    const HlslType *type = holder->type;
    if (without_arrays(type)->form == FORM_OBJECT) {
        add_binding(h, d, holder, name);
    } else if (type->form == FORM_ARRAY) {
        for (uint32_t i = 0; i < type->length; i++)
            add_bindings(h, d, holder->parts[0], format_string(h->arena, "%s[%u]", name, i));
    } else {
        vec_each (i, &type->record->fields) {
            const Field *field = &type->record->fields.items[i];
            if (holder->parts[i])
                add_bindings(h, d, holder->parts[i],
                             field->is_base
                                 ? name
                                 : format_string(h->arena, "%s.%s", name, field->declarator.name->text));
        }
    }
}

Value *hlsl_declare_resources(Hlsl *h, const Declarator *declarator, Expr *numbers)
{
    Loc loc = declarator->loc;
    Holder *root = new_holder(h, declarator->type, NULL, NULL, 1, loc);
    root->numbers = numbers;
    add_bindings(h, &(Declaring){arena_copy(h->arena, declarator, sizeof *declarator)}, root,
                 declarator->name->text);
    Expr *zeros[] = {uint_expr(h, 0, loc), uint_expr(h, 0, loc)};
    return hlsl_lvalue(h, hlsl_operation(h, OP_CONSTRUCT, root->form, loc, zeros, 2), root->type, loc,
                       ACCESS_READ_ONLY);
}

const Holder *hlsl_holder_of(Hlsl *h, Value *value)
{
    return holds_form(value->type, FORM_OBJECT) && is_stored(value)
               ? *hlsl_memo(h, value->expr->type, FORM_OF_HOLDER)
               : NULL;
}

/* What is not a construction has been pinned. */
static Expr *index_of(Hlsl *h, Value *held, uint32_t which)
{
    return held->expr->kind == EXPR_OPERATION ? held->expr->args[which]
                                              : hlsl_element_expr(h, held->expr, which, held->loc);
}

/* The first subscript on the way there takes the setup. */
static Value *numbers_of(Hlsl *h, const Holder *holder, Expr **setup, Expr *outer)
{
    const Holder *parent = holder->parent;
    if (!parent)
        return hlsl_lvalue(h, holder->numbers, holder->type, outer->loc, ACCESS_READ_ONLY);
    if (holder->field)
        return hlsl_buffer_field(h, numbers_of(h, parent, setup, outer), holder->field);
    uint32_t length = parent->type->length;
    Value *array = numbers_of(h, parent, setup, hlsl_with_number(h, OP_DIV, outer, length));
    Expr *index =
        hlsl_after_expr(h, *setup, parent->copies > 1 ? hlsl_with_number(h, OP_MOD, outer, length) : outer);
    *setup = NULL;
    return hlsl_buffer_element(h, array, index);
}

Value *hlsl_held_part(Hlsl *h, Value *base, const Field *field, Expr *index)
{
    const Holder *holder = hlsl_holder_of(h, base);
    const Holder *part = holder->parts[field ? field - holder->type->record->fields.items : 0];
    Expr *indices[] = {index_of(h, base, OUTER), index_of(h, base, INNER)};
    assert(part || field);
    if (!part && !holds_numbers(field->declarator.type))
        return hlsl_zero(h, field->declarator.type, base->loc);
    if (!part) {
        Expr *setup = NULL, *outer = hlsl_share_expr(h, &setup, indices[OUTER]);
        return hlsl_buffer_field(h, numbers_of(h, holder, &setup, outer), field);
    }
    if (index) {
        bool is_inner = without_arrays(part->type)->form == FORM_OBJECT;
        Expr *so_far = indices[is_inner];
        if (h->model < 51 && hlsl_reads_a_uniform(h, index))
            hlsl_require_model(h, 51, index->loc, "choosing a resource at run time");
        index = hlsl_retyped(h, OP_CONVERT, TYPE_OF_UINT, index);
        indices[is_inner] =
            so_far->value && constant_is_all(so_far->value, 0)
                ? index
                : hlsl_binary_expr(h, OP_ADD, TYPE_OF_UINT, index->loc,
                                   hlsl_with_number(h, OP_MUL, so_far, holder->type->length), index);
    }
    return hlsl_lvalue(h, hlsl_operation(h, OP_CONSTRUCT, part->form, base->loc, indices, 2), part->type,
                       base->loc, ACCESS_READ_ONLY);
}

Expr *hlsl_take_handle(Hlsl *h, Value *resource)
{
    const Holder *holder = hlsl_holder_of(h, resource);
    if (!holder)
        return hlsl_error(h, resource->type, resource->loc)->expr;
    Expr *parts[] = {hlsl_with_number(h, OP_ADD, index_of(h, resource, OUTER), holder->first_handle),
                     index_of(h, resource, INNER)};
    Binding *only = hlsl_binding_of(h, resource);
    for (uint32_t i = 0; i < (only ? 1 : holder->copies); i++) {
        Binding *binding = only ? only : h->resources->handles.items[holder->first_handle + i];
        if (h->depth)
            vec_push(h->arena, &h->function->taken, binding);
        else
            binding->is_taken = true;
    }
    return hlsl_operation(h, OP_CONSTRUCT, TYPE_OF_HANDLE, resource->loc, parts, 2);
}

Binding *hlsl_binding_of(Hlsl *h, Value *resource)
{
    const Holder *holder = hlsl_holder_of(h, resource);
    const Constant *known = expr_known(holder ? index_of(h, resource, OUTER) : resource->expr);
    if (!known && !(holder && holder->copies == 1))
        return NULL;
    uint64_t handle = (holder ? holder->first_handle : 0) + (known ? known->bits[0] : 0);
    return handle < h->resources->handles.count ? h->resources->handles.items[handle] : NULL;
}

static Storage storage_of(const HlslType *resource, const Declarator *declarator, const Type *view)
{
    if (view->kind != TYPE_STRUCT)
        return STORAGE_RESOURCE;
    if (!is_resource(resource, RESOURCE_CONSTANT_BUFFER))
        return STORAGE_BUFFER;
    return declarator ? hlsl_uniform_storage(declarator) : STORAGE_UNIFORM;
}

/* A block has its variable's name, which is what a host asks for. */
static const Type *named_block(Hlsl *h, const Type *block, const char *name, uint32_t flags)
{
    Type *type = type_struct(h->pool, name);
    Member *members = arena_copy(h->arena, block->record->members, block->length * sizeof(Member));
    for (uint32_t i = 0; i < block->length; i++)
        members[i].decorations.flags |= flags;
    type->record->is_block = true;
    type->record->packing = block->record->packing;
    type_set_members(type, members, block->length);
    return type;
}

static Variable *variable_of(Hlsl *h, Binding *binding, const Type *view)
{
    void **slot = hlsl_memo(h, binding, view->id);
    if (*slot)
        return *slot;
    Decorations decorations = hlsl_resource_decorations(h, binding);
    Storage storage = storage_of(binding->type, binding->declarator, view);
    bool is_counter = view == hlsl_counter_view(h);
    Binding *owner = binding->heap ? binding->heap : binding;
    owner = is_counter ? hlsl_counter_of(h, owner) : owner;
    const Type *type = view;
    const char *name = owner->name;
    if (view->kind == TYPE_STRUCT) {
        if (!is_counter && view != hlsl_main_view(h, binding->type))
            name =
                format_string(h->arena, "%s.%s", name, type_spelling(h->arena, type_part(view, 0)->element));
        type = named_block(h, view, name, decorations.flags);
        decorations.flags = 0;
    }
    if (binding->length || binding->is_unbounded)
        type = type_array(h->pool, type, binding->length);
    Variable *variable = *slot = hlsl_new_variable(h, name, type, storage, binding->declarator->loc);
    variable->decorations = decorations;
    vec_push(h->arena, &owner->views, variable);
    return variable;
}

static uint32_t family_of(Hlsl *h, const HlslType *resource, const Type *view, Loc loc)
{
    Resources *r = h->resources;
    const Type *main = hlsl_main_view(h, resource);
    vec_each (i, &r->families) {
        Family *family = &r->families.items[i];
        if (family->main != main || family->view != view)
            continue;
        if (resource->object->flags & IMAGE_STORAGE &&
            (!resource->part || resource->part->count > family->resource->part->count))
            family->resource = resource;
        return i;
    }
    if (r->families.count == UINT16_MAX)
        diag_fatal(h->context, loc, DIAG_LIMIT, "there are too many types of resource");
    vec_push(h->arena, &r->families, (Family){main, view, resource});
    return r->families.count - 1;
}

Expr *hlsl_resource_place(Hlsl *h, Value *resource, const Type *view)
{
    Binding *binding = hlsl_binding_of(h, resource);
    Loc loc = resource->loc;
    view = view ? view : hlsl_main_view(h, resource->type);
    if (binding) {
        Expr *place = hlsl_variable_expr(h, variable_of(h, binding, view), loc);
        if (place->type->kind != TYPE_ARRAY)
            return place;
        return hlsl_index_expr(h, place,
                               is_stored(resource) ? index_of(h, resource, INNER)
                                                   : hlsl_swizzle_expr(h, resource->expr, INNER, 1));
    }
    Expr *setup = NULL, *handle = hlsl_share(h, &setup, resource)->expr;
    Expr *args[] = {hlsl_after_expr(h, setup, hlsl_swizzle_expr(h, handle, OUTER, 1)),
                    hlsl_swizzle_expr(h, handle, INNER, 1)};
    Expr *place = hlsl_operation(h, OP_RESOURCE, view, loc, args, 2);
    place->flags &= ~(unsigned)EXPR_IS_CONSTANT;
    place->immediate =
        resource_immediate(family_of(h, resource->type, view, loc), storage_of(resource->type, NULL, view));
    return place;
}

/* Each resource that a handle may stand for goes into the module, until the pass knows better. */
static void offer(Hlsl *h, Binding *binding, uint32_t family)
{
    Variable *variable = variable_of(h, binding, h->resources->families.items[family].view);
    set_decoration(&variable->decorations, DECO_HANDLE, resource_immediate(family, binding->handle));
    vec_push(h->arena, &h->unit->interface, variable);
}

/* An element of a heap is a handle that converts to any resource of its kind. */
static bool converts_heap_element(Hlsl *h, const HlslType *from, const HlslType *to)
{
    (void)h;
    return to->core == TYPE_OF_HANDLE && is_resource(to, RESOURCE_SAMPLER) == from->length &&
           !(is_resource(to, RESOURCE_TEXTURE) && to->object->dim == DIM_SUBPASS);
}

static Value *subscript_heap(Hlsl *h, Value *heap, Value *index)
{
    static const ObjectClass class = {.converts = converts_heap_element};
    static const ObjectRow row = {"descriptor", &class, RESOURCE_UNTYPED_TEXTURE};
    uint32_t which = heap->type->length;
    Loc *first_use = &h->resources->heap_uses[which];
    *first_use = *first_use ? *first_use : heap->loc;
    Expr *parts[] = {uint_expr(h, FIRST_HEAP + which, heap->loc),
                     hlsl_coerce(h, index, hlsl_scalar(h, ELEMENT_UINT), "a subscript")->expr};
    return hlsl_value(h, hlsl_operation(h, OP_CONSTRUCT, TYPE_OF_HANDLE, heap->loc, parts, 2),
                      hlsl_object(h, &row, NULL, which, TYPE_OF_HANDLE));
}

static const ObjectClass heap_class = {.subscript = subscript_heap};
static const ObjectRow heaps[] = {{"ResourceDescriptorHeap", &heap_class},
                                  {"SamplerDescriptorHeap", &heap_class}};

void hlsl_begin_handles(Hlsl *h)
{
    for (uint32_t i = 0; i < FIRST_HEAP + HEAP_COUNT; i++)
        vec_push(h->arena, &h->resources->handles, NULL);
    for (uint32_t i = 0; h->model >= 66 && i < HEAP_COUNT; i++)
        hlsl_declare_value(h, hlsl_name(h, heaps[i].name),
                           hlsl_zero(h, hlsl_object(h, &heaps[i], NULL, i, TYPE_OF_BOOL), 0), 0);
}

/* It is one binding, with an array without a size for each type. */
static void offer_heap(Hlsl *h, uint32_t which)
{
    Resources *r = h->resources;
    Declarator *declarator = NEW(h->arena, Declarator);
    declarator->loc = r->heap_uses[which];
    Binding *heap = hlsl_new_binding(h, declarator, heaps[which].name, which ? 's' : 't');
    vec_each (i, &r->families) {
        const HlslType *type = r->families.items[i].resource;
        Binding view = {declarator,           heap->name,  type, .handle = FIRST_HEAP + which,
                        .is_unbounded = true, .heap = heap};
        if (converts_heap_element(h, &(HlslType){.length = which}, type))
            offer(h, arena_copy(h->arena, &view, sizeof view), i);
    }
}

void hlsl_finish_handles(Hlsl *h)
{
    Resources *r = h->resources;
    vec_each (i, &h->unit->routines) {
        const HlslFunction *function = h->functions.items[h->unit->routines.items[i]->id];
        vec_each (j, &function->taken)
            function->taken.items[j]->is_taken = true;
    }
    for (uint32_t i = FIRST_HEAP + HEAP_COUNT; i < r->handles.count; i++) {
        Binding *binding = r->handles.items[i];
        if (!binding->letter || !(binding->is_taken || h->options->preserve_bindings))
            continue;
        const Type *main = hlsl_main_view(h, binding->type);
        if (h->options->preserve_bindings && !binding->views.count && !binding->is_taken)
            variable_of(h, binding, main);
        for (uint32_t j = 0; binding->is_taken && j < r->families.count; j++)
            if (r->families.items[j].main == main)
                offer(h, binding, j);
    }
    for (uint32_t i = 0; i < HEAP_COUNT; i++)
        if (r->heap_uses[i])
            offer_heap(h, i);
}

Expr *hlsl_acceleration_structure(Hlsl *h, Value *value)
{
    const Type *type = &fixed_types[TYPE_ID_ACCELERATION_STRUCTURE];
    if (!is_error(value) && !is_resource(value->type, RESOURCE_ACCELERATION_STRUCTURE))
        value = hlsl_fail(h, value->loc, DIAG_ARGUMENT,
                          "this must be a 'RaytracingAccelerationStructure', not '%s'",
                          hlsl_type_name(h, value->type));
    if (is_error(value))
        return expr_error(h->arena, type, value->loc);
    return hlsl_unary_expr(h, OP_LOAD, type, value->loc, hlsl_resource_place(h, value, NULL));
}
