/* The GLSL front end. */
#ifndef SHALE_FRONT_GLSL_GLSL_H
#define SHALE_FRONT_GLSL_GLSL_H

#include "pp/pp.h"
#include "tree/tree.h"

/* A hash index into the constant tables of keywords and built-ins. All zeros at first; the first compile
 * fills it, and a compiler object keeps it. */
typedef struct GlslVocabulary {
    uint16_t slots[4096];
    bool is_filled;
} GlslVocabulary;

typedef struct Checker Checker;

Checker *glsl_preprocess(Pool *pool, const shale_options *options, GlslVocabulary *vocabulary,
                         Preprocessed *out);
/* Parses and checks. The unit may only be lowered if no error was reported. */
Unit *glsl_check(Checker *checker, bool needs_entry_point);

#endif
