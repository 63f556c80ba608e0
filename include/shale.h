/* shale: a shader compiler. docs/api.md is the guide to this header.
 *
 * There is no initialization and no global state; any number of threads may compile at once.
 *
 * A program built against this header keeps working with later libraries. Enums only gain values, so a result
 * may hold one that is not listed here. shale_options, and the structs that the library owns, only gain
 * fields at their ends. No other struct changes. */
#ifndef SHALE_H
#define SHALE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(SHALE_BUILDING_SHARED)
#define SHALE_API __declspec(dllexport)
#elif defined(__GNUC__)
#define SHALE_API __attribute__((visibility("default")))
#else
#define SHALE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define SHALE_VERSION_MAJOR 0
#define SHALE_VERSION_MINOR 1
#define SHALE_VERSION_PATCH 0
#define SHALE_VERSION "0.1.0"

typedef struct shale_compiler shale_compiler;
typedef struct shale_result shale_result;

typedef struct shale_bytes {
    const void *data;
    size_t size;
} shale_bytes;

/* Each *_MAX_ENUM only keeps its enum 32 bits wide. */

typedef enum shale_status {
    SHALE_OK,      /* There may be warnings. Every other status is a failure. */
    SHALE_REFUSED, /* The source has errors, or is past a limit. */
    SHALE_OUT_OF_MEMORY,
    SHALE_INVALID_OPTIONS, /* A message says which. */
    SHALE_STATUS_MAX_ENUM = 0x7fffffff
} shale_status;

typedef enum shale_stage {
    SHALE_STAGE_DEFAULT, /* By `#pragma shader_stage(...)`, else by the extension of the name. */
    SHALE_STAGE_VERTEX,
    SHALE_STAGE_TESS_CONTROL,
    SHALE_STAGE_TESS_EVALUATION,
    SHALE_STAGE_GEOMETRY,
    SHALE_STAGE_FRAGMENT,
    SHALE_STAGE_COMPUTE,
    SHALE_STAGE_TASK,
    SHALE_STAGE_MESH,
    SHALE_STAGE_RAY_GENERATION,
    SHALE_STAGE_INTERSECTION,
    SHALE_STAGE_ANY_HIT,
    SHALE_STAGE_CLOSEST_HIT,
    SHALE_STAGE_MISS,
    SHALE_STAGE_CALLABLE,
    SHALE_STAGE_MAX_ENUM = 0x7fffffff
} shale_stage;

typedef enum shale_language {
    SHALE_LANGUAGE_DEFAULT, /* By the extension of the name; else HLSL with a profile, or GLSL. */
    SHALE_LANGUAGE_GLSL,
    SHALE_LANGUAGE_IR, /* The text form of docs/ir.md: for tests and tools, and not stable. */
    SHALE_LANGUAGE_HLSL,
    SHALE_LANGUAGE_WAT, /* WebAssembly's text format, for SHALE_EMIT_WASM or SHALE_EMIT_WAT. */
    SHALE_LANGUAGE_MAX_ENUM = 0x7fffffff
} shale_language;

typedef enum shale_dialect {
    SHALE_DIALECT_DEFAULT, /* That of target_env; else Vulkan from #version 310 es and 400 on, or GL. */
    SHALE_DIALECT_VULKAN,
    SHALE_DIALECT_GL, /* OpenGL and OpenGL ES. */
    SHALE_DIALECT_WEBGL1,
    SHALE_DIALECT_WEBGL2,
    SHALE_DIALECT_MAX_ENUM = 0x7fffffff
} shale_dialect;

typedef enum shale_emit {
    SHALE_EMIT_SPIRV,
    SHALE_EMIT_SPIRV_ASSEMBLY,
    SHALE_EMIT_PREPROCESSED,
    SHALE_EMIT_IR,
    SHALE_EMIT_NOTHING, /* Only check. The source need not define main. */
    SHALE_EMIT_CHECKED, /* No output: the result holds the checked shader, for shale_options.checked. */
    SHALE_EMIT_GLSL,    /* For OpenGL, OpenGL ES or WebGL: see glsl_version. */
    SHALE_EMIT_WASM,    /* A WebAssembly module: docs/wasm.md. */
    SHALE_EMIT_WAT,     /* The same as text. */
    SHALE_EMIT_MAX_ENUM = 0x7fffffff
} shale_emit;

