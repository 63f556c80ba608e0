/* Which language a shader is in: its version, its stage and its extensions. */
#include "front/glsl/checker.h"

#include <stdlib.h>

enum { DESKTOP = 1, ES = 2, BOTH = DESKTOP | ES };
enum { DISABLE, WARN, ENABLE, REQUIRE };

/* An extension only enables those after it, so that one pass settles them all. */
static const struct {
    const char *name;
    uint8_t profiles, also_enables;
} extensions[EXTENSION_COUNT] = {
#define EXTENSION_ROW(id, profiles, also) [F_##id] = {"GL_" #id, profiles, F_##also},
    EXTENSIONS(EXTENSION_ROW)};

static const struct {
    uint16_t desktop, es;
    uint8_t sources[3];
} features[FEATURE_COUNT] = {
#define FEATURE_ROW(id, desktop, es, ...) [F_##id] = {desktop, es, {__VA_ARGS__}},
    FEATURES(FEATURE_ROW)};

static uint32_t first_version(const Checker *c, Feature feature)
{
    return c->is_es ? features[feature].es : features[feature].desktop;
}

static void update_features(Checker *c)
{
    memset(c->has, 0, sizeof c->has);
    for (Feature i = 1; i < EXTENSION_COUNT; i++) {
        c->has[i] |= c->behaviors[i] != DISABLE;
        c->has[extensions[i].also_enables] |= c->has[i];
    }
    c->has[F_NONE] = false;
    for (Feature i = EXTENSION_COUNT; i < FEATURE_COUNT; i++) {
        const uint8_t *sources = features[i].sources;
        uint32_t first = first_version(c, i);
        c->has[i] =
            (first && c->version >= first) || c->has[sources[0]] || c->has[sources[1]] || c->has[sources[2]];
    }
    c->scalars = SCALARS_BOOL | 1 << SCALAR_I32 | 1 << SCALAR_U32 | 1 << SCALAR_F32;
    c->scalars |= c->has[F_INT8] ? SCALARS_8_BIT : 0;
    c->scalars |= c->has[F_INT16] ? SCALARS_16_BIT & SCALARS_INTEGER : 0;
    c->scalars |= c->has[F_INT64] ? SCALARS_64_BIT & SCALARS_INTEGER : 0;
    c->scalars |= (uint32_t)c->has[F_FLOAT16] << SCALAR_F16 | (uint32_t)c->has[F_DOUBLE] << SCALAR_F64;
    c->epoch++;
}

static bool is_offered(const Checker *c, Feature extension)
{
    return extensions[extension].profiles & (c->is_es ? ES : DESKTOP);
}

static Feature find_extension(const Checker *c, const char *name)
{
    for (Feature i = 1; i < EXTENSION_COUNT; i++)
        if (strcmp(extensions[i].name, name) == 0 && is_offered(c, i))
            return i;
    return F_NONE;
}

static Feature extension_for(const Checker *c, Feature feature)
{
    if (feature < EXTENSION_COUNT)
        return is_offered(c, feature) ? feature : F_NONE;
    Feature found = F_NONE;
    for (uint32_t i = 0; i < COUNT_OF(features[0].sources) && !found; i++)
        found = extension_for(c, features[feature].sources[i]);
    return found;
}

bool require(Checker *c, Feature feature, Loc loc, const char *what)
{
    if (c->has[feature]) {
        if (feature < EXTENSION_COUNT && c->behaviors[feature] == WARN && !c->is_lost)
            diag_warning(c->context, loc, DIAG_EXTENSION, "%s uses %s", what, extensions[feature].name);
        return true;
    }
    uint32_t version = first_version(c, feature);
    Feature extension = extension_for(c, feature);
    Text ways = {0};
    if (version)
        text_printf(c->arena, &ways, "'#version %u%s'", version, c->is_es ? " es" : "");
    if (extension)
        text_printf(c->arena, &ways, "%s'#extension %s : enable'", version ? " or " : "",
                    extensions[extension].name);
    if (ways.count)
        error_at(c, loc, DIAG_UNAVAILABLE, "%s needs %s", what, text_string(c->arena, &ways));
    else
        error_at(c, loc, DIAG_UNAVAILABLE, "%s is not available in %s", what,
                 feature == F_NOT_IN_VULKAN ? "Vulkan"
                 : c->is_es                 ? "GLSL ES"
                                            : "desktop GLSL");
    return false;
}

