/* What a shader says about itself and its interface, in terms that no language or target owns. */
#ifndef SHALE_CORE_SHADER_H
#define SHALE_CORE_SHADER_H

#include "base/context.h"

/* Each list gives an enum and its spellings (at the end of this file). */
/* clang-format off */
#define STORAGES(X) \
    X(LOCAL, "local") X(PRIVATE, "private") X(INPUT, "input") X(OUTPUT, "output") \
    X(RESOURCE, "resource") X(UNIFORM, "uniform") X(BUFFER, "buffer") X(PUSH_CONSTANT, "push_constant") \
    X(SHARED, "shared") X(TASK_PAYLOAD, "task_payload") X(RAY_PAYLOAD, "ray_payload") \
    X(INCOMING_RAY_PAYLOAD, "incoming_ray_payload") X(HIT_ATTRIBUTE, "hit_attribute") \
    X(CALLABLE_DATA, "callable_data") X(INCOMING_CALLABLE_DATA, "incoming_callable_data") \
    X(SHADER_RECORD, "shader_record") X(PHYSICAL, "physical") X(TEXEL, "texel") \
    X(LOOSE, "loose") /* A uniform of OpenGL that is in no block. Its initializer is only a default. */

#define BUILTINS(X) \
    X(NONE, "none") X(POSITION, "position") X(POINT_SIZE, "point_size") X(CLIP_DISTANCE, "clip_distance") \
    X(CULL_DISTANCE, "cull_distance") X(VERTEX_INDEX, "vertex_index") X(INSTANCE_INDEX, "instance_index") \
    X(BASE_VERTEX, "base_vertex") X(BASE_INSTANCE, "base_instance") X(DRAW_INDEX, "draw_index") \
    X(PRIMITIVE_ID, "primitive_id") X(INVOCATION_ID, "invocation_id") X(LAYER, "layer") \
    X(VIEWPORT_INDEX, "viewport_index") X(TESS_LEVEL_OUTER, "tess_level_outer") \
    X(TESS_LEVEL_INNER, "tess_level_inner") X(TESS_COORD, "tess_coord") X(PATCH_VERTICES, "patch_vertices") \
    X(FRAG_COORD, "frag_coord") X(POINT_COORD, "point_coord") X(FRONT_FACING, "front_facing") \
    X(SAMPLE_ID, "sample_id") X(SAMPLE_POSITION, "sample_position") X(SAMPLE_MASK, "sample_mask") \
    X(FRAG_DEPTH, "frag_depth") X(FRAG_STENCIL, "frag_stencil") X(HELPER_INVOCATION, "helper_invocation") \
    X(FRAG_SIZE, "frag_size") X(FRAG_INVOCATION_COUNT, "frag_invocation_count") \
    X(FULLY_COVERED, "fully_covered") X(BARY_COORD, "bary_coord") X(BARY_COORD_LINEAR, "bary_coord_linear") \
    X(SHADING_RATE, "shading_rate") X(PRIMITIVE_SHADING_RATE, "primitive_shading_rate") \
    X(VIEW_INDEX, "view_index") X(DEVICE_INDEX, "device_index") \
    X(WORKGROUP_COUNT, "workgroup_count") X(WORKGROUP_ID, "workgroup_id") X(LOCAL_ID, "local_id") \
    X(GLOBAL_ID, "global_id") X(LOCAL_INDEX, "local_index") \
    X(SUBGROUP_SIZE, "subgroup_size") X(SUBGROUP_COUNT, "subgroup_count") X(SUBGROUP_ID, "subgroup_id") \
    X(SUBGROUP_LANE, "subgroup_lane") X(SUBGROUP_EQ_MASK, "subgroup_eq_mask") \
    X(SUBGROUP_GE_MASK, "subgroup_ge_mask") X(SUBGROUP_GT_MASK, "subgroup_gt_mask") \
    X(SUBGROUP_LE_MASK, "subgroup_le_mask") X(SUBGROUP_LT_MASK, "subgroup_lt_mask") \
    X(POINT_INDICES, "point_indices") X(LINE_INDICES, "line_indices") \
    X(TRIANGLE_INDICES, "triangle_indices") X(CULL_PRIMITIVE, "cull_primitive") \
    X(LAUNCH_ID, "launch_id") X(LAUNCH_SIZE, "launch_size") X(INSTANCE_ID, "instance_id") \
    X(INSTANCE_CUSTOM_INDEX, "instance_custom_index") X(GEOMETRY_INDEX, "geometry_index") \
    X(WORLD_RAY_ORIGIN, "world_ray_origin") X(WORLD_RAY_DIRECTION, "world_ray_direction") \
    X(OBJECT_RAY_ORIGIN, "object_ray_origin") X(OBJECT_RAY_DIRECTION, "object_ray_direction") \
    X(RAY_T_MIN, "ray_t_min") X(RAY_T_MAX, "ray_t_max") X(RAY_FLAGS, "ray_flags") X(HIT_KIND, "hit_kind") \
    X(OBJECT_TO_WORLD, "object_to_world") X(WORLD_TO_OBJECT, "world_to_object") \
    X(CULL_MASK, "cull_mask") X(HIT_VERTEX_POSITIONS, "hit_vertex_positions") \
    X(FRAG_COLOR, "frag_color") X(FRAG_DATA, "frag_data") \
    X(NAMED, "named") /* Of OpenGL's fixed functions or state; the variable's name says which. */

