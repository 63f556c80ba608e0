#include "core/shader.h"

const StageInfo stage_info[STAGE_COUNT] = {
    [SHALE_STAGE_DEFAULT] = {"", "", "unknown"},
    [SHALE_STAGE_VERTEX] = {"vert", "vertex", "vertex"},
    [SHALE_STAGE_TESS_CONTROL] = {"tesc", "tesscontrol", "tessellation control"},
    [SHALE_STAGE_TESS_EVALUATION] = {"tese", "tesseval", "tessellation evaluation"},
    [SHALE_STAGE_GEOMETRY] = {"geom", "geometry", "geometry"},
    [SHALE_STAGE_FRAGMENT] = {"frag", "fragment", "fragment"},
    [SHALE_STAGE_COMPUTE] = {"comp", "compute", "compute"},
    [SHALE_STAGE_TASK] = {"task", "task", "task"},
    [SHALE_STAGE_MESH] = {"mesh", "mesh", "mesh"},
    [SHALE_STAGE_RAY_GENERATION] = {"rgen", "raygen", "ray generation"},
    [SHALE_STAGE_INTERSECTION] = {"rint", "intersect", "intersection"},
    [SHALE_STAGE_ANY_HIT] = {"rahit", "anyhit", "any-hit"},
    [SHALE_STAGE_CLOSEST_HIT] = {"rchit", "closest", "closest-hit"},
    [SHALE_STAGE_MISS] = {"rmiss", "miss", "miss"},
    [SHALE_STAGE_CALLABLE] = {"rcall", "callable", "callable"},
};

Stage stage_from_name(const char *name)
{
    for (int stage = 1; stage < STAGE_COUNT; stage++)
        if (strcmp(name, stage_info[stage].extension) == 0 || strcmp(name, stage_info[stage].name) == 0)
            return (Stage)stage;
    return SHALE_STAGE_DEFAULT;
}

const char storage_spellings[] = STORAGES(SPELLING);
const char builtin_spellings[] = BUILTINS(SPELLING);
const char format_spellings[] = IMAGE_FORMATS(SPELLING);
const char decoration_flag_spellings[] = DECORATION_FLAGS(SPELLING);
const char decoration_value_spellings[] = DECORATION_VALUES(SPELLING);
const char mode_spellings[] = MODES(SPELLING);
const char blend_spellings[] =
    "multiply\0screen\0overlay\0darken\0lighten\0colordodge\0colorburn\0hardlight\0"
    "softlight\0difference\0exclusion\0hsl_hue\0hsl_saturation\0hsl_color\0hsl_luminosity\0";

size_t semantic_stem(const char *text, uint32_t *index)
{
    enum { MOST_WEIGHT = 100000000 };
    size_t length = strlen(text);
    *index = 0;
    for (uint32_t weight = 1; weight <= MOST_WEIGHT && length && strchr("0123456789", text[length - 1]);
         weight *= 10)
        *index += (uint32_t)(text[--length] - '0') * weight;
    return length;
}

uint32_t options_binding_base(const shale_options *options, Stage stage, shale_resource_kind kind)
{
    for (size_t i = options->binding_base_count; i--;) {
        const shale_binding_base *given = &options->binding_bases[i];
        if (given->kind == kind && (!given->stage || given->stage == stage))
            return given->base;
    }
    return 0;
}
