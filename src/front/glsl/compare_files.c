/* What the files of one stage must agree in, beside their variables and functions. It is compared before they
 * share their layout. */
#include "front/glsl/checker.h"

static Loc start_of(const Checker *file)
{
    return file->source->tokens.items->loc;
}

static void compare_subroutines(Checker *c, const Checker *file)
{
    vec_each (i, &file->subroutine_types) {
        const Routine *later = file->subroutine_types.items[i]->signature->routine;
        vec_each (k, &c->subroutine_types) {
            const Routine *first = c->subroutine_types.items[k]->signature->routine;
            if (first->name == later->name && !has_same_prototype(c, first, later))
                report_mismatch(c, later->name, "in its parameters or result", later->loc, first->loc);
        }
    }
    vec_each (i, &file->selectors) {
        const Selector *later = file->selectors.items[i];
        vec_each (k, &c->selectors) {
            const Selector *first = c->selectors.items[k];
            if (first->variable->name == later->variable->name &&
                first->type->signature->routine->name != later->type->signature->routine->name)
                report_mismatch(c, later->variable->name, "in its subroutine type", later->variable->loc,
                                first->variable->loc);
        }
    }
}

/* The variable of that built-in, if the file uses or redeclares it. */
static const Variable *file_builtin(const Checker *file, Builtin builtin)
{
    vec_each (i, &file->builtins)
        if (file->builtins.items[i]->decorations.builtin == builtin)
            return file->builtins.items[i];
    return NULL;
}

/* GLSL 4.60, 4.4.1.3 and 4.4.2.3: if one file redeclares it, all that use it must do so in the same way. */
static void compare_redeclaration(Checker *const *files, uint32_t count, Builtin builtin, uint64_t modes)
{
    uint64_t model_modes = 0;
    Loc model = 0;
    for (uint32_t i = 0; i < count && !model; i++) {
        const Variable *variable = file_builtin(files[i], builtin);
        model = variable ? variable->loc : 0;
        model_modes = files[i]->unit->execution.modes;
    }
    for (uint32_t i = 0; i < count && model; i++) {
        const Variable *variable = file_builtin(files[i], builtin);
        if (!variable)
            continue;
        /* Only one that is written counts, in the case of gl_FragDepth. */
        bool must_redeclare = variable->storage == STORAGE_INPUT || variable->is_written;
        if (variable->loc ? (model_modes ^ files[i]->unit->execution.modes) & modes : must_redeclare)
            report_mismatch(files[0], variable->name, "in how it is redeclared",
                            variable->loc ? variable->loc : start_of(files[i]), model);
    }
}

/* The next member of gl_PerVertex in that storage that the file has, from `*index` on; or NULL. */
static const Variable *next_member(const Checker *file, Storage storage, uint32_t *index)
{
    while (*index < file->builtins.count) {
        const Variable *variable = file->builtins.items[(*index)++];
        if (variable->storage == storage && is_per_vertex_member(variable))
            return variable;
    }
    return NULL;
}

/* GLSL 4.60, 7.1: if one file redeclares gl_PerVertex, all that use it must do so in the same way. */
static void compare_per_vertex(Checker *model, const Checker *file, Storage storage)
{
    uint32_t i = 0, k = 0;
    const Variable *first = next_member(model, storage, &i), *other = next_member(file, storage, &k);
    if (!first || !other || !((first->decorations.flags | other->decorations.flags) & IS_IN_BLOCK))
        return;
    const Variable *a = first, *b = other;
    while (a && b && a->decorations.flags & b->decorations.flags & IS_IN_BLOCK &&
           strcmp(a->name, b->name) == 0) {
        a = next_member(model, storage, &i);
        b = next_member(file, storage, &k);
    }
    if (a || b)
        report_mismatch(model, "gl_PerVertex", "in how it is redeclared",
                        other->loc ? other->loc : start_of(file), first->loc ? first->loc : start_of(model));
}

void compare_files(Checker *const *files, uint32_t count)
{
    for (uint32_t i = 1; i < count; i++) {
        if (files[i]->is_es || files[0]->is_es || files[i]->dialect != files[0]->dialect) {
            error_at(files[0], start_of(files[i]), DIAG_LINK_MISMATCH,
                     files[i]->is_es || files[0]->is_es
                         ? "in GLSL ES a stage has only one file"
                         : "the files of one stage must be in one dialect; see --dialect");
            note_at(files[0], start_of(files[0]), "the stage's first file starts here");
            return;
        }
        for (uint32_t k = 0; k < i && !files[0]->context->error_count; k++) {
            compare_subroutines(files[k], files[i]);
            compare_per_vertex(files[k], files[i], STORAGE_INPUT);
            compare_per_vertex(files[k], files[i], STORAGE_OUTPUT);
        }
    }
    compare_redeclaration(files, count, BUILTIN_FRAG_COORD, ORIGIN_MODES);
    compare_redeclaration(files, count, BUILTIN_FRAG_DEPTH, DEPTH_MODES);
}