/* Spelled as in GLSL's layout qualifiers. */
#define IMAGE_FORMATS(X) \
    X(UNKNOWN, "unknown") X(RGBA32F, "rgba32f") X(RGBA16F, "rgba16f") X(R32F, "r32f") X(RGBA8, "rgba8") \
    X(RGBA8_SNORM, "rgba8_snorm") X(RG32F, "rg32f") X(RG16F, "rg16f") X(R11F_G11F_B10F, "r11f_g11f_b10f") \
    X(R16F, "r16f") X(RGBA16, "rgba16") X(RGB10_A2, "rgb10_a2") X(RG16, "rg16") X(RG8, "rg8") X(R16, "r16") \
    X(R8, "r8") X(RGBA16_SNORM, "rgba16_snorm") X(RG16_SNORM, "rg16_snorm") X(RG8_SNORM, "rg8_snorm") \
    X(R16_SNORM, "r16_snorm") X(R8_SNORM, "r8_snorm") \
    X(RGBA32I, "rgba32i") X(RGBA16I, "rgba16i") X(RGBA8I, "rgba8i") X(R32I, "r32i") X(RG32I, "rg32i") \
    X(RG16I, "rg16i") X(RG8I, "rg8i") X(R16I, "r16i") X(R8I, "r8i") \
    X(RGBA32UI, "rgba32ui") X(RGBA16UI, "rgba16ui") X(RGBA8UI, "rgba8ui") X(R32UI, "r32ui") \
    X(RGB10_A2UI, "rgb10_a2ui") X(RG32UI, "rg32ui") X(RG16UI, "rg16ui") X(RG8UI, "rg8ui") X(R16UI, "r16ui") \
    X(R8UI, "r8ui") X(R64UI, "r64ui") X(R64I, "r64i")

/* One bit each in Decorations.flags. */
#define DECORATION_FLAGS(X) \
    X(FLAT, "flat") X(NOPERSPECTIVE, "noperspective") X(CENTROID, "centroid") X(SAMPLE, "sample") \
    X(PATCH, "patch") X(PER_VERTEX, "per_vertex") X(PER_PRIMITIVE, "per_primitive") \
    X(ARRAYED, "arrayed") /* The outermost dimension counts vertices or primitives, not locations. */ \
    X(INVARIANT, "invariant") X(PRECISE, "precise") X(RELAXED, "relaxed") X(ROW_MAJOR, "row_major") \
    X(COHERENT, "coherent") X(VOLATILE, "volatile") X(RESTRICT, "restrict") X(READONLY, "readonly") \
    X(WRITEONLY, "writeonly") X(HEAP, "heap") X(NONPRIVATE, "nonprivate") \
    /* With COHERENT, for another scope than the queue family. */ \
    X(DEVICE_SCOPE, "device_scope") X(WORKGROUP_SCOPE, "workgroup_scope") X(SUBGROUP_SCOPE, "subgroup_scope") \
    X(SHADER_CALL_SCOPE, "shader_call_scope") \
    X(SMOOTH, "smooth") /* Only on a redeclared built-in colour, where it overrides the host's shade model. */ \
    X(LOW, "low") /* With RELAXED: lowp rather than mediump. */ \
    X(IN_BLOCK, "in_block") /* A built-in that is a member of a redeclared gl_PerVertex. */ \
    X(BY_SEMANTIC, "by_semantic") /* A varying of HLSL whose location only follows from its order. */ \
    X(BY_ORDER, "by_order") /* A resource of HLSL whose binding does likewise. */ \
    X(SUBROUTINE, "subroutine") /* A loose uint that holds the index of one of Execution.subroutines. */

