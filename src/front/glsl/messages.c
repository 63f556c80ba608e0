/* What messages share, and those for the rules in which the dialects differ. */
#include "front/glsl/checker.h"

const char *quote(Checker *c, const char *text)
{
    return format_string(c->arena, "'%s'", text);
}

const char *type_name(Checker *c, const Type *type)
{
    return type_spelling(c->arena, type);
}

Expr *failed(Checker *c, Loc loc)
{
    return expr_error(c->arena, TYPE_OF_ERROR, loc);
}

Expr *fail_at(Checker *c, Loc loc, DiagName name, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    if (!c->is_lost)
        diag_report(c->context, SHALE_SEVERITY_ERROR, loc, name, format, args);
    va_end(args);
    return failed(c, loc);
}

void suggest_dialect(Checker *c, Loc loc)
{
    if (c->dialect != SHALE_DIALECT_GL)
        note_at(c, loc, "--dialect=gl has no such rule");
    else if (c->version >= (c->is_es ? 310 : 140) && !c->is_compatibility)
        note_at(c, loc, "--dialect=vulkan has no such rule");
}

bool require_in_opengl(Checker *c, Feature feature, Loc loc, const char *what)
{
    if (is_vulkan(c) || require(c, feature, loc, what))
        return true;
    /* Where Vulkan has the feature itself, the message has said so. */
    if (!c->has[F_WEBGL] && feature != F_VULKAN)
        suggest_dialect(c, loc);
    return false;
}
