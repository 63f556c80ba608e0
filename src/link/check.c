/* The link errors of a program as a whole (OpenGL 4.6 and OpenGL ES 3.2, 7.3). The stages may be any run of
 * a pipeline, as those of a separable program are. */
#include "link/compare.h"

static Loc entry_loc(const Unit *unit)
{
    return vec_last(&unit->routines)->loc;
}

static bool refuse_pair(const Linker *linker, const Unit *earlier, const Unit *later, const char *reason)
{
    diag_error(linker->context, entry_loc(later), DIAG_LINK_MISMATCH,
               "this %s stage cannot be linked with the %s stage: %s",
               stage_info[later->execution.stage].description,
               stage_info[earlier->execution.stage].description, reason);
    diag_note(linker->context, entry_loc(earlier), "the %s stage is here",
              stage_info[earlier->execution.stage].description);
    return false;
}

static uint32_t pipeline_of(Stage stage)
{
    return stage_in(stage, IN_RAY_TRACING)      ? IN_RAY_TRACING
           : stage_in(stage, IN_TASK | IN_MESH) ? IN_TASK | IN_MESH | IN_FRAGMENT
           : stage == SHALE_STAGE_COMPUTE       ? IN_COMPUTE
                                                : IN_VERTEX_PIPELINE | IN_FRAGMENT;
}

static bool check_neighbours(const Linker *linker, const Unit *earlier, const Unit *later)
{
    Stage first = earlier->execution.stage, second = later->execution.stage;
    const SourceLanguage *a = &earlier->source, *b = &later->source;
    const struct {
        bool applies;
        const char *reason;
    } rules[] = {
        {!stage_in(second, pipeline_of(first)) && !(b->is_module && second == SHALE_STAGE_COMPUTE),
         "they belong to different kinds of pipeline"},
        {first == SHALE_STAGE_TASK && second != SHALE_STAGE_MESH, "a mesh stage must come between them"},
        {first == SHALE_STAGE_TESS_CONTROL && second != SHALE_STAGE_TESS_EVALUATION,
         "a tessellation evaluation stage must come between them"},
        {first == SHALE_STAGE_VERTEX && second == SHALE_STAGE_TESS_EVALUATION &&
             (b->is_es || !linker->is_opengl),
         "a tessellation control stage must come between them"},
        {linker->is_opengl && earlier == linker->units[0] && stage_in(first, IN_TESSELLATION | IN_GEOMETRY),
         "a vertex stage must come before them"},
        {linker->is_opengl && a->is_es != b->is_es, "only one of them is in GLSL ES"},
        {linker->is_opengl && a->is_es && a->version != b->version, "their versions of GLSL ES differ"},
    };
    for (uint32_t i = 0; i < COUNT_OF(rules); i++)
        if (rules[i].applies)
            return refuse_pair(linker, earlier, later, rules[i].reason);
    return true;
}

void link_check(Pool *pool, const Unit *const *units, uint32_t count)
{
    Linker linker = {pool->context, pool->arena, pool, units, count, units[0]->source};
    for (uint32_t i = 0; i < count; i++) {
        linker.language.version = MAX(linker.language.version, units[i]->source.version);
        linker.is_opengl |= dialect_is_opengl(units[i]->source.dialect);
    }
    for (uint32_t i = 1; i < count; i++)
        if (!check_neighbours(&linker, units[i - 1], units[i]))
            return;
    for (uint32_t i = 1; i < count; i++) {
        if (stage_feeds(units[i - 1]->execution.stage, units[i]->execution.stage)) {
            check_varyings(&linker, units[i - 1], units[i]);
            check_builtins(&linker, units[i - 1], units[i]);
        }
    }
    check_position(&linker, units[0]);
    check_uniforms(&linker);
    for (uint32_t i = 0; i < count; i++)
        if (dialect_is_webgl(units[i]->source.dialect))
            check_packing(&linker, units[i]);
}