bool require_stage(Checker *c, uint32_t stages, Loc loc, const char *what)
{
    if (!stages || stage_in(c->stage, stages))
        return true;
    error_at(c, loc, DIAG_WRONG_STAGE, "%s is not available in %s shaders", what,
             stage_info[c->stage].description);
    return false;
}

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
    if (is_es && number > 100)
        return strcmp(profile, "es") == 0 ? NULL : "this version must be followed by 'es'";
    if (!*profile)
        return NULL;
    if (number < 150)
        return "a version before 150 takes no profile";
    if (strcmp(profile, "compatibility") == 0)
        return "Vulkan has no compatibility profile";
    return strcmp(profile, "core") == 0 ? NULL : "the profile of this version must be 'core'";
}

static void read_version(Checker *c, const Directive *directive)
{
    const Token *number = directive->tokens, *last = number;
    const char *problem = "expected a version number, as in '#version 450'";
    if (number->kind == TOKEN_NUMBER && token_integer(number).suffix == number->text + number->length) {
        last += number[1].kind == TOKEN_NAME;
        problem = set_version(c, token_integer(number).value, last > number ? last->name->text : "");
        if (!problem && last[1].kind != TOKEN_END)
            problem = "unexpected text after the version";
    }
    if (problem)
        diag_error(c->context, last->kind == TOKEN_END ? directive->loc : last->loc, DIAG_VERSION, "%s",
                   problem);
}

static void check_dialect(Checker *c, Loc loc)
{
    const char *language =
        format_string(c->arena, "GLSL %s%u.%02u", c->is_es ? "ES " : "", c->version / 100, c->version % 100);
    if (c->version < (c->is_es ? 310 : 140))
        diag_fatal(c->context, loc, DIAG_VERSION, "%s%s is too old for Vulkan; start with '#version 450'",
                   loc || c->options->glsl_standard ? "" : "without #version this is GLSL 1.10, and ",
                   language);
    if (!c->options->dialect && !c->options->target_env)
        diag_fatal(
            c->context, loc, DIAG_UNSUPPORTED,
            "%s is taken as OpenGL's dialect, which is not supported; --dialect=vulkan checks it as Vulkan's",
            language);
}

PpRules begin_language(void *checker, const Directive *version)
{
    Checker *c = checker;
    const char *standard = c->options->glsl_standard;
    c->version = version->loc ? 460 : 110;
    if (standard) {
        char *profile;
        uint64_t number = strtoul(standard, &profile, 10);
        const char *problem = set_version(c, number, profile);
        if (problem)
            diag_fatal(c->context, 0, DIAG_OPTION, "invalid GLSL standard '%s': %s", standard, problem);
    } else if (version->loc) {
        read_version(c, version);
    }
    if (c->version < (c->is_es ? 310 : 400) && c->options->emit != SHALE_EMIT_PREPROCESSED)
        check_dialect(c, version->loc);
    update_features(c);
    return (PpRules){c->version, c->is_es, !c->is_es && c->version < 330};
}

const char *predefined_macro(void *checker, const Name *name)
{
    const Checker *c = checker;
    if (name_is(name, "VULKAN"))
        return "100";
    if (name_is(name, "GL_ES") || name_is(name, "GL_es_profile"))
        return c->is_es ? "1" : NULL;
    if (name_is(name, "GL_core_profile"))
        return !c->is_es && c->version >= 150 ? "1" : NULL;
    return name_is(name, "GL_FRAGMENT_PRECISION_HIGH") || find_extension(c, name->text) ? "1" : NULL;
}

static bool is_word(const Token *token, const char *text)
{
    return token->kind == TOKEN_NAME && name_is(token->name, text);
}

static void report_unknown_extension(Checker *c, const Token *name, int behavior)
{
    Suggestion suggestion = {name->name->text};
    for (Feature i = 1; i < EXTENSION_COUNT; i++)
        if (is_offered(c, i))
            suggestion_consider(&suggestion, extensions[i].name);
    (behavior == REQUIRE ? diag_error : diag_warning)(c->context, name->loc, DIAG_EXTENSION,
                                                      "extension '%s' is not supported%s", name->name->text,
                                                      suggestion_text(c->arena, &suggestion));
}

