/* Which features a shader has, by its dialect, its version and its #extension lines. */
#include "front/glsl/checker.h"

enum {
    VK = 1 << SHALE_DIALECT_VULKAN,
    GL = 1 << SHALE_DIALECT_GL,
    WEB = 1 << SHALE_DIALECT_WEBGL1 | 1 << SHALE_DIALECT_WEBGL2,
    ES_100 = 1 << 7,
};
enum { DISABLE, WARN, ENABLE, REQUIRE };

/* Who has something. Each pair is for the desktop and for ES, and holds versions divided by ten; 0 is never.
 */
typedef struct Reach {
    uint8_t first[2], end[2];
    uint8_t dialects;
} Reach;

/* clang-format off */
#define NAME_FIELD(id, ...) char id[sizeof "GL_" #id];
#define NAME_TEXT(id, ...) "GL_" #id,
static const struct ExtensionNames { EXTENSIONS(NAME_FIELD) } extension_names = {EXTENSIONS(NAME_TEXT)};

/* An extension only enables those after it, so that one pass settles them all. */
#define EXTENSION_ROW(id, desktop, es, dialects, also) [F_##id] = {offsetof(struct ExtensionNames, id), F_##also},
static const struct { uint16_t name_offset, also_enables; } extensions[EXTENSION_COUNT] = {EXTENSIONS(EXTENSION_ROW)};

