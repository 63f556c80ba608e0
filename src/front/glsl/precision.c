/* Precision qualifiers and their defaults (GLSL 4.60, 4.7). */
#include "front/glsl/checker.h"

/* The type whose default precision applies, or NULL if it takes none. */
static const Type *precision_type(const Type *type)
{
    type = type_without_arrays(type);
    if (type_is_of(type, 1 << SCALAR_F32))
        return TYPE_OF_FLOAT;
    if (type_is_of(type, 1 << SCALAR_I32 | 1 << SCALAR_U32))
        return TYPE_OF_INT;
    return type->kind == TYPE_IMAGE || type->kind == TYPE_SAMPLER || type == TYPE_OF_COUNTER ? type : NULL;
}

static void set_default_precision(Checker *c, const Type *type, Precision precision)
{
    for (uint32_t i = c->precisions.count; i-- && c->precisions.items[i].depth == c->depth;) {
        if (c->precisions.items[i].type == type) {
            c->precisions.items[i].precision = precision;
            return;
        }
    }
    vec_push(c->arena, &c->precisions, (DefaultPrecision){type, precision, c->depth});
}

Precision resolve_precision(Checker *c, const Type *type, Precision stated, Loc loc)
{
    const Type *key = precision_type(type);
    if (!key) {
        if (stated && !is_error_type(type))
            error_at(c, loc, DIAG_PRECISION, "type '%s' takes no precision qualifier", type_name(c, type));
        return PRECISION_NONE;
    }
    /* GLSL 4.60, 4.7: on the desktop they mean nothing. */
    if (c->has[F_DESKTOP_OPENGL])
        return PRECISION_HIGH;
    if (key == TYPE_OF_COUNTER) {
        if (precision_is_relaxed(stated))
            error_at(c, loc, DIAG_PRECISION, "an 'atomic_uint' is always 'highp'");
        return PRECISION_HIGH;
    }
    if (stated)
        return stated;
    for (uint32_t i = c->precisions.count; i--;)
        if (c->precisions.items[i].type == key)
            return c->precisions.items[i].precision;
    if (c->is_es && key->kind != TYPE_SAMPLER) {
        /* One statement would mend every use, so it is said once. */
        vec_each (i, &c->lacks_precision)
            if (c->lacks_precision.items[i] == key)
                return PRECISION_HIGH;
        vec_push(c->arena, &c->lacks_precision, key);
        error_at(c, loc, DIAG_PRECISION,
                 "'%s' has no default precision; add a qualifier, or 'precision highp %s;'",
                 type_name(c, key), type_name(c, key));
    }
    return PRECISION_HIGH;
}

void parse_default_precision(Checker *c)
{
    c->token++;
    if (keyword_of(c, c->token) == KW_PRECISION_LEVEL) {
        const KeywordRow *level = word_row(c, c->token++->name, WORD_KEYWORD);
        Loc loc = c->token->loc;
        const Type *type = parse_type(c);
        if (type == TYPE_OF_COUNTER)
            resolve_precision(c, type, level->value, loc);
        else if (precision_type(type) == type)
            set_default_precision(c, type, level->value);
        else if (!is_error_type(type))
            error_at(c, loc, DIAG_PRECISION,
                     "a default precision is for 'float', 'int' or an opaque type, not '%s'",
                     type_name(c, type));
    } else {
        syntax_error(c, "'lowp', 'mediump' or 'highp'");
    }
}

void predeclare_precisions(Checker *c)
{
    if (!c->is_es)
        return;
    for (uint32_t flags = 0; flags <= IMAGE_COMBINED; flags += IMAGE_COMBINED) {
        set_default_precision(c, type_image(c->pool, SCALAR_F32, DIM_2D, flags), PRECISION_LOW);
        set_default_precision(c, type_image(c->pool, SCALAR_F32, DIM_CUBE, flags), PRECISION_LOW);
    }
    if (!is_vulkan(c))
        set_default_precision(c, type_image(c->pool, SCALAR_F32, DIM_2D, IMAGE_COMBINED | IMAGE_EXTERNAL),
                              PRECISION_LOW);
    bool is_fragment = c->stage == SHALE_STAGE_FRAGMENT;
    set_default_precision(c, TYPE_OF_INT, is_fragment ? PRECISION_MEDIUM : PRECISION_HIGH);
    if (!is_fragment)
        set_default_precision(c, TYPE_OF_FLOAT, PRECISION_HIGH);
}