/* The numbers in Decorations.values. */
#define DECORATION_VALUES(X) \
    X(LOCATION, "location") X(COMPONENT, "component") X(INDEX, "index") X(SET, "set") X(BINDING, "binding") \
    X(OFFSET, "offset") X(ATTACHMENT, "attachment") X(XFB_BUFFER, "xfb_buffer") X(XFB_OFFSET, "xfb_offset") \
    X(XFB_STRIDE, "xfb_stride") X(STREAM, "stream") X(HEAP_STRIDE, "heap_stride") X(HANDLE, "handle")

/* One bit each in Execution.modes. */
#define MODES(X) \
    X(INPUT_POINTS, "input_points") X(INPUT_LINES, "input_lines") \
    X(INPUT_LINES_ADJACENCY, "input_lines_adjacency") X(INPUT_TRIANGLES, "input_triangles") \
    X(INPUT_TRIANGLES_ADJACENCY, "input_triangles_adjacency") X(QUADS, "quads") X(ISOLINES, "isolines") \
    X(OUTPUT_POINTS, "output_points") X(OUTPUT_LINE_STRIP, "output_line_strip") \
    X(OUTPUT_TRIANGLE_STRIP, "output_triangle_strip") X(OUTPUT_LINES, "output_lines") \
    X(OUTPUT_TRIANGLES, "output_triangles") X(EQUAL_SPACING, "equal_spacing") \
    X(EVEN_SPACING, "even_spacing") X(ODD_SPACING, "odd_spacing") X(CW, "cw") X(CCW, "ccw") \
    X(POINT_MODE, "point_mode") X(EARLY_TESTS, "early_tests") X(POST_DEPTH_COVERAGE, "post_depth_coverage") \
    X(DEPTH_GREATER, "depth_greater") X(DEPTH_LESS, "depth_less") \
    X(DEPTH_UNCHANGED, "depth_unchanged") X(XFB, "xfb") \
    X(PIXEL_INTERLOCK_ORDERED, "pixel_interlock_ordered") X(PIXEL_INTERLOCK, "pixel_interlock") \
    X(SAMPLE_INTERLOCK_ORDERED, "sample_interlock_ordered") X(SAMPLE_INTERLOCK, "sample_interlock") \
    X(DERIVATIVE_QUADS, "derivative_quads") X(DERIVATIVE_LINEAR, "derivative_linear") \
    X(UNIFORM_CONTROL_FLOW, "uniform_control_flow") X(MAXIMAL_RECONVERGENCE, "maximal_reconvergence") \
    X(PRIMITIVE_CULLING, "primitive_culling") X(QUAD_DERIVATIVES, "quad_derivatives") \
    X(FULL_QUADS, "full_quads") X(VULKAN_MEMORY_MODEL, "vulkan_memory_model") \
    X(ORIGIN_UPPER_LEFT, "origin_upper_left") X(PIXEL_CENTER_INTEGER, "pixel_center_integer") \
    X(BROADCAST_COLOR, "broadcast_color") /* ES 1.00 has asked for gl_FragColor to reach every draw buffer. */ \
    X(NV_DERIVATIVES, "nv_derivatives") /* The derivative groups come from NVIDIA's older extension. */

