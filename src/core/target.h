/* What the output can express, and how the caller wants it. Passes ask this, never which target it is. */
#ifndef SHALE_CORE_TARGET_H
#define SHALE_CORE_TARGET_H

#include "base/common.h"

typedef struct Target {
    uint32_t spirv_version; /* 10 for 1.0. */
    uint32_t glsl_version;  /* 0 unless the output is GLSL. */
    bool is_es;
    bool is_opengl; /* As GLSL or as SPIR-V. */
    bool is_safe;
    const char *entry_point;
    bool has_names, has_lines;
    bool clamps_nan;
    bool has_long_exits;      /* A branch may leave several loops or switches at once. */
    bool has_resource_params; /* Any resource may be passed to a function. */
} Target;

#endif
