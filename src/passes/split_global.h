/* Replaces a global by one for each of its members or elements. */
#ifndef SHALE_PASSES_SPLIT_GLOBAL_H
#define SHALE_PASSES_SPLIT_GLOBAL_H

#include "passes/passes.h"

typedef bool SplitRule(const Module *module, const Target *target, const Inst *global);

/* What one vertex has of it. */
static inline const Type *unarrayed_type(const Inst *global)
{
    return global->global->decorations.flags & IS_ARRAYED ? global->type->element : global->type;
}

/* Splits the globals that the rule picks, and their parts in turn. A part is named `whole_member` or
 * `whole_3`, where a block goes by its block name; a uniform without a name leaves its members theirs. An
 * arrayed global gives arrayed parts. Overwrites the marks of globals. */
bool split_globals(Module *module, const Target *target, SplitRule *rule);

#endif
