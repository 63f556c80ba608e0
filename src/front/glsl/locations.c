/* Checks that inputs and outputs keep out of each other's way (GLSL 4.60, 4.4.1 and 4.4.2). */
#include "front/glsl/checker.h"

enum { MOST_LOCATIONS = 4096 };

typedef struct Claim {
    const char *name;
    Loc loc;
    uint32_t space, location, component, flags;
} Claim;

static bool claim_components(Checker *c, Claim *claim, Scalar scalar, uint32_t first, uint32_t count)
{
    /* OpenGL compares what faces the host only when it links; GLSL ES does so for fragment outputs at once.
     */
    bool faces_host = c->stage == (claim->space ? SHALE_STAGE_FRAGMENT : SHALE_STAGE_VERTEX);
    if (faces_host && !is_vulkan(c) && !(c->is_es && claim->space) && !c->needs_entry_point)
        return false;
    if (claim->location >= MOST_LOCATIONS) {
        error_at(c, claim->loc, DIAG_LIMIT, "'%s' goes past location %d", claim->name, MOST_LOCATIONS - 1);
        return false;
    }
    /* GLSL 4.60, 4.4.1: vertex inputs may alias, if no path reads both. */
    if (faces_host && !claim->space && c->has[F_DESKTOP_OPENGL]) {
        claim->location++;
        return true;
    }
    while (c->locations[claim->space].count <= claim->location)
        vec_push(c->arena, &c->locations[claim->space], (LocationUse){{0}});
    LocationUse *use = &c->locations[claim->space].items[claim->location];
    uint32_t kind = (claim->flags & (INTERPOLATION_FLAGS | IS_PATCH)) << 8 | scalar_bits(scalar) |
                    scalar_in(scalar, SCALARS_FLOAT);
    for (uint32_t i = 0; i < 4; i++) {
        bool is_wanted = i >= first && i < first + count;
        if (use->names[i] && (is_wanted || use->kind != kind)) {
            error_at(c, claim->loc, DIAG_OVERLAP,
                     is_wanted
                         ? "'%s' overlaps '%s' at location %u"
                         : "'%s' and '%s' share location %u, but differ in component type or interpolation",
                     claim->name, use->names[i], claim->location);
            return false;
        }
    }
    for (uint32_t i = first; i < first + count; i++)
        use->names[i] = claim->name;
    use->kind = kind;
    claim->location++;
    return true;
}

static bool claim_type(Checker *c, Claim *claim, const Type *type)
{
    if (type->kind == TYPE_REFERENCE)
        type = type_scalar(SCALAR_U64);
    if (type->kind > TYPE_VECTOR) {
        for (uint32_t i = 0; i < MAX(type->length, 1) && type->kind <= TYPE_STRUCT; i++)
            if (!claim_type(c, claim, type_part(type, i)))
                return false;
        return true;
    }
    uint32_t count = type->rows * (type->holds & SCALARS_64_BIT ? 2u : 1u);
    return claim_components(c, claim, type->scalar, claim->component, MIN(count, 4)) &&
           (count <= 4 || claim_components(c, claim, type->scalar, 0, count - 4));
}

static bool check_component(Checker *c, const Claim *claim, const Type *type)
{
    const Type *element = type_without_arrays(type);
    uint32_t width = element->holds & SCALARS_64_BIT ? 2 : 1;
    const char *problem = element->kind > TYPE_VECTOR                     ? "is only for scalars and vectors"
                          : claim->component + element->rows * width > 4u ? "leaves no room for the rest"
                          : claim->component % width                      ? "must be 0 or 2 for a 64-bit type"
                                                                          : NULL;
    if (problem && !is_error_type(type))
        error_at(c, claim->loc, DIAG_LAYOUT, "the 'component' of '%s' %s", claim->name, problem);
    return !problem;
}

static bool claim_object(Checker *c, Claim *claim, const Type *type, const Decorations *decorations)
{
    claim->component = decorations->values[DECO_COMPONENT];
    return (!has_decoration(decorations, DECO_COMPONENT) || check_component(c, claim, type)) &&
           claim_type(c, claim, type);
}

/* If any member has a location, each gets one and the block none. */
static void claim_members(Checker *c, Claim claim, Variable *variable, const Type *block)
{
    bool has_start = has_decoration(&variable->decorations, DECO_LOCATION);
    for (uint32_t i = 0; i < block->length; i++) {
        Member *member = &block->record->members[i];
        if (has_decoration(&member->decorations, DECO_LOCATION)) {
            claim.location = member->decorations.values[DECO_LOCATION];
        } else if (!has_start) {
            if (!is_error_type(block))
                error_at(c, member->loc, DIAG_MISSING_LAYOUT,
                         "'%s' needs a location, as other members have one", member->name);
            return;
        }
        set_decoration(&member->decorations, DECO_LOCATION, claim.location);
        claim.name = member->name;
        claim.loc = member->loc;
        claim.flags = variable->decorations.flags | member->decorations.flags;
        if (!claim_object(c, &claim, member->type, &member->decorations))
            return;
    }
    variable->decorations.given &= (uint16_t) ~(1u << DECO_LOCATION);
}

void claim_locations(Checker *c, Variable *variable, bool may_be_missing)
{
    const Decorations *decorations = &variable->decorations;
    const Type *type = type_per_vertex(variable);
    const Type *element = type_without_arrays(type);
    bool is_block = type_is_block(element), has_member_locations = false;
    for (uint32_t i = 0; is_block && i < element->length; i++)
        has_member_locations |=
            element->record->members[i].decorations.given & (1 << DECO_LOCATION | 1 << DECO_COMPONENT);

    uint32_t index = decorations->values[DECO_INDEX];
    Claim claim = {is_block ? element->record->name : variable->name, variable->loc,
                   variable->storage == STORAGE_INPUT ? 0 : 1 + index, decorations->values[DECO_LOCATION],
                   .flags = decorations->flags};
    if (index > 1)
        error_at(c, variable->loc, DIAG_LAYOUT, "'index' must be 0 or 1");
    else if (has_member_locations && type != element)
        error_at(c, variable->loc, DIAG_LAYOUT, "the members of an array of blocks take no locations");
    else if (has_member_locations)
        claim_members(c, claim, variable, element);
    else if (has_decoration(decorations, DECO_LOCATION))
        claim_object(c, &claim, type, decorations);
    else if (has_decoration(decorations, DECO_COMPONENT) ||
             (!is_vulkan(c) && has_decoration(decorations, DECO_INDEX)))
        error_at(c, variable->loc, DIAG_MISSING_LAYOUT, "'%s' needs a location beside its '%s'", claim.name,
                 has_decoration(decorations, DECO_INDEX) ? "index" : "component");
    else if (!may_be_missing && is_vulkan(c) && !c->module)
        error_at(c, variable->loc, DIAG_MISSING_LAYOUT,
                 "'%s' needs layout(location = ...), or -fauto-map-locations or --dialect=gl", claim.name);
}
