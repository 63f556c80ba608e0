/* Decides whether the output may use a feature, and says what it lacks. An extension is only brought in where
 * the source must have relied on one too, where no version of the target's family has the feature, or where
 * the table calls it common: nobody gets a dependency that they would not expect. */
#include "back/glsl/writer.h"

typedef struct FeatureRow {
    uint16_t versions[2]; /* Desktop, ES. */
    uint8_t extensions[2];
    bool is_common;
} FeatureRow;

#define EXTENSION_NAME(id, ...) #id "\0"
#define EXTENSION_VERSIONS(id, desktop, es) {desktop, es},
#define FEATURE_NAME(id, text, ...) text "\0"
#define FEATURE_ROW(id, text, desktop, es, arb, oes, is_common) \
    {{desktop, es}, {X_##arb, X_##oes}, is_common},
static const char extension_names[] = OUTPUT_EXTENSIONS(EXTENSION_NAME);
static const uint16_t extension_versions[][2] = {OUTPUT_EXTENSIONS(EXTENSION_VERSIONS)};
static const char feature_names[] = OUTPUT_FEATURES(FEATURE_NAME);
static const FeatureRow rows[] = {OUTPUT_FEATURES(FEATURE_ROW)};

static bool reaches(uint32_t version, uint32_t first)
{
    return first && version >= first;
}

bool version_has(const Writer *w, OutputFeature feature)
{
    return reaches(w->version, rows[feature].versions[w->is_es]);
}

static bool may_extend(const Writer *w, const FeatureRow *row)
{
    const SourceLanguage *source = &w->module->source;
    return row->is_common || !row->versions[w->is_es] ||
           !reaches(source->version, row->versions[source->is_es]);
}

bool output_has(const Writer *w, OutputFeature feature)
{
    const FeatureRow *row = &rows[feature];
    return version_has(w, feature) ||
           (reaches(w->version, extension_versions[row->extensions[w->is_es]][w->is_es]) &&
            may_extend(w, row));
}

/* As --glsl-version has it; NULL if no version of that family will do. */
static const char *lowest_version(Writer *w, const FeatureRow *row, bool is_es)
{
    uint32_t version = row->versions[is_es], extension = row->extensions[is_es];
    uint32_t shown = version ? version : extension_versions[extension][is_es];
    if (!shown)
        return NULL;
    return format_string(w->arena, "%u%s%s%s", shown, is_es && shown > 100 ? "es" : "",
                         version ? "" : " with GL_", version ? "" : spelling_at(extension_names, extension));
}

static void report(Writer *w, OutputFeature feature, const char *what)
{
    const char *own = lowest_version(w, &rows[feature], w->is_es);
    const char *other = lowest_version(w, &rows[feature], !w->is_es);
    const char *advice =
        own && other   ? format_string(w->arena, "the lowest versions that do are %s and %s", own, other)
        : own || other ? format_string(w->arena, "the lowest version that does is %s", own ? own : other)
                       : "no version for OpenGL does";
    diag_error(w->module->context, w->loc, own || other ? DIAG_TARGET : DIAG_INEXPRESSIBLE,
               "GLSL %s%u.%02u has no %s; %s", w->is_es ? "ES " : "", w->version / 100, w->version % 100,
               what, advice);
}

void output_needs_for(Writer *w, OutputFeature feature, const char *what)
{
    if (version_has(w, feature) || w->needed[feature])
        return;
    w->needed[feature] = true;
    if (output_has(w, feature))
        w->extensions[rows[feature].extensions[w->is_es]] = true;
    else
        report(w, feature,
               what ? format_string(w->arena, "'%s'", what) : spelling_at(feature_names, feature));
}

bool output_keeps(Writer *w, OutputFeature feature)
{
    /* Vulkan has most qualifiers in every version, without an extension. */
    if (!version_has(w, feature) && !(dialect_is_opengl(w->module->source.dialect) && output_has(w, feature)))
        return false;
    output_needs(w, feature);
    return true;
}

void put_extensions(Writer *w)
{
    if (w->extensions[X_ARB_explicit_uniform_location] && !version_has(w, CAN_END_LOCATIONS))
        w->extensions[X_ARB_explicit_attrib_location] = true;
    const char *name = extension_names;
    for (uint32_t i = 0; i < OUTPUT_EXTENSION_COUNT; i++, name += strlen(name) + 1)
        if (w->extensions[i])
            put_format(w, "#extension GL_%s : require\n", name);
}
