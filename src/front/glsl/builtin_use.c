/* The rules on built-in variables that only the whole shader shows (GLSL 4.60, 7.1). */
#include "front/glsl/builtins.h"

static Loc first_mention(Checker *c, const Variable *variable)
{
    const Symbol *symbol = name_of(c, variable->name)->symbol;
    return variable->loc || !symbol ? variable->loc : symbol->loc;
}

/* Browsers count any use. */
static bool is_assigned(const Checker *c, const Variable *variable)
{
    return variable && (variable->is_written || (variable->is_used && c->has[F_WEBGL]));
}

static void refuse_both(Checker *c, const Variable *first, const Variable *second)
{
    if (is_assigned(c, first) && is_assigned(c, second))
        error_at(c, MAX(first_mention(c, first), first_mention(c, second)), DIAG_NOT_ASSIGNABLE,
                 "a shader may write '%s' or '%s', but not both", first->name, second->name);
}

/* GLSL 4.60, 7.1.7 */
static void check_color_outputs(Checker *c)
{
    const Variable *color = NULL, *data = NULL, *declared = NULL;
    vec_each (i, &c->builtins) {
        const Variable *variable = c->builtins.items[i];
        if (is_assigned(c, variable) && variable->decorations.builtin == BUILTIN_FRAG_COLOR)
            color = variable;
        if (is_assigned(c, variable) && variable->decorations.builtin == BUILTIN_FRAG_DATA)
            data = variable;
    }
    vec_each (i, &c->unit->interface) {
        const Variable *variable = c->unit->interface.items[i];
        if (variable->storage == STORAGE_OUTPUT && !variable->decorations.builtin && variable->is_written)
            declared = variable;
    }
    refuse_both(c, color ? color : data, color && data ? data : declared);
}

void check_distances(Checker *c, Storage storage)
{
    int64_t total = 0;
    vec_each (i, &c->builtins) {
        const Variable *variable = c->builtins.items[i];
        Builtin builtin = variable->decorations.builtin;
        if (variable->storage != storage ||
            (builtin != BUILTIN_CLIP_DISTANCE && builtin != BUILTIN_CULL_DISTANCE))
            continue;
        const Type *type = type_per_vertex(variable);
        const char *limit = builtin == BUILTIN_CLIP_DISTANCE ? "gl_MaxClipDistances" : "gl_MaxCullDistances";
        total += type->length;
        if (type->length <= implementation_limit(c, limit, 0))
            limit = "gl_MaxCombinedClipAndCullDistances";
        if (total > implementation_limit(c, limit, 0)) {
            error_at(c, variable->loc ? variable->loc : c->token->loc, DIAG_ARRAY_SIZE,
                     "with %u elements, '%s' goes past %s", type->length, variable->name, limit);
            return;
        }
    }
}

void check_builtin_use(Checker *c)
{
    if (c->has[F_LEGACY] && c->stage == SHALE_STAGE_FRAGMENT)
        check_color_outputs(c);
    if (!c->is_compatibility)
        return;
    const Variable *clip_vertex = find_builtin(c, "gl_ClipVertex", BUILTIN_NAMED, STORAGE_OUTPUT);
    const Variable *distance = find_builtin(c, "", BUILTIN_CLIP_DISTANCE, STORAGE_OUTPUT);
    refuse_both(c, clip_vertex,
                is_assigned(c, distance) ? distance
                                         : find_builtin(c, "", BUILTIN_CULL_DISTANCE, STORAGE_OUTPUT));
    int64_t most = implementation_limit(c, "gl_MaxTextureCoords", 0);
    vec_each (i, &c->builtins) {
        const Variable *variable = c->builtins.items[i];
        const Type *type = type_per_vertex(variable);
        if (strcmp(variable->name, "gl_TexCoord") == 0 && type->length > most)
            error_at(c, first_mention(c, variable), DIAG_LIMIT,
                     "'gl_TexCoord' has %u elements, and gl_MaxTextureCoords is %lld", type->length,
                     (long long)most);
    }
}
