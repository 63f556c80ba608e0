/* Messages for the rules in which the dialects differ. */
#include "front/glsl/checker.h"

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