#define TENS(desktop, es) {(desktop) / 10, (es) / 10}
#define EXTENSION_REACH(id, desktop, es, dialects, also) \
    [F_##id] = {TENS(desktop, es), TENS(0, (dialects) & ES_100 ? 300 : 0), dialects},
#define LIMITED_REACH(id, dialects, desktop, desktop_end, es, es_end, ...) \
    [F_##id] = {TENS(desktop, es), TENS(desktop_end, es_end), dialects},
#define REACH(id, desktop, es, ...) [F_##id] = {TENS(desktop, es), {0}, VK | GL | WEB},
static const Reach reaches[FEATURE_COUNT] = {EXTENSIONS(EXTENSION_REACH) LIMITED_FEATURES(LIMITED_REACH) FEATURES(REACH)};

#define LIMITED_SOURCES(id, dialects, desktop, desktop_end, es, es_end, ...) SOURCES(id, , , __VA_ARGS__)
#define SOURCES(id, desktop, es, ...) [F_##id - EXTENSION_COUNT] = {__VA_ARGS__},
static const uint16_t sources[FEATURE_COUNT - EXTENSION_COUNT][4] = {LIMITED_FEATURES(LIMITED_SOURCES) FEATURES(SOURCES)};
/* clang-format on */

static const char *extension_name(Feature extension)
{
    return (const char *)&extension_names + extensions[extension].name_offset;
}

/* One less than "never" is the largest number. */
static bool reaches_language(Feature feature, SourceLanguage language)
{
    const Reach *reach = &reaches[feature];
    uint32_t tens = language.version / 10u;
    return reach->dialects >> language.dialect & 1 && reach->first[language.is_es] - 1u < tens &&
           reach->end[language.is_es] - 1u >= tens;
}

static bool reaches_version(const Checker *c, Feature feature, shale_dialect dialect)
{
    return reaches_language(feature, (SourceLanguage){c->version, c->is_es, .dialect = dialect});
}

static void update_features(Checker *c)
{
    spend_steps(c->context, 0, FEATURE_COUNT);
    bool *has = c->has;
    memset(has, 0, sizeof c->has);
    static const uint8_t all_disabled[EXTENSION_COUNT] = {DISABLE};
    bool has_extensions = memcmp(c->behaviors, all_disabled, sizeof all_disabled) != 0;
    for (Feature i = 1; has_extensions && i < EXTENSION_COUNT; i++) {
        has[i] |= c->behaviors[i] != DISABLE;
        has[extensions[i].also_enables] |= has[i];
    }
    has[F_NONE] = false;
    has[F_COMPATIBILITY] = c->is_compatibility;
    has[F_LEGACY_LOD] = c->is_compatibility && c->version >= 130;
    SourceLanguage language = {c->version, c->is_es, .dialect = c->dialect};
    for (Feature i = EXTENSION_COUNT; i < FEATURE_COUNT; i++) {
        const uint16_t *from = sources[i - EXTENSION_COUNT];
        if (reaches_language(i, language))
            has[i] = true;
        else if (reaches[i].dialects >> language.dialect & 1)
            has[i] |= has[from[0]] | has[from[1]] | has[from[2]] | has[from[3]];
    }
    has[F_SECONDARY_COLOR] &= has[F_ES_100];
    c->is_compatibility = has[F_COMPATIBILITY];
    if (c->unit)
        c->unit->source.is_compatibility = c->is_compatibility;
    c->scalars = SCALARS_BOOL | 1 << SCALAR_I32 | 1 << SCALAR_F32 | (uint32_t)has[F_UNSIGNED] << SCALAR_U32;
    c->scalars |= has[F_INT8] ? SCALARS_8_BIT : 0;
    c->scalars |= has[F_INT16] ? SCALARS_16_BIT & SCALARS_INTEGER : 0;
    c->scalars |= has[F_INT64] ? SCALARS_64_BIT & SCALARS_INTEGER : 0;
    c->scalars |= (uint32_t)has[F_FLOAT16] << SCALAR_F16 | (uint32_t)has[F_DOUBLE] << SCALAR_F64;
    c->epoch++;
}

/* A WebGL context only offers those that the page has asked for. */
static bool is_offered(const Checker *c, Feature extension)
{
    if (!reaches_version(c, extension, c->dialect))
        return false;
    for (size_t i = 0; i < c->options->enabled_extension_count; i++)
        if (strcmp(c->options->enabled_extensions[i], extension_name(extension)) == 0)
            return true;
    return !dialect_is_webgl(c->dialect);
}

void begin_features(Checker *c)
{
    /* It is older than #extension, and shaders use it unasked. */
    if (is_offered(c, F_ARB_texture_rectangle))
        c->behaviors[F_ARB_texture_rectangle] = ENABLE;
    update_features(c);
}

static Feature find_extension(const char *name)
{
    for (Feature i = 1; i < EXTENSION_COUNT; i++)
        if (strcmp(extension_name(i), name) == 0)
            return i;
    return F_NONE;
}

bool offers_extension(const Checker *c, const char *name)
{
    return is_offered(c, find_extension(name));
}

/* One that would bring the feature to this version in that dialect. */
static Feature extension_for(const Checker *c, Feature feature, shale_dialect dialect)
{
    if (feature < EXTENSION_COUNT)
        return reaches_version(c, feature, dialect) ? feature : F_NONE;
    Feature found = F_NONE;
    for (uint32_t i = 0; i < COUNT_OF(sources[0]) && !found && reaches[feature].dialects >> dialect & 1; i++)
        found = extension_for(c, sources[feature - EXTENSION_COUNT][i], dialect);
    return found;
}

static const char *language_name(Checker *c)
{
    return format_string(c->arena, "GLSL %s%u.%02u", c->is_es ? "ES " : "", c->version / 100,
                         c->version % 100);
}

/* What the author could write to have the feature, or NULL. */
static const char *ways_to(Checker *c, Feature feature)
{
    const Reach *reach = &reaches[feature];
    uint32_t version = reach->dialects >> c->dialect & 1 ? reach->first[c->is_es] * 10u : 0;
    Feature extension = extension_for(c, feature, c->dialect);
    bool is_in_reach = !dialect_is_webgl(c->dialect) || (version == 300 && !(extension && c->version == 100));
    Text ways = {0};
    if (extension == F_ARB_compatibility && c->version >= 150)
        return format_string(c->arena, "'#version %u compatibility'", c->version);
    if (version > c->version && is_in_reach)
        text_printf(c->arena, &ways, "'#version %u%s'%s%s", version, c->is_es ? " es" : "",
                    c->dialect == SHALE_DIALECT_WEBGL1 ? " with --dialect=webgl2" : "",
                    feature < EXTENSION_COUNT ? " and "
                    : extension               ? " or "
                                              : "");
    if (extension || (ways.count && feature < EXTENSION_COUNT))
        text_printf(c->arena, &ways, "'#extension %s : enable'",
                    extension_name(extension ? extension : feature));
    if (extension && !is_offered(c, extension))
        text_printf(c->arena, &ways, " with --enable-extension=%s", extension_name(extension));
    return ways.count ? text_string(c->arena, &ways) : NULL;
}

/* Why the author cannot have the feature; it follows "is not available in". */
static const char *obstacle_to(Checker *c, Feature feature)
{
    const Reach *reach = &reaches[feature];
    shale_dialect other = c->dialect == SHALE_DIALECT_GL ? SHALE_DIALECT_VULKAN : SHALE_DIALECT_GL;
    bool is_in_other = reach->dialects >> other & 1 && reach->first[c->is_es] * 10u > c->version;
    bool is_only_early = reach->dialects >> c->dialect & 1 && feature < EXTENSION_COUNT;
    if (!is_only_early &&
        (is_in_other || reaches_version(c, feature, other) || extension_for(c, feature, other)))
        return c->dialect == SHALE_DIALECT_VULKAN ? "Vulkan; --dialect=gl has it"
               : c->dialect == SHALE_DIALECT_GL   ? "OpenGL; --dialect=vulkan has it"
                                                  : "WebGL; --dialect=gl has it";
    if (c->dialect == SHALE_DIALECT_VULKAN && !(reach->dialects & VK))
        return "Vulkan";
    return reach->first[c->is_es] ? language_name(c) : c->is_es ? "GLSL ES" : "desktop GLSL";
}

bool require(Checker *c, Feature feature, Loc loc, const char *what)
{
    if (c->has[feature]) {
        if (feature < EXTENSION_COUNT && c->behaviors[feature] == WARN)
            warn_at(c, loc, DIAG_EXTENSION, "%s uses %s", what, extension_name(feature));
        return true;
    }
    const char *ways = ways_to(c, feature);
    if (ways)
        error_at(c, loc, DIAG_UNAVAILABLE, "%s needs %s%s", what, ways,
                 feature == F_PRECISION && c->version == 110 ? "; for GLSL ES 1.00, pass -std=100" : "");
    else
        error_at(c, loc, DIAG_UNAVAILABLE, "%s is not available in %s", what, obstacle_to(c, feature));
    return false;
}

const uint16_t stage_sets[] = {
    [FOR_VERTEX] = IN_VERTEX,
    [FOR_TESS_CONTROL] = IN_TESS_CONTROL,
    [FOR_GEOMETRY] = IN_GEOMETRY,
    [FOR_FRAGMENT] = IN_FRAGMENT,
    [FOR_DERIVATIVES] = IN_FRAGMENT | IN_WORKGROUP,
    [FOR_WORKGROUP] = IN_WORKGROUP,
    [FOR_TASK] = IN_TASK,
    [FOR_MESH] = IN_MESH,
    [FOR_TRACING] = IN_RAY_GENERATION | IN_CLOSEST_HIT | IN_MISS,
    [FOR_CALLING] = IN_RAY_GENERATION | IN_CLOSEST_HIT | IN_MISS | IN_CALLABLE,
    [FOR_INTERSECTION] = IN_INTERSECTION,
    [FOR_TASK_AND_MESH] = IN_TASK | IN_MESH,
    [FOR_TRACED] = IN_ANY_HIT | IN_CLOSEST_HIT | IN_MISS,
    [FOR_HIT] = IN_HIT,
    [FOR_ANY_HIT] = IN_ANY_HIT,
    [FOR_CALLABLE] = IN_CALLABLE,
};

bool require_stage(Checker *c, uint32_t stages, Loc loc, const char *what)
{
    if (!stages || stage_in(c->stage, stages))
        return true;
    error_at(c, loc, DIAG_WRONG_STAGE, "%s is not available in %s shaders", what,
             stage_info[c->stage].description);
    return false;
}

static void report_unsupported(Checker *c, const Token *name, Feature extension, int behavior)
{
    Suggestion suggestion = {name->name->text};
    for (Feature i = 1; i < EXTENSION_COUNT && !extension; i++)
        if (is_offered(c, i))
            suggestion_consider(&suggestion, extension_name(i));
    const char *reason = suggestion_text(c->arena, &suggestion);
    if (reaches_version(c, extension, c->dialect))
        reason = format_string(c->arena, " without --enable-extension=%s", name->name->text);
    else if (extension)
        reason = format_string(c->arena, " in %s", obstacle_to(c, extension));
    (behavior == REQUIRE ? diag_error : diag_warning)(
        c->context, name->loc, DIAG_EXTENSION, "extension '%s' is not supported%s", name->name->text, reason);
}

/* GLSL 4.60, 3.3. The desktop's drivers take one after code, and so does WebGL 1 unless it disables. */
void apply_extension(Checker *c, const Directive *directive)
{
    const Token *name = directive->tokens;
    int behavior = -1;
    if (name->kind == TOKEN_NAME && name[1].kind == TOKEN_COLON && name[2].kind == TOKEN_NAME &&
        name[3].kind == TOKEN_END)
        behavior = spelling_index("disable\0warn\0enable\0require\0", name[2].name->text);
    Feature extension = name->kind == TOKEN_NAME ? find_extension(name->name->text) : F_NONE;
    if (directive->position && c->is_es && !c->has[F_VULKAN] &&
        (c->dialect != SHALE_DIALECT_WEBGL1 || behavior == DISABLE))
        diag_error(c->context, directive->loc, DIAG_EXTENSION,
                   "in GLSL ES, #extension must come before all code");
    if (behavior < 0) {
        diag_error(c->context, directive->loc, DIAG_EXTENSION,
                   "expected '#extension NAME : BEHAVIOR', with require, enable, warn or disable");
        behavior = ENABLE;
    } else if (name_is(name->name, "all")) {
        if (behavior > WARN)
            diag_error(c->context, name[2].loc, DIAG_EXTENSION, "'all' can only be 'warn' or 'disable'");
        for (Feature i = 1; i < EXTENSION_COUNT; i++)
            c->behaviors[i] = (uint8_t)(is_offered(c, i) && i != F_ARB_compatibility ? behavior : DISABLE);
    } else if (!is_offered(c, extension)) {
        report_unsupported(c, name, extension, behavior);
    }
    if (is_offered(c, extension))
        c->behaviors[extension] = (uint8_t)behavior;
    update_features(c);
}