/* GLSL 4.60, 3.3 */
static void apply_extension(Checker *c, const Directive *directive)
{
    const Token *name = directive->tokens;
    int behavior = -1;
    if (name->kind == TOKEN_NAME && name[1].kind == TOKEN_COLON && name[2].kind == TOKEN_NAME &&
        name[3].kind == TOKEN_END)
        behavior = spelling_index("disable\0warn\0enable\0require\0", name[2].name->text);
    Feature extension = name->kind == TOKEN_NAME ? find_extension(c, name->name->text) : F_NONE;
    if (behavior < 0) {
        diag_error(c->context, directive->loc, DIAG_EXTENSION,
                   "expected '#extension NAME : BEHAVIOR', with require, enable, warn or disable");
        behavior = ENABLE;
    } else if (is_word(name, "all")) {
        if (behavior > WARN)
            diag_error(c->context, name[2].loc, DIAG_EXTENSION, "'all' can only be 'warn' or 'disable'");
        for (Feature i = 1; i < EXTENSION_COUNT; i++)
            c->behaviors[i] = (uint8_t)(is_offered(c, i) ? behavior : DISABLE);
    } else if (!extension) {
        report_unknown_extension(c, name, behavior);
    }
    c->behaviors[extension] = (uint8_t)behavior;
    update_features(c);
}

/* GLSL 4.60, 4.8.1 */
static void apply_standard_pragma(Checker *c, const Token *word)
{
    if (!is_word(word, "invariant") || word[1].kind != TOKEN_LEFT_PAREN || !is_word(word + 2, "all"))
        return;
    if (c->is_es && c->stage == SHALE_STAGE_FRAGMENT)
        diag_error(c->context, word->loc, DIAG_QUALIFIER,
                   "GLSL ES has no 'invariant(all)' in fragment shaders");
    c->all_invariant = true;
}

void apply_directives(Checker *c)
{
    for (; c->next_directive < c->source->directives.count; c->next_directive++) {
        const Directive *directive = &c->source->directives.items[c->next_directive];
        const Token *word = directive->tokens;
        if (c->source->tokens.items + directive->position > c->token)
            return;
        if (directive->kind == DIRECTIVE_EXTENSION)
            apply_extension(c, directive);
        else if (directive->kind == DIRECTIVE_PRAGMA && is_word(word, "STDGL"))
            apply_standard_pragma(c, word + 1);
        else if (directive->kind == DIRECTIVE_PRAGMA && is_word(word, "use_vulkan_memory_model"))
            apply_modes(c, (uint64_t)1 << MODE_VULKAN_MEMORY_MODEL, word->loc);
    }
}

static Stage stage_of_pragma(Checker *c, const Token *word)
{
    bool is_well_formed =
        word[1].kind == TOKEN_LEFT_PAREN && word[2].kind == TOKEN_NAME && word[3].kind == TOKEN_RIGHT_PAREN;
    Stage stage = is_well_formed ? stage_from_name(word[2].name->text) : SHALE_STAGE_DEFAULT;
    if (!stage)
        diag_fatal(c->context, word->loc, DIAG_STAGE,
                   "expected a stage, as in '#pragma shader_stage(fragment)'");
    if (c->stage && stage != c->stage)
        diag_fatal(c->context, word[2].loc, DIAG_STAGE, "an earlier pragma made this a %s shader",
                   stage_info[c->stage].description);
    return stage;
}

void find_stage(Checker *c)
{
    vec_each (i, &c->source->directives) {
        const Directive *directive = &c->source->directives.items[i];
        if (!c->options->stage && directive->kind == DIRECTIVE_PRAGMA &&
            is_word(directive->tokens, "shader_stage"))
            c->stage = stage_of_pragma(c, directive->tokens);
    }
    const char *extension = c->options->name ? strrchr(c->options->name, '.') : NULL;
    if (!c->stage)
        c->stage = c->options->stage || !extension ? c->options->stage : stage_from_name(extension + 1);
    if (!c->stage)
        diag_fatal(c->context, 0, DIAG_STAGE,
                   "the stage is not known; give it by the file's extension (.vert, .frag, ...), by "
                   "-fshader-stage or by '#pragma shader_stage(...)'");
}
