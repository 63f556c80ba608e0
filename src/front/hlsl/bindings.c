/* Gives resources their sets and bindings as `dxc -spirv` does: first by [[vk::binding]], then by `register`,
 * and the others the lowest that is free, in the order of their declarations. Where a letter is shifted under
 * FXC's rules, those others get the registers that Direct3D would give them. */
#include "front/hlsl/bindings.h"

enum { CONSTANT_BUFFER_SLOTS = 14 };

Binding *hlsl_new_binding(Hlsl *h, const Declarator *declarator, const char *name, char letter)
{
    Binding *binding = NEW(h->arena, Binding);
    *binding = (Binding){declarator, name, .letter = letter};
    vec_push(h->arena, &h->resources->bindings, binding);
    return binding;
}

Binding *hlsl_counter_of(Hlsl *h, Binding *buffer)
{
    if (!buffer->counter) {
        buffer->counter = hlsl_new_binding(h, buffer->declarator,
                                           format_string(h->arena, "counter.var.%s", buffer->name), 'u');
        buffer->counter->counted = buffer;
    }
    return buffer->counter;
}

static const shale_register_shift *shift_of(const Hlsl *h, char letter, uint32_t space)
{
    for (size_t i = h->options->register_shift_count; i--;) {
        const shale_register_shift *shift = &h->options->register_shifts[i];
        if (shift->letter == letter && (shift->space == space || shift->space == SHALE_ALL_SPACES))
            return shift;
    }
    return NULL;
}

static const shale_register_binding *override_of(const Hlsl *h, const Register *place)
{
    for (size_t i = h->options->register_binding_count; i--;) {
        const shale_register_binding *given = &h->options->register_bindings[i];
        if (given->letter == place->letter && given->number == place->number &&
            (!given->stage || given->stage == h->stage))
            return given;
    }
    return NULL;
}

/* glslc goes by the kind of Vulkan's descriptor, or with -fhlsl-iomap by the letter. */
static uint32_t base_of(const Hlsl *h, const Binding *binding)
{
    bool is_written = binding->letter == 'u';
    shale_resource_kind kind = SHALE_RESOURCE_STORAGE_BUFFER;
    if (binding->letter == 'b' || binding->letter == 's')
        kind = binding->letter == 'b' ? SHALE_RESOURCE_UNIFORM_BUFFER : SHALE_RESOURCE_SAMPLER;
    else if (h->options->hlsl_bases_by_letter)
        kind = is_written ? SHALE_RESOURCE_UNORDERED_ACCESS : SHALE_RESOURCE_TEXTURE;
    else if (binding->type && (is_resource(binding->type, RESOURCE_TEXTURE) ||
                               is_resource(binding->type, RESOURCE_ACCELERATION_STRUCTURE)))
        kind = is_written ? SHALE_RESOURCE_IMAGE : SHALE_RESOURCE_TEXTURE;
    return options_binding_base(h->options, h->stage, kind);
}

/* What has this binding; in its set's list of slots. */
static Binding **slot_of(Hlsl *h, uint32_t set, uint32_t number)
{
    return (Binding **)hlsl_memo(h, hlsl_memo(h, &h->resources->bindings, set), number);
}

static bool follows_direct3d(const Hlsl *h, const Binding *binding)
{
    return h->is_fxc && shift_of(h, binding->letter, binding->set);
}

static uint32_t width_of(const Hlsl *h, const Binding *binding)
{
    enum { MOST_COUNTED = 1 << 12 };
    const Declarator *declarator = binding->declarator;
    bool is_member = binding->type && without_arrays(declarator->type)->form == FORM_STRUCT;
    return is_member || follows_direct3d(h, binding) ? MIN(MAX(binding->length, 1), MOST_COUNTED) : 1;
}

static void check_conflict(Hlsl *h, const Binding *binding, const Binding *other)
{
    /* Vulkan lets variables share a descriptor, which arrays without a size rely on. */
    if (!h->options->hlsl_profile || !binding->reserved || !other->reserved || binding->is_unbounded ||
        binding->letter != other->letter || binding->reserved->letter != other->reserved->letter)
        return;
    hlsl_find_uses(h);
    if (binding->is_used && other->is_used) {
        error_at(h, binding->reserved->loc, DIAG_OVERLAP, "'%s' is in a register of '%s'", binding->name,
                 other->name);
        note_at(h, other->declarator->loc, "it is declared here");
    }
}

static void place(Hlsl *h, Binding *binding, uint32_t number)
{
    binding->number = number;
    binding->is_placed = true;
    for (uint32_t i = 0; i < width_of(h, binding); i++) {
        Binding **slot = slot_of(h, binding->set, number + i);
        if (*slot && !i)
            check_conflict(h, binding, *slot);
        *slot = binding;
    }
}