typedef enum shale_target_env {
    SHALE_TARGET_DEFAULT, /* Vulkan 1.0. */
    SHALE_TARGET_VULKAN_1_0,
    SHALE_TARGET_VULKAN_1_1,
    SHALE_TARGET_VULKAN_1_2,
    SHALE_TARGET_VULKAN_1_3,
    SHALE_TARGET_VULKAN_1_4,
    SHALE_TARGET_OPENGL_4_5, /* SPIR-V for GL_ARB_gl_spirv. */
    SHALE_TARGET_MAX_ENUM = 0x7fffffff
} shale_target_env;

typedef enum shale_optimization {
    SHALE_OPTIMIZE_NONE,
    SHALE_OPTIMIZE_SPEED,
    SHALE_OPTIMIZE_SIZE,
    SHALE_OPTIMIZE_MAX_ENUM = 0x7fffffff
} shale_optimization;

typedef enum shale_warnings {
    SHALE_WARNINGS_REPORT,
    SHALE_WARNINGS_IGNORE,
    SHALE_WARNINGS_AS_ERRORS,
    SHALE_WARNINGS_MAX_ENUM = 0x7fffffff
} shale_warnings;

/* Safe output reaches no memory but its own: subscripts are clamped, and variables start as zeros. */
typedef enum shale_safety {
    SHALE_SAFETY_DEFAULT, /* On in the WebGL dialects. */
    SHALE_SAFETY_ON,
    SHALE_SAFETY_OFF,
    SHALE_SAFETY_MAX_ENUM = 0x7fffffff
} shale_safety;

/* Where clip space's z runs, as a multiple of w. */
typedef enum shale_depth_range {
    SHALE_DEPTH_DEFAULT,
    SHALE_DEPTH_ZERO_TO_ONE,
    SHALE_DEPTH_MINUS_ONE_TO_ONE,
    SHALE_DEPTH_MAX_ENUM = 0x7fffffff
} shale_depth_range;

/* How HLSL's buffers are laid out. */
typedef enum shale_hlsl_layout {
    SHALE_HLSL_LAYOUT_DEFAULT, /* Direct3D's under a profile up to 5_1; else as `dxc -spirv` has it. */
    SHALE_HLSL_LAYOUT_DIRECT3D,
    SHALE_HLSL_LAYOUT_SCALAR,
    SHALE_HLSL_LAYOUT_MAX_ENUM = 0x7fffffff
} shale_hlsl_layout;

typedef enum shale_severity {
    SHALE_SEVERITY_ERROR,
    SHALE_SEVERITY_WARNING,
    SHALE_SEVERITY_NOTE, /* Belongs to the error or warning before it. */
    SHALE_SEVERITY_MAX_ENUM = 0x7fffffff
} shale_severity;

typedef enum shale_resource_kind {
    SHALE_RESOURCE_UNIFORM_BUFFER,
    SHALE_RESOURCE_STORAGE_BUFFER,
    SHALE_RESOURCE_TEXTURE, /* With or without a sampler; also subpass inputs and acceleration structures. */
    SHALE_RESOURCE_SAMPLER,
    SHALE_RESOURCE_IMAGE,
    SHALE_RESOURCE_UNORDERED_ACCESS, /* HLSL's `u` registers: see hlsl_bases_by_letter. */
    SHALE_RESOURCE_MAX_ENUM = 0x7fffffff
} shale_resource_kind;

/* `allocate` returns memory aligned as malloc's is, or NULL. Give both functions or neither. */
typedef struct shale_allocator {
    void *(*allocate)(void *user, size_t size);
    void (*release)(void *user, void *memory, size_t size);
    void *user;
} shale_allocator;

