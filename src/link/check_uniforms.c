/* The uniforms and blocks of all stages against each other (GLSL 4.60, 4.3.5, 4.3.9, 4.4.3 and 4.4.6). In
 * OpenGL they meet by name; in Vulkan by set and binding, or by name where they have none. */
#include "core/layout.h"
#include "link/compare.h"

#include <stdlib.h>

/* The first declaration of a uniform, or a later one that says more. */
typedef struct Uniform {
    const Variable *variable;
    Declaration declaration;
    Stage stage;
} Uniform;

/* Locations, or the bytes of a buffer of atomic counters. */
typedef struct Claim {
    uint64_t space, start, end;
    uint32_t order;
    Declaration declaration;
} Claim;

typedef struct UniformChecker {
    Linker *linker;
    Directory uniforms, members;
    VEC(Claim) claims;
} UniformChecker;

static bool are_equal(Pool *pool, const Constant *a, const Constant *b)
{
    for (uint32_t i = 0; a != b && type_is_aggregate(a->type) && i < a->type->length; i++)
        if (i >= b->type->length || !are_equal(pool, constant_part(pool, a, i), constant_part(pool, b, i)))
            return false;
    return a == b || type_is_aggregate(a->type);
}

static bool check_same_uniform(Linker *linker, const Uniform *earlier, const Uniform *later)
{
    const Variable *a = earlier->variable, *b = later->variable;
    const Declaration *first = &earlier->declaration, *second = &later->declaration;
    bool is_block = declares_block(second), is_webgl = dialect_is_webgl(linker->language.dialect);
    /* GLSL ES 1.00, 10.17 leaves out uniforms that a stage does not use; WebGL does not. Precision stopped
     * mattering in blocks with GLSL ES 3.10. */
    uint32_t version = linker->language.version;
    bool has_precisions = is_block ? version == 300 : version > 100 || is_webgl || (a->is_used && b->is_used);
    Comparison comparison = {linker,
                             earlier->stage,
                             .flags = linker->language.is_es ? MEMORY_FLAGS : 0,
                             .member_flags = IS_ROW_MAJOR | MEMORY_FLAGS,
                             .values =
                                 1 << DECO_LOCATION | 1 << DECO_BINDING | 1 << DECO_SET | 1 << DECO_OFFSET,
                             .member_values = 1 << DECO_OFFSET,
                             .precisions = linker->language.is_es && has_precisions,
                             .member_names = true,
                             .struct_names = true};
    if (!compare_declarations(&comparison, first, second))
        return false;
    if (is_block && !*a->name != !*b->name && linker->is_opengl)
        return report_difference(&comparison, first, second, *a->name ? "has one" : "has none",
                                 *b->name ? "has an instance name" : "has no instance name");
    return !a->value || !b->value || are_equal(linker->pool, a->value, b->value) ||
           report_difference(&comparison, first, second, "another", "has one initializer");
}

/* Textures are viewed with their samplers, buffers as several types, and tables without a size as both. */
static bool may_be_views(const Declaration *a, const Declaration *b)
{
    return strcmp(a->name, b->name) == 0 || a->storage == STORAGE_BUFFER ||
           (a->type->kind == TYPE_ARRAY && (!a->type->length || a->type->is_length_implied)) ||
           (type_without_arrays(a->type)->kind == TYPE_SAMPLER) !=
               (type_without_arrays(b->type)->kind == TYPE_SAMPLER);
}

/* Several variables may view one descriptor, but it has one kind. Plain stages need not agree on its name. */
static void check_descriptor(UniformChecker *c, Uniform *uniform)
{
    const Declaration *own = &uniform->declaration;
    uint32_t set = own->decorations->values[DECO_SET], binding = own->decorations->values[DECO_BINDING];
    void **slot = directory_slot(&c->uniforms, (uint64_t)set << 32 | binding, "");
    const Uniform *earlier = *slot ? *slot : (*slot = uniform);
    const Declaration *other = &earlier->declaration;
    bool is_module = c->linker->language.is_module, is_own_stage = earlier->stage == uniform->stage;
    bool are_used = earlier->variable->is_used && uniform->variable->is_used;
    if (!earlier->variable->is_used && uniform->variable->is_used)
        *slot = uniform;
    if (strcmp(descriptor_kind(own), descriptor_kind(other)) != 0 &&
        (are_used || (!is_own_stage && !is_module)))
        diag_error(c->linker->context, own->loc, DIAG_OVERLAP,
                   "'%s' is %s, but binding %u of set %u is %s in the %s stage", own->name,
                   descriptor_kind(own), binding, set, descriptor_kind(other),
                   stage_info[earlier->stage].description);
    else if (are_used && (is_module || is_own_stage) && !may_be_views(own, other))
        (is_module ? diag_error : diag_warning)(c->linker->context, own->loc, DIAG_OVERLAP,
                                                "'%s' and '%s' both have binding %u of set %u", own->name,
                                                other->name, binding, set);
    else
        return;
    note_declaration(c->linker, other);
}