#define STORAGE_ID(id, text) STORAGE_##id,
#define BUILTIN_ID(id, text) BUILTIN_##id,
#define FORMAT_ID(id, text) FORMAT_##id,
#define FLAG_INDEX(id, text) FLAG_INDEX_##id,
#define FLAG_BIT(id, text) IS_##id = 1 << FLAG_INDEX_##id,
#define VALUE_ID(id, text) DECO_##id,
#define MODE_ID(id, text) MODE_##id,
typedef enum Storage { STORAGES(STORAGE_ID) STORAGE_COUNT } Storage;
typedef enum Builtin { BUILTINS(BUILTIN_ID) BUILTIN_COUNT } Builtin;
typedef enum ImageFormat { IMAGE_FORMATS(FORMAT_ID) FORMAT_COUNT } ImageFormat;
enum { DECORATION_FLAGS(FLAG_INDEX) DECORATION_FLAG_COUNT };
enum { DECORATION_FLAGS(FLAG_BIT) };
typedef enum DecorationValue { DECORATION_VALUES(VALUE_ID) DECO_COUNT } DecorationValue;
typedef enum Mode { MODES(MODE_ID) MODE_COUNT } Mode;
/* clang-format on */

enum {
    SCOPE_FLAGS = IS_DEVICE_SCOPE | IS_WORKGROUP_SCOPE | IS_SUBGROUP_SCOPE | IS_SHADER_CALL_SCOPE,
    MEMORY_FLAGS =
        IS_COHERENT | IS_VOLATILE | IS_RESTRICT | IS_READONLY | IS_WRITEONLY | IS_NONPRIVATE | SCOPE_FLAGS,
    PRECISION_FLAGS = IS_RELAXED | IS_LOW,
    INTERPOLATION_FLAGS = IS_FLAT | IS_NOPERSPECTIVE | IS_CENTROID | IS_SAMPLE | IS_PER_VERTEX,
};

/* What is said of a variable or a member beside its type. All zeros says nothing. */
typedef struct Decorations {
    uint32_t flags;
    uint16_t given; /* A bit for each of `values` that is set. */
    uint8_t builtin, format;
    uint32_t values[DECO_COUNT];
} Decorations;

SHARED_INLINE bool has_decoration(const Decorations *decorations, DecorationValue which)
{
    return decorations->given >> which & 1;
}

SHARED_INLINE void set_decoration(Decorations *decorations, DecorationValue which, uint32_t value)
{
    decorations->given |= (uint16_t)(1u << which);
    decorations->values[which] = value;
}

SHARED_INLINE void clear_decoration(Decorations *decorations, DecorationValue which)
{
    decorations->given &= (uint16_t) ~(1u << which);
    decorations->values[which] = 0;
}

typedef shale_stage Stage;
enum { STAGE_COUNT = SHALE_STAGE_CALLABLE + 1 };

/* Sets of stages. */
enum {
    IN_VERTEX = 1 << SHALE_STAGE_VERTEX,
    IN_TESS_CONTROL = 1 << SHALE_STAGE_TESS_CONTROL,
    IN_TESS_EVALUATION = 1 << SHALE_STAGE_TESS_EVALUATION,
    IN_GEOMETRY = 1 << SHALE_STAGE_GEOMETRY,
    IN_FRAGMENT = 1 << SHALE_STAGE_FRAGMENT,
    IN_COMPUTE = 1 << SHALE_STAGE_COMPUTE,
    IN_TASK = 1 << SHALE_STAGE_TASK,
    IN_MESH = 1 << SHALE_STAGE_MESH,
    IN_RAY_GENERATION = 1 << SHALE_STAGE_RAY_GENERATION,
    IN_INTERSECTION = 1 << SHALE_STAGE_INTERSECTION,
    IN_ANY_HIT = 1 << SHALE_STAGE_ANY_HIT,
    IN_CLOSEST_HIT = 1 << SHALE_STAGE_CLOSEST_HIT,
    IN_MISS = 1 << SHALE_STAGE_MISS,
    IN_CALLABLE = 1 << SHALE_STAGE_CALLABLE,
    IN_TESSELLATION = IN_TESS_CONTROL | IN_TESS_EVALUATION,
    IN_VERTEX_PIPELINE = IN_VERTEX | IN_TESSELLATION | IN_GEOMETRY,
    IN_WORKGROUP = IN_COMPUTE | IN_TASK | IN_MESH,
    IN_HIT = IN_INTERSECTION | IN_ANY_HIT | IN_CLOSEST_HIT,
    IN_RAY_TRACING = IN_RAY_GENERATION | IN_HIT | IN_MISS | IN_CALLABLE,
    IN_ALL = IN_VERTEX_PIPELINE | IN_FRAGMENT | IN_WORKGROUP | IN_RAY_TRACING,
};