static void place_as_stated(Hlsl *h, Binding *binding)
{
    const Declarator *declarator = binding->declarator;
    const Attribute *attribute = hlsl_find_attribute(
        &declarator->attributes, binding->counted ? "vk::counter_binding" : "vk::binding");
    uint32_t number = 0;
    if (binding->counted)
        binding->set = binding->counted->set;
    if (attribute) {
        if (hlsl_attribute_number(h, attribute, 0, &number) && attribute->args.count > 1 && !binding->counted)
            hlsl_attribute_number(h, attribute, 1, &binding->set);
        place(h, binding, base_of(h, binding) + number + binding->rank);
        return;
    }
    if (binding->counted || !declarator->registers.count)
        return;
    const Register *reserved = hlsl_register_of(h, declarator, binding->letter);
    uint32_t rank = binding->letter_rank;
    /* DXC takes the number whatever its letter. */
    if (!reserved && !h->is_fxc) {
        reserved = &vec_last(&declarator->registers);
        rank = binding->rank;
    } else if (!h->is_fxc && declarator->registers.count == 1) {
        rank = binding->rank;
    }
    if (!reserved) {
        hlsl_find_uses(h);
        assert(declarator->registers.items);
        if (binding->is_used && !declarator->registers.items->profile && h->model >= 40)
            error_at(h, declarator->registers.items->loc, DIAG_REGISTER,
                     "'%s' needs a register with the letter '%c'", binding->name, binding->letter);
        return;
    }
    binding->set = reserved->space;
    if (!reserved->letter)
        return;
    const shale_register_shift *shift = shift_of(h, reserved->letter, reserved->space);
    const shale_register_binding *override = override_of(h, reserved);
    binding->reserved = reserved;
    binding->set = override ? override->set : binding->set;
    number = override ? override->binding : reserved->number + (shift ? shift->shift : 0);
    place(h, binding, base_of(h, binding) + number + rank);
}

static uint32_t target_count(const Hlsl *h)
{
    uint32_t count = 0;
    for (uint32_t i = 0; h->stage == SHALE_STAGE_FRAGMENT && i < h->unit->interface.count; i++) {
        const Variable *output = h->unit->interface.items[i];
        if (output->storage == STORAGE_OUTPUT && has_decoration(&output->decorations, DECO_LOCATION))
            count = MAX(count, output->decorations.values[DECO_LOCATION] + 1);
    }
    return count;
}

static void place_in_first_free(Hlsl *h, Binding *binding)
{
    if (binding->counted)
        binding->set = binding->counted->set;
    /* Where the last search from this base ended, so that all of them together take linear time. */
    uint32_t base = base_of(h, binding);
    Binding **last = (Binding **)hlsl_memo(h, hlsl_memo(h, &h->resources->handles, binding->set), base);
    uint32_t number = *last ? (*last)->number : base, width = width_of(h, binding);
    if (follows_direct3d(h, binding) && !binding->counted) {
        hlsl_find_uses(h);
        if (!binding->is_used)
            return;
        number = base + shift_of(h, binding->letter, binding->set)->shift +
                 (binding->letter == 'u' ? target_count(h) : 0);
    } else if (width == 1) {
        *last = binding;
    }
    for (uint32_t free = 0; free < width; number++)
        free = *slot_of(h, binding->set, number) ? 0 : free + 1;
    place(h, binding, number - width);
}

/* Before 5.1 there are few constant buffers, and render targets take the first `u` registers. */
static void check_slots(Hlsl *h)
{
    Resources *r = h->resources;
    uint32_t count = 0;
    hlsl_find_uses(h);
    vec_each (i, &r->bindings) {
        const Binding *binding = r->bindings.items[i];
        const Register *reserved = binding->reserved;
        if (binding->letter == 'b' && (binding->is_used || reserved) && h->model < 51 &&
            (++count == CONSTANT_BUFFER_SLOTS + 1 ||
             (reserved && reserved->number >= CONSTANT_BUFFER_SLOTS && binding->is_used)))
            error_at(h, binding->declarator->loc, DIAG_LIMIT,
                     "before shader model 5.1 there are only %d constant buffers", CONSTANT_BUFFER_SLOTS);
        if (binding->letter == 'u' && binding->is_used && reserved && h->model < 51 &&
            reserved->number < target_count(h))
            error_at(h, reserved->loc, DIAG_OVERLAP, "a render target has this register");
    }
}

void hlsl_assign_bindings(Hlsl *h)
{
    Resources *r = h->resources;
    vec_each (i, &r->bindings)
        if (r->bindings.items[i]->letter)
            place_as_stated(h, r->bindings.items[i]);
    vec_each (i, &r->bindings) {
        Binding *binding = r->bindings.items[i];
        bool is_by_order = binding->letter && !binding->is_placed;
        if (is_by_order)
            place_in_first_free(h, binding);
        for (uint32_t j = 0; binding->is_placed && j < binding->views.count; j++) {
            Variable *view = binding->views.items[j];
            set_decoration(&view->decorations, DECO_SET, binding->set);
            set_decoration(&view->decorations, DECO_BINDING, binding->number);
            view->decorations.flags |= is_by_order ? IS_BY_ORDER : 0;
            if (h->options->preserve_bindings && view->type->scalar_count + view->type->length &&
                !binding->is_taken)
                vec_push(h->arena, &h->unit->interface, view);
        }
    }
    if (h->is_fxc && h->model >= 40)
        check_slots(h);
}
