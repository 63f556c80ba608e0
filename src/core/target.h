/* What the output can express, and how the caller wants it. Passes ask this, never which target it is. */
#ifndef SHALE_CORE_TARGET_H
#define SHALE_CORE_TARGET_H

#include "base/common.h"

/* What a target may lack, so that a pass has to remove it. The IR's own text has everything. The columns are
 * the first version of GLSL and of GLSL ES that has it, or 0; which kinds of SPIR-V have it (V for Vulkan, O
 * for OpenGL); and E if older GLSL can have it by an extension. */
/* clang-format off */
#define CAPABILITIES(X) \
    X(LONG_EXITS,            110, 100, 0)         /* A branch may leave several loops at once. */ \
    X(SWITCH,                130, 300, V | O) \
    X(RESOURCE_PARAMS,       0,   0,   0)         /* Any resource may be passed to a function. */ \
    X(SPECIALIZATION,        0,   0,   V | O) \
    X(PUSH_CONSTANTS,        0,   0,   V) \
    X(DESCRIPTOR_SETS,       0,   0,   V) \
    X(SEPARATE_SAMPLERS,     0,   0,   V)         /* And subpass inputs. */ \
    X(INSTANCE_INDEX,        0,   0,   V) \
    X(BASE_INSTANCE,         460, 0,   V | O) \
    X(FIXED_FUNCTION,        110, 0,   0) \
    X(DEPTH_RANGE,           110, 100, 0)         /* And the other state that core profiles keep. */ \
    X(LOOSE_UNIFORMS,        110, 100, O) \
    X(NESTED_RESOURCES,      110, 100, 0)         /* Samplers in structs. */ \
    X(ATOMIC_COUNTERS,       420, 310, O | E) \
    X(RECTANGLE_TEXTURES,    140, 0,   O | E) \
    X(UNIFORM_BLOCKS,        140, 300, V | O | E) \
    X(BLOCK_INSTANCES,       150, 300, V | O)     /* A uniform block may have an instance name. */ \
    X(ANY_PACKING,           0,   0,   V)         /* Uniform blocks beyond std140; scalar blocks. */ \
    X(MEMBER_OFFSETS,        440, 0,   V | O | E) \
    X(VARYING_BLOCKS,        150, 320, V | O | E) \
    X(VARYING_LOCATIONS,     410, 310, V | O | E) \
    X(UNWRITTEN_VARYINGS,    130, 100, V | O | E) /* One may be read that is never assigned. */ \
    X(STRUCT_VARYINGS,       150, 300, V | O) \
    X(NESTED_VARYINGS,       150, 0,   V | O)     /* Arrays and structs inside each other. */ \
    X(ARRAY_ATTRIBUTES,      150, 0,   V | O) \
    X(INTEGER_OPERATIONS,    130, 300, V | O | E) /* Unsigned types, remainders, shifts and masks. */ \
    X(NONSQUARE_MATRICES,    120, 300, V | O) \
    X(ARRAY_VALUES,          120, 300, V | O)     /* Constants, copies and results. */ \
    X(ARRAY_OUTPUTS,         120, 100, V | O)     /* As parameters. */ \
    X(NULL_CONSTANTS,        0,   0,   V | O)     /* An array of zeros need not list its elements. */ \
    X(ARRAYS_OF_ARRAYS,      430, 310, V | O | E) \
    /* Subscripts that are not constant. Without the first, a loop's index counts as a constant. */ \
    X(DYNAMIC_SUBSCRIPTS,    110, 300, V | O) \
    X(SAMPLER_SUBSCRIPTS,    400, 320, V | O | E) \
    X(UNIFORM_SUBSCRIPTS,    400, 320, V | O | E) /* Of an array of uniform blocks or counters. */ \
    X(STORAGE_SUBSCRIPTS,    110, 0,   V | O)     /* Of an array of storage blocks or images. */ \
    X(COLOR_SUBSCRIPTS,      110, 0,   V | O)     /* Of a fragment shader's outputs. */

#define CAPABILITY_ID(id, ...) HAS_##id,
typedef enum Capability { NO_CAPABILITY, CAPABILITIES(CAPABILITY_ID) CAPABILITY_COUNT } Capability;
/* clang-format on */

typedef struct Target {
    uint32_t spirv_version; /* 10 for 1.0. */
    uint32_t glsl_version;  /* 0 unless the output is GLSL. */
    bool is_es;
    bool is_opengl; /* As GLSL or as SPIR-V. */
    bool is_wasm;   /* A CPU runs it: calls and memory are dear, and no driver optimizes it further. */
    bool is_safe;
    const char *entry_point;
    bool has_names, has_lines;
    bool clamps_nan;
    uint64_t capabilities;
} Target;

SHARED_INLINE bool target_has(const Target *target, Capability capability)
{
    return target->capabilities >> capability & 1;
}

/* Of GLSL, or of GLSL ES; 0 if none has it. */
uint32_t capability_version(Capability capability, bool is_es);
uint64_t capabilities_of_spirv(bool is_opengl);
uint64_t capabilities_of_wasm(void);
/* `has_extensions`: count what extensions can add. */
uint64_t capabilities_of_glsl(uint32_t version, bool is_es, bool has_extensions);

#endif