/* A macro, a limit or a specialization constant, with its value as source text. */
typedef struct shale_definition {
    const char *name;
    const char *value;
} shale_definition;

/* Of those that apply to a resource, the last wins. */
typedef struct shale_binding_base {
    shale_stage stage; /* SHALE_STAGE_DEFAULT: every stage. */
    shale_resource_kind kind;
    uint32_t base;
} shale_binding_base;

#define SHALE_ALL_SPACES 0xffffffffu

/* Added to the numbers of HLSL's registers to give their bindings. */
typedef struct shale_register_shift {
    char letter; /* 'b', 't', 's' or 'u'. */
    uint32_t space, shift;
} shale_register_shift;

/* Puts one of HLSL's registers, of any space, elsewhere. */
typedef struct shale_register_binding {
    shale_stage stage; /* SHALE_STAGE_DEFAULT: every stage. */
    char letter;       /* As above. */
    uint32_t number, set, binding;
} shale_register_binding;

/* The library owns this struct and may add fields. The callback reads the first three and sets the others,
 * which must stay valid until it is called again or the compile returns. */
typedef struct shale_include {
    const char *requested; /* As written between the quotes or angle brackets. */
    const char *includer;  /* The name of the file that holds the directive. */
    bool is_system;        /* <name> rather than "name". */
    const char *name; /* Shown in messages; the same file must get the same name. Default: `requested`. */
    shale_bytes text;
    const char *error; /* On failure, optionally the reason. */
} shale_include;

typedef bool (*shale_include_callback)(void *user, shale_include *include);

/* A field left zero takes its default. No pointer is kept after the call returns, but for the allocator's. */
typedef struct shale_options {
    /* The file. */
    shale_bytes source;
    const char *name; /* Shown in messages; its extension may give the stage and the language. */
    shale_stage stage;
    shale_language language;
    shale_dialect dialect;
    const char *glsl_standard;      /* Such as "450" or "310es": overrides #version. */
    const char *hlsl_profile;       /* Such as "ps_5_0": the stage, and up to 5_1 FXC's rules, not DXC's. */
    const shale_definition *macros; /* A NULL value defines the macro as empty. */
    size_t macro_count;
    const shale_definition *limits; /* Built-in constants, such as gl_MaxDrawBuffers. */
    size_t limit_count;
    shale_include_callback include; /* Default: #include is an error. */
    void *include_user;
    const char *entry_point; /* Its name in the output, and in HLSL. Default: "main". */

    /* A successful result of SHALE_EMIT_CHECKED, compiled in place of the fields from `source` to
     * `include_user`. It is only read, so threads may share it. */
    const shale_result *checked;

    /* The output. */
    shale_emit emit;
    shale_target_env target_env;
    uint32_t spirv_version;   /* 10 for 1.0, up to 16. Default: the highest that target_env requires. */
    const char *glsl_version; /* Of SHALE_EMIT_GLSL, such as "330" or "300es". Default: the source's. */
    shale_optimization optimization;
    shale_safety safety;
    shale_depth_range depth_range;           /* The target's. Default: positions are not converted. */
    shale_depth_range source_depth_range;    /* Default: zero to one for Vulkan's GLSL and for HLSL. */
    const shale_definition *specializations; /* Constants to fix, by name or by id in decimal. */
    size_t specialization_count;
    const char *const *exports; /* Functions for a host of WebAssembly output to call: docs/exports.md. */
    size_t export_count;
    bool invert_y;             /* Negate gl_Position.y. */
    bool nan_clamp;            /* min, max and clamp prefer the operand that is not NaN. */
    bool unroll_sampler_loops; /* Make every subscript of a sampler array a constant. */
    bool debug_info;           /* Source text and lines; names are kept when optimizing. */

    /* The interface. */
    bool reflect;                            /* Also describe it: see shale_result_interface. */
    bool auto_bind_uniforms;                 /* Assign missing bindings rather than refuse them. */
    bool auto_map_locations;                 /* Likewise for the locations of inputs and outputs. */
    bool preserve_bindings;                  /* Keep unused resources when optimizing. */
    const shale_binding_base *binding_bases; /* Added to stated bindings, and where others start. */
    size_t binding_base_count;

    /* The WebGL dialects. */
    const char *const *enabled_extensions; /* What the context has enabled, by GLSL name. */
    size_t enabled_extension_count;

    /* HLSL. */
    uint32_t hlsl_version; /* 2016, 2017, 2018 or 2021. Default: 2021. */
    shale_hlsl_layout hlsl_layout;
    bool hlsl_row_major;           /* The default for matrices. */
    bool hlsl_backward_compatible; /* FXC's /Gec. */
    bool hlsl_16bit_types;
    bool hlsl_bases_by_letter; /* In binding_bases, all `t` registers are textures and all `u` unordered. */
    const shale_register_shift *register_shifts; /* Later entries win. */
    size_t register_shift_count;
    const shale_register_binding *register_bindings; /* Later entries win. */
    size_t register_binding_count;

    /* Messages. */
    shale_warnings warnings;
    bool color; /* ANSI colours in shale_result_messages. */

    /* Past one of these the source is refused. docs/limits.md has the defaults. */
    uint32_t max_source_size; /* Of each file, in bytes. */
    uint32_t max_nesting;
    uint32_t max_include_depth;
    uint32_t max_tokens;
    uint32_t max_unrolled; /* The instructions that unrolling may make in a stage. */
    uint32_t max_steps;    /* Work that grows faster than the source. */
    uint32_t max_errors;
    uint32_t max_expression_depth; /* Only where the output is safe. */
    uint32_t max_call_depth;       /* Likewise. */
    uint32_t max_variable_size;    /* In bytes. Where the output is safe, and wherever it is set. */
    size_t max_memory;

    /* Memory. */
    shale_compiler *compiler;  /* Default: a temporary one. */
    shale_allocator allocator; /* For the temporary compiler and its result. Default: malloc and free. */

    /* For work on the compiler. The names of passes are not stable. */
    const char *passes;      /* Comma-separated passes to run in place of the pipeline. */
    const char *print_after; /* A pass, or "all": SHALE_EMIT_IR gives the IR after each run of it. */
} shale_options;

