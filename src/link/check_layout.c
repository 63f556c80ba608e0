/* The errors that only show once a program has its numbers. */
#include "core/layout.h"
#include "link/pairing.h"

#include <stdlib.h>

/* Where a limit counts: among these stages' inputs or outputs. */
typedef struct LocationLimit {
    char name[34]; /* After "gl_Max". */
    uint8_t per_location;
    uint8_t for_modules; /* Its default, in locations; 0 if it has none. */
    uint16_t inputs, outputs;
} LocationLimit;

enum { IN_PRODUCERS = IN_VERTEX_PIPELINE | IN_MESH };

static const LocationLimit limits[] = {
    {"VertexAttribs", 1, 16, IN_VERTEX, 0},
    {"DrawBuffers", 1, 8, 0, IN_FRAGMENT},
    {"VaryingVectors", 1, 32, IN_FRAGMENT, IN_PRODUCERS},
    {"VaryingComponents", 4, 0, IN_FRAGMENT, IN_PRODUCERS},
    {"VaryingFloats", 4, 0, IN_FRAGMENT, IN_PRODUCERS},
    {"VertexOutputVectors", 1, 0, 0, IN_VERTEX},
    {"VertexOutputComponents", 4, 0, 0, IN_VERTEX},
    {"TessControlInputComponents", 4, 0, IN_TESS_CONTROL, 0},
    {"TessControlOutputComponents", 4, 0, 0, IN_TESS_CONTROL},
    {"TessEvaluationInputComponents", 4, 0, IN_TESS_EVALUATION, 0},
    {"TessEvaluationOutputComponents", 4, 0, 0, IN_TESS_EVALUATION},
    {"GeometryInputComponents", 4, 0, IN_GEOMETRY, 0},
    {"GeometryOutputComponents", 4, 0, 0, IN_GEOMETRY},
    {"FragmentInputVectors", 1, 0, IN_FRAGMENT, 0},
    {"FragmentInputComponents", 4, 0, IN_FRAGMENT, 0},
};

/* In locations; negative if there is none. */
static int64_t value_of(const LocationLimit *limit, const Module *module, const shale_options *options)
{
    for (size_t i = options->limit_count; i--;) {
        const shale_definition *given = &options->limits[i];
        if (given->value && strncmp(given->name, "gl_Max", 6) == 0 &&
            strcmp(given->name + 6, limit->name) == 0)
            return strtoll(given->value, NULL, 10) / limit->per_location;
    }
    return module->source.is_module && limit->for_modules ? limit->for_modules : -1;
}

/* The location after its last, or 0 if it has none. */
static uint64_t end_of(const Declaration *varying)
{
    const Decorations *located = located_by(varying);
    if (located == varying->decorations)
        return (uint64_t)located->values[DECO_LOCATION] + layout_location_count(varying->type);
    uint64_t end = 0;
    for (uint32_t i = 0; located && i < varying->type->length; i++) {
        Declaration member = declaration_of_member(&varying->type->record->members[i], varying->storage);
        end = MAX(end, end_of(&member));
    }
    return end;
}

static bool check_limit(const Module *module, const LocationLimit *limit, int64_t most)
{
    Stage stage = module->execution.stage;
    vec_each (i, &module->globals) {
        Declaration varying = declaration_of_global(module->globals.items[i]);
        bool is_input = declares_varying(&varying, STORAGE_INPUT);
        if ((!is_input && !declares_varying(&varying, STORAGE_OUTPUT)) ||
            !stage_in(stage, is_input ? limit->inputs : limit->outputs) || end_of(&varying) <= (uint64_t)most)
            continue;
        diag_error(module->context, varying.loc, DIAG_LIMIT,
                   "with '%s' the %s stage needs %llu %s locations, but gl_Max%s allows %lld", varying.name,
                   stage_info[stage].description, (unsigned long long)end_of(&varying),
                   is_input ? "input" : "output", limit->name, (long long)most);
        return false;
    }
    return true;
}

/* What the host feeds or receives was numbered while an array among it had its default length. */
static void check_growth(const Module *module, Storage direction)
{
    vec_each (i, &module->globals) {
        Declaration array = declaration_of_global(module->globals.items[i]);
        if (!declares_varying(&array, direction) || array.type->kind != TYPE_ARRAY)
            continue;
        const uint32_t *own = array.decorations->values;
        vec_each (j, &module->globals) {
            Declaration next = declaration_of_global(module->globals.items[j]);
            const uint32_t *other = next.decorations->values;
            if (!declares_varying(&next, direction) || other[DECO_LOCATION] <= own[DECO_LOCATION] ||
                other[DECO_LOCATION] >= end_of(&array) || other[DECO_COMPONENT] != own[DECO_COMPONENT] ||
                other[DECO_INDEX] != own[DECO_INDEX])
                continue;
            diag_error(module->context, array.loc, DIAG_OVERLAP,
                       "specializing makes '%s' reach location %u of '%s'", array.name, other[DECO_LOCATION],
                       next.name);
            return;
        }
    }
}

void link_check_locations(const Program *program, const shale_options *options)
{
    for (uint32_t i = 0; i < program->count; i++) {
        const Module *module = program->stages[i];
        Stage stage = module->execution.stage;
        if (options->specialization_count && stage_in(stage, IN_VERTEX | IN_FRAGMENT))
            check_growth(module, stage == SHALE_STAGE_VERTEX ? STORAGE_INPUT : STORAGE_OUTPUT);
        /* WebGL has rules of its own for what fits. */
        for (uint32_t j = 0; j < COUNT_OF(limits) && !dialect_is_webgl(module->source.dialect); j++) {
            int64_t most = value_of(&limits[j], module, options);
            if (most >= 0 && !check_limit(module, &limits[j], most))
                return;
        }
    }
}
