/* Which language a shader is in: its dialect, its version and its stage. */
#include "front/glsl/checker.h"

#include <stdlib.h>

/* NULL if there is such a version, else what is wrong. */
static const char *set_version(Checker *c, uint64_t number, const char *profile)
{
    static const uint16_t desktop[] = {110, 120, 130, 140, 150, 330, 400, 410, 420, 430, 440, 450, 460};
    bool is_es = number == 100 || number == 300 || number == 310 || number == 320, exists = is_es;
    for (uint32_t i = 0; i < COUNT_OF(desktop); i++)
        exists |= number == desktop[i];
    if (!exists)
        return "there is no such version of GLSL";
    c->version = (uint32_t)number;
    c->is_es = is_es;
    c->is_compatibility = false;
    if (is_es && number > 100)
        return strcmp(profile, "es") == 0 ? NULL : "this version must be followed by 'es'";
    if (!*profile)
        return NULL;
    if (number < 150)
        return "a version before 150 takes no profile";
    c->is_compatibility = strcmp(profile, "compatibility") == 0;
    return c->is_compatibility || strcmp(profile, "core") == 0
               ? NULL
               : "the profile of this version must be 'core' or 'compatibility'";
}

static void read_version(Checker *c, const Directive *directive)
{
    const Token *number = directive->tokens, *last = number;
    const char *problem = "expected a version number, as in '#version 450'";
    if (number->kind == TOKEN_NUMBER &&
        token_integer(number, false).suffix == number->text + number->length) {
        last += number[1].kind == TOKEN_NAME;
        problem = set_version(c, token_integer(number, false).value, last > number ? last->name->text : "");
        if (!problem && last[1].kind != TOKEN_END)
            problem = "unexpected text after the version";
    }
    if (problem)
        diag_error(c->context, last->kind == TOKEN_END ? directive->loc : last->loc, DIAG_VERSION, "%s",
                   problem);
}

static shale_dialect choose_dialect(const Checker *c)
{
    if (c->options->dialect)
        return c->options->dialect;
    if (c->options->target_env)
        return c->options->target_env == SHALE_TARGET_OPENGL_4_5 ? SHALE_DIALECT_GL : SHALE_DIALECT_VULKAN;
    return c->version < (c->is_es ? 310 : 400) ? SHALE_DIALECT_GL : SHALE_DIALECT_VULKAN;
}

static void check_dialect(Checker *c, Loc loc)
{
    const char *problem = NULL;
    if (c->dialect == SHALE_DIALECT_VULKAN && c->is_compatibility)
        diag_fatal(c->context, loc, DIAG_VERSION, "Vulkan has no compatibility profile; --dialect=gl has it");
    if (c->dialect == SHALE_DIALECT_VULKAN && c->version < (c->is_es ? 310 : 140))
        problem = "is too old for Vulkan; start with '#version 450', or pass --dialect=gl";
    else if (dialect_is_webgl(c->dialect) && c->version != 100 && c->version != 300)
        problem = "is no language of WebGL; --dialect=gl has it";
    else if (c->dialect == SHALE_DIALECT_WEBGL1 && c->version != 100)
        problem = "is no language of WebGL 1; --dialect=webgl2 has it";
    if (problem)
        diag_fatal(c->context, loc, DIAG_VERSION, "%sGLSL %s%u.%02u %s",
                   loc || c->options->glsl_standard ? "" : "without #version this is GLSL 1.10, and ",
                   c->is_es ? "ES " : "", c->version / 100, c->version % 100, problem);
}

PpRules begin_language(void *checker, const Directive *version)
{
    Checker *c = checker;
    const char *standard = c->options->glsl_standard;
    c->is_es = dialect_is_webgl(c->options->dialect);
    c->version = c->is_es ? 100 : version->loc || c->is_module ? 460 : 110;
    /* As in glslc, the standard replaces the line; but ES demands that a wrong one is refused. */
    if (version->loc && (!standard || strcmp(standard, "100") == 0))
        read_version(c, version);
    if (standard) {
        char *profile;
        uint64_t number = strtoul(standard, &profile, 10);
        const char *problem = set_version(c, number, profile);
        if (problem)
            diag_fatal(c->context, 0, DIAG_OPTION, "invalid GLSL standard '%s': %s", standard, problem);
    }
    c->dialect = choose_dialect(c);
    bool may_be_module = !dialect_is_webgl(c->dialect) && !c->is_plain;
    c->lacks_version = may_be_module && !c->is_module && !version->loc && !standard;
    if (c->options->emit != SHALE_EMIT_PREPROCESSED && !c->lacks_version)
        check_dialect(c, version->loc);
    begin_features(c);
    /* GLSL ES 3.00, 3.4. Other implementations than browsers let comments come first. */
    if (c->has[F_WEBGL] && c->version == 300 && version->loc &&
        source_position(c->arena, &c->context->sources, version->loc).line > 1)
        diag_error(c->context, version->loc, DIAG_VERSION,
                   "in WebGL, '#version 300 es' must be on the first line");
    return (PpRules){c->version,
                     .is_strict = c->is_es,
                     .line_sets_previous = !c->is_es && c->version < 330,
                     .is_plain = !c->has[F_VULKAN],
                     .is_for_web = c->has[F_WEBGL],
                     .longest_token = !c->has[F_WEBGL]                     ? 0
                                      : c->dialect == SHALE_DIALECT_WEBGL1 ? 256
                                                                           : 1024,
                     .has_modules = may_be_module,
                     .stops_at_module = c->lacks_version};
}

void check_default_version(Checker *c)
{
    if (c->options->emit != SHALE_EMIT_PREPROCESSED)
        check_dialect(c, 0);
}

const char *predefined_macro(void *checker, const Name *name)
{
    const Checker *c = checker;
    bool is_defined;
    if (name_is(name, "VULKAN"))
        return c->has[F_VULKAN] ? "100" : NULL;
    if (name_is(name, "GL_SPIRV"))
        return c->options->target_env == SHALE_TARGET_OPENGL_4_5 ? "100" : NULL;
    if (name_is(name, "GL_ES"))
        is_defined = c->is_es;
    else if (name_is(name, "GL_es_profile"))
        is_defined = c->has[F_ES_300] && !c->has[F_WEBGL];
    else if (name_is(name, "GL_core_profile"))
        is_defined = !c->is_es && c->version >= 150;
    else if (name_is(name, "GL_compatibility_profile"))
        is_defined = c->is_compatibility && c->version >= 150;
    else if (name_is(name, "GL_FRAGMENT_PRECISION_HIGH"))
        is_defined = c->has[F_PRECISION];
    else
        is_defined = offers_extension(c, name->text);
    return is_defined ? "1" : NULL;
}

shale_dialect glsl_dialect(const Checker *c)
{
    return c->dialect;
}

Stage stated_stage(Checker *c)
{
    if (!c->stage && !c->options->stage)
        c->stage = stage_of_pragmas(&c->parser);
    const char *extension = strrchr(c->options->name, '.');
    if (!c->stage)
        c->stage = c->options->stage || !extension ? c->options->stage : stage_from_name(extension + 1);
    return c->stage;
}

Stage glsl_stage(Checker *c)
{
    if (!stated_stage(c) && c->options->export_count)
        c->stage = SHALE_STAGE_FRAGMENT;
    if (!c->stage)
        diag_fatal(c->context, 0, DIAG_STAGE,
                   "the stage is not known; give it by the file's extension (.vert, .frag, ...), by "
                   "-fshader-stage or by '#pragma shader_stage(...)'");
    return c->stage;
}