/* The library owns this struct and may add fields. */
typedef struct shale_diagnostic {
    shale_severity severity;
    const char *name; /* Stable, such as "undeclared-name". A note has that of its error or warning. */
    const char *message;
    const char *file;
    uint32_t line, column; /* From 1, the column in bytes; both 0 for a message about the whole file. */
} shale_diagnostic;

/* The code of one stage. The library owns this struct and may add fields. */
typedef struct shale_output {
    shale_stage stage;
    size_t file;       /* The first of the linked files that went into it. */
    shale_bytes code;  /* Aligned for uint32_t, and followed by a zero byte. */
    bool is_of_module; /* Its file is a module, which may hold other stages too. */
} shale_output;

/* Reflection (docs/reflection.md). The library owns these structs and may add fields, so lists hold pointers.
 * A string that does not apply is NULL, and a number that does not is SHALE_NONE. */

#define SHALE_NONE 0xffffffffu

typedef enum shale_scalar {
    SHALE_SCALAR_NONE, /* A struct, a block or something opaque. */
    SHALE_SCALAR_BOOL, /* In a buffer it takes 32 bits. */
    SHALE_SCALAR_INT8,
    SHALE_SCALAR_UINT8,
    SHALE_SCALAR_INT16,
    SHALE_SCALAR_UINT16,
    SHALE_SCALAR_INT32,
    SHALE_SCALAR_UINT32,
    SHALE_SCALAR_INT64,
    SHALE_SCALAR_UINT64, /* Also a buffer reference. */
    SHALE_SCALAR_FLOAT16,
    SHALE_SCALAR_FLOAT32,
    SHALE_SCALAR_FLOAT64,
    SHALE_SCALAR_MAX_ENUM = 0x7fffffff
} shale_scalar;

