/* The HLSL front end. */
#ifndef SHALE_FRONT_HLSL_HLSL_H
#define SHALE_FRONT_HLSL_HLSL_H

#include "front/syntax/vocabulary.h"
#include "pp/pp.h"
#include "tree/tree.h"

typedef struct Hlsl Hlsl;

/* Linked files may share a profile, so there it only gives the stage if nothing else does. */
Hlsl *hlsl_preprocess(Pool *pool, const shale_options *options, bool is_linked, Vocabulary *vocabulary,
                      Preprocessed *out);
/* Parses and checks. The unit may only be lowered if no error was reported. */
Unit *hlsl_check(Hlsl *h, bool needs_entry_point);

#endif