/* Loose uniforms and the members of blocks without an instance name share one space of names. */
static void claim_name(UniformChecker *c, const Uniform *owner, Declaration named)
{
    typedef struct Owned {
        const Uniform *owner;
        Declaration named;
    } Owned;
    void **slot = directory_slot(&c->members, named.storage == STORAGE_BUFFER, named.name);
    const Owned *earlier = *slot;
    if (!earlier) {
        *slot = arena_copy(c->linker->arena, &(Owned){owner, named}, sizeof(Owned));
        return;
    }
    const Declaration *other = &earlier->owner->declaration;
    const char *meaning = other->storage == STORAGE_INPUT ? "an attribute"
                          : declares_block(other)
                              ? format_string(c->linker->arena, "a member of '%s'", other->name)
                              : "a uniform outside any block";
    diag_error(c->linker->context, named.loc, DIAG_LINK_MISMATCH, "'%s' is already %s in the %s stage",
               named.name, meaning, stage_info[earlier->owner->stage].description);
    note_declaration(c->linker, &earlier->named);
}

static void claim_names(UniformChecker *c, const Uniform *uniform)
{
    const Declaration *declaration = &uniform->declaration;
    if (!declares_block(declaration))
        claim_name(c, uniform, *declaration);
    for (uint32_t i = 0; !*uniform->variable->name && i < declaration->type->length; i++)
        claim_name(c, uniform,
                   declaration_of_member(&declaration->type->record->members[i], declaration->storage));
}

static void claim_numbers(UniformChecker *c, const Declaration *uniform)
{
    const uint32_t *values = uniform->decorations->values;
    uint64_t count = layout_uniform_location_count(uniform->type);
    Claim claim = {0, values[DECO_LOCATION], values[DECO_LOCATION] + count, c->claims.count, *uniform};
    if (type_without_arrays(uniform->type) == TYPE_OF_COUNTER)
        claim = (Claim){1 + (uint64_t)values[DECO_BINDING], values[DECO_OFFSET],
                        values[DECO_OFFSET] + 4 * count, c->claims.count, *uniform};
    if (claim.space || has_decoration(uniform->decorations, DECO_LOCATION))
        vec_push(c->linker->arena, &c->claims, claim);
}

static int compare_claims(const void *a, const void *b)
{
    const Claim *left = a, *right = b;
    if (left->space != right->space)
        return left->space < right->space ? -1 : 1;
    if (left->start != right->start)
        return left->start < right->start ? -1 : 1;
    return left->order < right->order ? -1 : 1;
}

static void check_claims(UniformChecker *c)
{
    if (c->claims.count)
        qsort(c->claims.items, c->claims.count, sizeof(Claim), compare_claims);
    for (uint32_t i = 1, furthest = 0; i < c->claims.count; i++) {
        const Claim *claim = &c->claims.items[i], *other = &c->claims.items[furthest];
        if (claim->space == other->space && claim->start < other->end &&
            strcmp(claim->declaration.name, other->declaration.name) != 0) {
            diag_error(c->linker->context, claim->declaration.loc, DIAG_OVERLAP,
                       "'%s' overlaps '%s' at %s %u", claim->declaration.name, other->declaration.name,
                       claim->space ? "offset" : "uniform location", (unsigned)claim->start);
            note_declaration(c->linker, &other->declaration);
        }
        if (claim->space != other->space || claim->end > other->end)
            furthest = i;
    }
}

static void check_uniform(UniformChecker *c, Uniform *uniform)
{
    const Declaration *declaration = &uniform->declaration;
    if (declaration->decorations->flags & IS_BY_ORDER)
        return;
    if (!c->linker->is_opengl && has_decoration(declaration->decorations, DECO_BINDING)) {
        check_descriptor(c, uniform);
        return;
    }
    /* Each stage has its own view of the push constants. */
    if (declaration->storage == STORAGE_PUSH_CONSTANT)
        return;
    void **slot = uniform_slot(&c->uniforms, declaration);
    const Uniform *earlier = *slot;
    if (earlier && !check_same_uniform(c->linker, earlier, uniform))
        return;
    if (!earlier && c->linker->is_opengl)
        claim_names(c, uniform);
    claim_numbers(c, declaration);
    if (!earlier || declaration->decorations->given & ~earlier->declaration.decorations->given ||
        (uniform->variable->value && !earlier->variable->value))
        *slot = uniform;
}

void check_uniforms(Linker *linker)
{
    UniformChecker c = {linker, {linker->arena}, {linker->arena}};
    for (uint32_t i = 0; i < linker->count; i++) {
        const Unit *unit = linker->units[i];
        Uniform *uniforms = NEW_ARRAY(linker->arena, Uniform, unit->interface.count);
        /* WebGL forbids a uniform to have the name of an attribute. */
        bool claims_inputs =
            unit->execution.stage == SHALE_STAGE_VERTEX && dialect_is_webgl(unit->source.dialect);
        vec_each (j, &unit->interface) {
            const Variable *variable = unit->interface.items[j];
            uniforms[j] = (Uniform){variable, declaration_of_variable(variable), unit->execution.stage};
            if (declares_uniform(&uniforms[j].declaration))
                check_uniform(&c, &uniforms[j]);
            else if (claims_inputs && declares_varying(&uniforms[j].declaration, STORAGE_INPUT))
                claim_names(&c, &uniforms[j]);
        }
    }
    check_claims(&c);
}