typedef enum shale_kind {
    SHALE_KIND_SAMPLER,
    SHALE_KIND_COMBINED_SAMPLER,
    SHALE_KIND_TEXTURE,
    SHALE_KIND_IMAGE,
    SHALE_KIND_TEXTURE_BUFFER,
    SHALE_KIND_IMAGE_BUFFER,
    SHALE_KIND_UNIFORM_BUFFER,
    SHALE_KIND_STORAGE_BUFFER,
    SHALE_KIND_SUBPASS_INPUT,
    SHALE_KIND_ACCELERATION_STRUCTURE,
    SHALE_KIND_PUSH_CONSTANT,
    SHALE_KIND_UNIFORM, /* Of OpenGL, in no block. */
    SHALE_KIND_ATOMIC_COUNTER,
    SHALE_KIND_SHADER_RECORD,
    SHALE_KIND_MAX_ENUM = 0x7fffffff
} shale_kind;

/* `f` for the floating-point scalars, `i` for the signed ones, and `u` for the others. */
typedef union shale_number {
    double f;
    int64_t i;
    uint64_t u;
} shale_number;

typedef enum shale_direction {
    SHALE_DIRECTION_NONE, /* It is no parameter. */
    SHALE_DIRECTION_IN,
    SHALE_DIRECTION_OUT,
    SHALE_DIRECTION_INOUT,
    SHALE_DIRECTION_MAX_ENUM = 0x7fffffff
} shale_direction;

/* An input, an output, a specialization constant, a member, or what a resource holds. */
typedef struct shale_variable {
    const char *name;
    const char *type;              /* As GLSL spells it: "vec4", "Light[2]". */
    const char *semantic;          /* Of HLSL's inputs and outputs. */
    shale_scalar scalar;           /* Of an array, this and the shape are those of its innermost elements. */
    uint32_t rows, columns;        /* A vector is one column. Both 0 with SHALE_SCALAR_NONE. */
    uint32_t count;                /* All the elements: 1 if it is no array, 0 if it has no size. */
    const uint32_t *array_lengths; /* The outermost first. */
    size_t array_depth;
    uint32_t location, component, index;
    uint32_t id;           /* Of a specialization constant. */
    uint32_t offset;       /* From the start of its block or struct; of an atomic counter, of its buffer. */
    uint32_t size;         /* In a buffer, without an array that has no size. Of a block: of one element. */
    uint32_t array_stride; /* Of the outermost dimension. */
    uint32_t matrix_stride;
    bool row_major;
    const struct shale_variable *const *members;
    size_t member_count;
    const shale_number *defaults; /* Each scalar of its default value in order, a matrix by column. */
    size_t default_count;
    shale_direction direction;
} shale_variable;

typedef struct shale_resource {
    const char *name;               /* As it stands in the output; a block's own, not its instance's. */
    const shale_variable *variable; /* Its type, count, size and members. */
    shale_kind kind;
    uint32_t set, binding;
    uint32_t stages;               /* Bit `1 << stage` for each stage that uses it, or else has it. */
    uint32_t attachment;           /* Of a subpass input. */
    const char *instance;          /* Of a block; empty if it has no instance name. */
    const char *format;            /* Of an image, as in GLSL: "rgba8". */
    const char *texture, *sampler; /* What shale made a combined sampler of, by their names in the source. */
    bool host_binds;               /* The GLSL text cannot state `binding`, so the host sets it by name. */
} shale_resource;

typedef struct shale_subroutine {
    const char *name;
    uint32_t index;
} shale_subroutine;

/* An exported function. Its parameters and its result are members of the stage's call block. */
typedef struct shale_function {
    const char *name;
    const char *signature; /* "mix3(vec3, float)" */
    uint32_t selector;
    const shale_variable *const *parameters; /* Without those that are resources. */
    size_t parameter_count;
    const shale_variable *result; /* NULL for void. */
    const char *const *resources; /* The names of those that it uses. */
    size_t resource_count;
} shale_function;

