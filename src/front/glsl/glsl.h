/* The GLSL front end. */
#ifndef SHALE_FRONT_GLSL_GLSL_H
#define SHALE_FRONT_GLSL_GLSL_H

#include "front/syntax/vocabulary.h"
#include "pp/pp.h"
#include "tree/tree.h"

typedef struct Checker Checker;

/* Any number of files may be preprocessed on one pool; none sees the macros of another. */
Checker *glsl_preprocess(Pool *pool, const shale_options *options, Vocabulary *vocabulary, Preprocessed *out);
Stage glsl_stage(Checker *c);
shale_dialect glsl_dialect(const Checker *c);
/* Parses and checks the only file of a pool. The unit may only be lowered if no error was reported. */
Unit *glsl_check(Checker *checker, bool needs_entry_point);
/* The same for one or more files of one stage, which are linked by name. It may be called for each stage. */
Unit *glsl_check_files(Checker *const *files, uint32_t count, bool needs_entry_point);

/* Known once the file is preprocessed. A module is checked by these, not by those above. */
bool glsl_is_module(const Checker *checker);
/* A bit for each stage that it has. */
uint32_t glsl_module_stages(Checker *checker);
/* Fills in `units`, which is by stage. False if they are not all whole, and so not to be linked. */
bool glsl_check_module(Checker *checker, bool needs_entry_point, const Unit **units);
/* Numbers the constants with `constant_id = auto`, around the others and alike in all stages. */
void glsl_assign_constant_ids(Arena *arena, const Unit *const *units, uint32_t count);

#endif
