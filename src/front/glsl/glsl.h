/* The GLSL front end. */
#ifndef SHALE_FRONT_GLSL_GLSL_H
#define SHALE_FRONT_GLSL_GLSL_H

#include "front/syntax/vocabulary.h"
#include "pp/pp.h"
#include "tree/tree.h"

typedef struct Checker Checker;

/* Any number of files may be preprocessed on one pool; none sees the macros of another. */
Checker *glsl_preprocess(Pool *pool, const shale_options *options, Vocabulary *vocabulary, Preprocessed *out);
Stage glsl_stage(Checker *checker);
/* Parses and checks the only file of a pool. The unit may only be lowered if no error was reported. */
Unit *glsl_check(Checker *checker, bool needs_entry_point);
/* The same for one or more files of one stage, which are linked by name. It may be called for each stage. */
Unit *glsl_check_files(Checker *const *files, uint32_t count, bool needs_entry_point);

#endif