typedef struct shale_stage_interface {
    shale_stage stage;
    const char *entry_point; /* NULL if the source only has exported functions. */
    const shale_variable *const *inputs, *const *outputs; /* Without the built-in ones. */
    size_t input_count, output_count;
    uint32_t workgroup_size[3]; /* Zeros in a stage that has none. */
    const shale_subroutine *const *subroutines;
    size_t subroutine_count;
    const char *call_block; /* The name of a resource, if there are functions. */
    const shale_function *const *functions;
    size_t function_count;
    const char *const *entry_resources; /* If there are functions: those that the entry point itself uses. */
    size_t entry_resource_count;
} shale_stage_interface;

typedef struct shale_interface {
    const shale_stage_interface *const *stages; /* One for each output, in their order. */
    size_t stage_count;
    const shale_resource *const *resources;
    size_t resource_count;
    const shale_variable *const *specialization_constants;
    size_t specialization_constant_count;
} shale_interface;

/* A compiler keeps memory and tables from one compile to the next. It serves one thread at a time.
 * `allocator` may be NULL. Returns NULL when out of memory. */
SHALE_API shale_compiler *shale_compiler_create(const shale_allocator *allocator);
SHALE_API void shale_compiler_free(shale_compiler *compiler);

/* For bindings from other languages, whose options must be zeroed whole, padding included. C and C++ call
 * shale_compile and shale_link. */
SHALE_API shale_result *shale_compile_sized(const shale_options *options, size_t options_size);
SHALE_API shale_result *shale_link_sized(const shale_options *files, size_t count, size_t options_size);

/* Never returns NULL; free the result whatever its status. It may outlive its compiler. */
static inline shale_result *shale_compile(const shale_options *options)
{
    return shale_compile_sized(options, sizeof *options);
}

/* Compiles the files of one program, checks its stages against each other and lays them out together. A stage
 * may have several files. Each file has its own fields from `source` to `entry_point`; all others are taken
 * from the first. */
static inline shale_result *shale_link(const shale_options *files, size_t count)
{
    return shale_link_sized(files, count, sizeof *files);
}

/* What these return is valid until the result is freed. */
SHALE_API shale_status shale_result_status(const shale_result *result);
SHALE_API shale_stage shale_result_stage(const shale_result *result);
/* The code of the first output, or nothing. */
SHALE_API shale_bytes shale_result_output(const shale_result *result);
/* One for each stage, in the order in which they run; none unless the status is SHALE_OK. */
SHALE_API size_t shale_result_output_count(const shale_result *result);
SHALE_API const shale_output *shale_result_output_at(const shale_result *result, size_t index);
/* NULL unless the status is SHALE_OK and `reflect` was set. */
SHALE_API const shale_interface *shale_result_interface(const shale_result *result);
/* The same as the JSON of docs/reflection.md, or empty. */
SHALE_API const char *shale_result_reflection(const shale_result *result);
/* All diagnostics as text, with source lines and carets. */
SHALE_API const char *shale_result_messages(const shale_result *result);
SHALE_API size_t shale_result_diagnostic_count(const shale_result *result);
SHALE_API const shale_diagnostic *shale_result_diagnostic(const shale_result *result, size_t index);
/* The names of the included files, each once, in order of first inclusion. */
SHALE_API size_t shale_result_dependency_count(const shale_result *result);
SHALE_API const char *shale_result_dependency(const shale_result *result, size_t index);
SHALE_API void shale_result_free(shale_result *result);

/* Takes a file extension ("frag") or glslc's name ("fragment"). SHALE_STAGE_DEFAULT if it is neither. */
SHALE_API shale_stage shale_stage_from_name(const char *name);
/* Its file extension, such as "frag"; empty for what is no stage. */
SHALE_API const char *shale_stage_name(shale_stage stage);

/* The library's SHALE_VERSION. */
SHALE_API const char *shale_version(void);

#ifdef __cplusplus
}
#endif

#endif
