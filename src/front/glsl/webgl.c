/* What WebGL forbids, and allows, beyond GLSL ES (WebGL 1.0, chapter 6; WebGL 2.0, chapter 5). */
#include "front/glsl/checker.h"

enum { DEEPEST_STRUCT = 4 };

void check_webgl_nesting(Checker *c, const Type *type)
{
    uint8_t nesting = 1;
    for (uint32_t i = 0; i < type->length; i++) {
        const Member *member = &type->record->members[i];
        const Type *part = type_without_arrays(member->type);
        uint8_t inner = part->kind == TYPE_STRUCT ? c->struct_nesting.items[part->id] : 0;
        if (inner == DEEPEST_STRUCT)
            refuse_in_dialect(c, member->loc, DIAG_WEBGL,
                              "with '%s', structs nest deeper than the %d levels of WebGL", member->name,
                              DEEPEST_STRUCT);
        else
            nesting = MAX(nesting, (uint8_t)(inner + 1));
    }
    while (c->struct_nesting.count <= type->id)
        vec_push(c->arena, &c->struct_nesting, 0);
    c->struct_nesting.items[type->id] = nesting;
}

void check_webgl_attribute(Checker *c, const Variable *variable)
{
    int64_t count = implementation_limit(c, "gl_MaxVertexAttribs", 0);
    if (has_decoration(&variable->decorations, DECO_LOCATION) &&
        (int64_t)variable->decorations.values[DECO_LOCATION] + layout_location_count(variable->type) > count)
        error_at(c, variable->loc, DIAG_LIMIT, "'%s' goes past the %lld locations of gl_MaxVertexAttribs",
                 variable->name, (long long)count);
}

Expr *check_webgl_draw_buffer(Checker *c, const Expr *base, Expr *index)
{
    if (base->kind != EXPR_VARIABLE || base->variable->decorations.builtin != BUILTIN_FRAG_DATA ||
        c->has[F_EXT_draw_buffers] || base->type->length == 1 || !expr_known(index) || !index->value->bits[0])
        return index;
    refuse_in_dialect(c, index->loc, DIAG_WEBGL,
                      "without GL_EXT_draw_buffers, '%s' takes only the subscript 0", base->variable->name);
    return expr_error(c->arena, index->type, index->loc);
}

bool check_webgl_operand(Checker *c, const Expr *operand, TokenKind op)
{
    const Type *type = operand->type;
    bool is_choice = op == TOKEN_QUESTION;
    /* The specification only names structs that hold arrays, but browsers choose between no structs at all.
     */
    bool is_refused =
        (is_choice && type_is_aggregate(type)) ||
        (c->dialect == SHALE_DIALECT_WEBGL2 && (type == TYPE_OF_VOID || type->holds & HOLDS_ARRAY));
    if (is_refused)
        refuse_in_dialect(c, operand->loc, DIAG_WEBGL, "in WebGL, '%s' does not apply to '%s'",
                          is_choice ? "?:" : ",", type_name(c, type));
    return !is_refused;
}

/* WebGL 1.0, "GLSL ES Global Variable Initialization". A long sum is followed in the loop. */
bool is_webgl_initializer(const Expr *expr)
{
    for (; !(expr->flags & EXPR_IS_CONSTANT); expr = expr->args[0]) {
        if (expr->kind == EXPR_VARIABLE) {
            const Variable *variable = expr->variable;
            return !variable->decorations.builtin &&
                   (variable->storage == STORAGE_PRIVATE || variable->storage == STORAGE_LOOSE);
        }
        if (expr->kind == EXPR_CALL || expr->kind == EXPR_ASSIGN || !expr->count ||
            expr->args[0]->type->kind == TYPE_IMAGE)
            return false;
        for (uint32_t i = 1; i < expr->count; i++)
            if (!is_webgl_initializer(expr->args[i]))
                return false;
    }
    return true;
}

void record_webgl_limits(Checker *c)
{
    bool is_vertex = c->stage == SHALE_STAGE_VERTEX;
    const char *uniforms = is_vertex ? "gl_MaxVertexUniformVectors" : "gl_MaxFragmentUniformVectors";
    const char *varyings = c->has[F_ES_100] ? "gl_MaxVaryingVectors"
                           : is_vertex      ? "gl_MaxVertexOutputVectors"
                                            : "gl_MaxFragmentInputVectors";
    c->unit->uniform_vectors = (uint32_t)implementation_limit(c, uniforms, 0);
    c->unit->varying_vectors = (uint32_t)implementation_limit(c, varyings, 0);
    c->unit->attribute_count = (uint32_t)implementation_limit(c, "gl_MaxVertexAttribs", 0);
}
