/* OpenGL's link errors that concern built-in variables. */
#include "link/compare.h"

/* A built-in that was never redeclared has no place of its own. */
static Loc place_of(const Unit *unit, const Variable *variable)
{
    return variable && variable->loc ? variable->loc : vec_last(&unit->routines)->loc;
}

static const Variable *find_named(const Unit *unit, Storage storage, const char *name)
{
    vec_each (i, &unit->builtins)
        if (unit->builtins.items[i]->storage == storage && strcmp(unit->builtins.items[i]->name, name) == 0)
            return unit->builtins.items[i];
    return NULL;
}

static bool is_invariant(const Variable *variable)
{
    return variable && variable->decorations.flags & IS_INVARIANT;
}

/* GLSL ES 1.00, 4.6.4 */
static void check_invariance(const Linker *linker, const Unit *producer, const Unit *consumer)
{
    static const char pairs[][2][14] = {{"gl_FragCoord", "gl_Position"}, {"gl_PointCoord", "gl_PointSize"}};
    for (uint32_t i = 0; i < COUNT_OF(pairs); i++) {
        const Variable *input = find_named(consumer, STORAGE_INPUT, pairs[i][0]);
        if (!is_invariant(input) || is_invariant(find_named(producer, STORAGE_OUTPUT, pairs[i][1])))
            continue;
        diag_error(linker->context, place_of(consumer, input), DIAG_LINK_MISMATCH,
                   "'%s' may only be invariant if '%s' is", input->name, pairs[i][1]);
        diag_note(linker->context, place_of(producer, NULL), "the vertex stage is here");
    }
}

static const char *interpolation_of(const Variable *variable)
{
    uint32_t flags = variable->decorations.flags;
    return flags & IS_FLAT            ? "'flat'"
           : flags & IS_NOPERSPECTIVE ? "'noperspective'"
           : flags & IS_SMOOTH        ? "'smooth'"
                                      : "unqualified";
}

/* GLSL 4.60, 4.5.1 */
static void check_colors(const Linker *linker, const Unit *producer, const Unit *consumer)
{
    static const char colors[][3][23] = {
        {"gl_Color", "gl_FrontColor", "gl_BackColor"},
        {"gl_SecondaryColor", "gl_FrontSecondaryColor", "gl_BackSecondaryColor"}};
    for (uint32_t i = 0; i < COUNT_OF(colors); i++) {
        const Variable *input = find_named(consumer, STORAGE_INPUT, colors[i][0]);
        for (uint32_t side = 1; side <= 2 && input && input->is_used; side++) {
            const Variable *output = find_named(producer, STORAGE_OUTPUT, colors[i][side]);
            if (!output || !output->is_written ||
                strcmp(interpolation_of(input), interpolation_of(output)) == 0)
                continue;
            diag_error(linker->context, place_of(consumer, input), DIAG_LINK_MISMATCH,
                       "'%s' is %s, but '%s' is %s", input->name, interpolation_of(input), output->name,
                       interpolation_of(output));
            diag_note(linker->context, place_of(producer, output), "it comes from here");
            break;
        }
    }
}

/* The next member of gl_PerVertex in that storage, from `*index` on; or NULL. */
static const Variable *next_member(const Unit *unit, Storage storage, uint32_t *index)
{
    while (*index < unit->builtins.count) {
        const Variable *variable = unit->builtins.items[(*index)++];
        if (variable->storage == storage && is_per_vertex_member(variable))
            return variable;
    }
    return NULL;
}

/* GLSL 4.60, 7.1: if one side redeclares gl_PerVertex, the other must do so in the same way or not use it. */
static void check_per_vertex(const Linker *linker, const Unit *producer, const Unit *consumer)
{
    uint32_t i = 0, k = 0;
    const Variable *written = next_member(producer, STORAGE_OUTPUT, &i),
                   *read = next_member(consumer, STORAGE_INPUT, &k);
    if (!written || !read || !((written->decorations.flags | read->decorations.flags) & IS_IN_BLOCK))
        return;
    const Variable *a = written, *b = read;
    while (a && b && a->decorations.flags & b->decorations.flags & IS_IN_BLOCK &&
           strcmp(a->name, b->name) == 0) {
        a = next_member(producer, STORAGE_OUTPUT, &i);
        b = next_member(consumer, STORAGE_INPUT, &k);
    }
    if (!a && !b)
        return;
    diag_error(linker->context, place_of(consumer, read), DIAG_LINK_MISMATCH,
               "gl_PerVertex must be redeclared here just as in the %s stage, or in neither",
               stage_info[producer->execution.stage].description);
    diag_note(linker->context, place_of(producer, written), "the other side is here");
}

void check_builtins(const Linker *linker, const Unit *producer, const Unit *consumer)
{
    if (linker->language.is_es && linker->language.version == 100)
        check_invariance(linker, producer, consumer);
    if (consumer->execution.stage == SHALE_STAGE_FRAGMENT)
        check_colors(linker, producer, consumer);
    else if (!linker->language.is_es)
        check_per_vertex(linker, producer, consumer);
}

/* GLSL 1.30, 7.1. Later versions, and GLSL ES, only leave the position undefined. */
void check_position(const Linker *linker, const Unit *unit)
{
    const Variable *position = find_named(unit, STORAGE_OUTPUT, "gl_Position");
    if (unit->execution.stage == SHALE_STAGE_VERTEX && !unit->source.is_hlsl && !linker->language.is_es &&
        linker->language.version < 140 && !(position && position->is_written))
        diag_error(linker->context, place_of(unit, NULL), DIAG_LINK_MISSING,
                   "before GLSL 1.40, the vertex stage must write 'gl_Position'");
}