SHARED_INLINE bool stage_in(Stage stage, uint32_t set)
{
    return set >> stage & 1;
}

typedef struct StageInfo {
    const char *extension;   /* "frag" */
    const char *name;        /* "fragment", as glslc has it. */
    const char *description; /* "tessellation control" */
} StageInfo;

extern const StageInfo stage_info[STAGE_COUNT];

uint32_t options_binding_base(const shale_options *options, Stage stage, shale_resource_kind kind);
Stage stage_from_name(const char *name);

/* The language that a stage was written in. */
typedef struct SourceLanguage {
    uint32_t version; /* Of GLSL; 0 if unknown. */
    bool is_es, is_compatibility;
    shale_dialect dialect; /* Vulkan's for HLSL; the default only for IR that was read from text. */
    bool is_hlsl;
    uint8_t shader_model; /* Of HLSL: 50 for 5.0. */
    bool is_module;
} SourceLanguage;

/* The length of an HLSL semantic without its index. */
size_t semantic_stem(const char *text, uint32_t *index);

SHARED_INLINE bool dialect_is_webgl(shale_dialect dialect)
{
    return dialect == SHALE_DIALECT_WEBGL1 || dialect == SHALE_DIALECT_WEBGL2;
}

/* OpenGL ES and WebGL too. */
SHARED_INLINE bool dialect_is_opengl(shale_dialect dialect)
{
    return dialect == SHALE_DIALECT_GL || dialect_is_webgl(dialect);
}

SHARED_INLINE bool options_are_safe(const shale_options *options, shale_dialect dialect)
{
    return options->safety ? options->safety == SHALE_SAFETY_ON : dialect_is_webgl(dialect);
}

/* What an OpenGL host chooses among. The calls themselves have become choices by index. */
typedef struct Subroutine {
    const char *name;
    uint32_t index;
    bool has_stated_index;
    VEC(const char *) types;
} Subroutine;

typedef struct SubroutineUniform {
    const char *name, *type;
} SubroutineUniform;

typedef struct Subroutines {
    VEC(Subroutine) functions;
    VEC(SubroutineUniform) uniforms;
} Subroutines;

/* A function that the host calls. Its parameters and then its result are members of the call block. */
typedef struct ExportedFunction {
    const char *name, *signature;
    uint32_t first_member, param_count;
    const uint8_t *passing; /* A shale_direction for each parameter. */
    bool has_result;
} ExportedFunction;

typedef struct Exports {
    const char *block;
    bool has_entry_point;            /* In the source. */
    VEC(ExportedFunction) functions; /* Their selectors count from 1. */
} Exports;

/* How a stage runs. */
typedef struct Execution {
    Stage stage;
    uint64_t modes;
    uint32_t vertices, primitives, invocations; /* Output vertices and primitives; 0 where not stated. */
    uint32_t views;                             /* Of OVR_multiview; 0 if not stated. */
    uint32_t blend_equations;                   /* A bit for each of blend_spellings that may be used. */
    const struct Constant *workgroup_size;      /* Three u32, or NULL in a stage that has none. */
    const Subroutines *subroutines;             /* Or NULL. */
    const Exports *exports;                     /* Or NULL. */
} Execution;

SHARED_INLINE bool has_mode(const Execution *execution, Mode mode)
{
    return execution->modes >> mode & 1;
}

SHARED_INLINE bool execution_has_derivatives(const Execution *execution)
{
    return execution->stage == SHALE_STAGE_FRAGMENT || has_mode(execution, MODE_DERIVATIVE_QUADS) ||
           has_mode(execution, MODE_DERIVATIVE_LINEAR);
}

/* The Spellings of the lists above, and of the blend equations. */
extern const char storage_spellings[], builtin_spellings[], format_spellings[], decoration_flag_spellings[],
    decoration_value_spellings[], mode_spellings[], blend_spellings[];

#endif
