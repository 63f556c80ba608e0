/* What the output may use: the first versions that have each feature, and the extensions that add it. */
#ifndef SHALE_BACK_GLSL_FEATURES_H
#define SHALE_BACK_GLSL_FEATURES_H

/* clang-format off */
/* The name without GL_, and the first desktop and ES versions that it works with (0: none). */
#define OUTPUT_EXTENSIONS(X) \
    X(NONE, 0, 0) \
    X(AMD_vertex_shader_layer, 130, 0) X(AMD_vertex_shader_viewport_index, 130, 0) \
    X(ANGLE_base_vertex_base_instance, 0, 300) X(ANGLE_clip_cull_distance, 0, 300) X(ANGLE_multi_draw, 0, 100) \
    X(ARB_arrays_of_arrays, 120, 0) X(ARB_compute_shader, 140, 0) X(ARB_conservative_depth, 110, 0) \
    X(ARB_cull_distance, 130, 0) X(ARB_derivative_control, 150, 0) X(ARB_draw_instanced, 110, 0) \
    X(ARB_enhanced_layouts, 140, 0) X(ARB_explicit_attrib_location, 110, 0) \
    X(ARB_explicit_uniform_location, 110, 0) X(ARB_fragment_coord_conventions, 110, 0) \
    X(ARB_fragment_layer_viewport, 140, 0) X(ARB_fragment_shader_interlock, 420, 0) X(ARB_gpu_shader5, 150, 0) \
    X(ARB_gpu_shader_fp64, 150, 0) X(ARB_gpu_shader_int64, 150, 0) X(ARB_post_depth_coverage, 140, 0) \
    X(ARB_sample_shading, 130, 0) X(ARB_separate_shader_objects, 110, 0) X(ARB_shader_atomic_counter_ops, 140, 0) \
    X(ARB_shader_atomic_counters, 110, 0) X(ARB_shader_bit_encoding, 110, 0) X(ARB_shader_clock, 130, 0) \
    X(ARB_shader_draw_parameters, 140, 0) X(ARB_shader_group_vote, 110, 0) X(ARB_shader_image_load_store, 130, 0) \
    X(ARB_shader_image_size, 130, 0) X(ARB_shader_stencil_export, 110, 0) \
    X(ARB_shader_storage_buffer_object, 110, 0) X(ARB_shader_subroutine, 150, 0) \
    X(ARB_shader_texture_image_samples, 150, 0) X(ARB_shader_texture_lod, 110, 0) \
    X(ARB_shader_viewport_layer_array, 410, 0) X(ARB_shading_language_420pack, 110, 0) \
    X(ARB_shading_language_packing, 130, 0) X(ARB_sparse_texture2, 140, 0) X(ARB_sparse_texture_clamp, 140, 0) \
    X(ARB_tessellation_shader, 150, 0) X(ARB_texture_cube_map_array, 130, 0) X(ARB_texture_gather, 130, 0) \
    X(ARB_texture_multisample, 130, 0) X(ARB_texture_query_levels, 130, 0) X(ARB_texture_query_lod, 130, 0) \
    X(ARB_texture_rectangle, 110, 0) X(ARB_uniform_buffer_object, 110, 0) X(ARB_vertex_attrib_64bit, 150, 0) \
    X(ARB_viewport_array, 150, 0) X(ARB_ES3_1_compatibility, 440, 0) \
    X(EXT_blend_func_extended, 0, 100) X(EXT_clip_cull_distance, 0, 300) X(EXT_conservative_depth, 0, 300) \
    X(EXT_demote_to_helper_invocation, 130, 310) X(EXT_draw_buffers, 0, 100) X(EXT_frag_depth, 0, 100) \
    X(EXT_fragment_shader_barycentric, 450, 320) X(EXT_geometry_point_size, 0, 310) X(EXT_geometry_shader, 0, 310) \
    X(EXT_gpu_shader4, 110, 0) X(EXT_gpu_shader5, 0, 310) X(EXT_separate_shader_objects, 0, 100) \
    X(EXT_shader_image_load_formatted, 130, 0) X(EXT_shader_io_blocks, 0, 310) \
    X(EXT_shader_subgroup_extended_types_int64, 140, 0) \
    X(EXT_shader_realtime_clock, 140, 0) X(EXT_shader_texture_lod, 0, 100) X(EXT_shadow_samplers, 0, 100) \
    X(EXT_tessellation_point_size, 0, 310) X(EXT_tessellation_shader, 0, 310) X(EXT_texture_array, 110, 0) \
    X(EXT_texture_buffer, 0, 310) X(EXT_texture_cube_map_array, 0, 310) X(EXT_texture_shadow_lod, 130, 300) \
    X(KHR_blend_equation_advanced, 150, 300) X(KHR_shader_subgroup_arithmetic, 140, 310) \
    X(KHR_shader_subgroup_ballot, 140, 310) X(KHR_shader_subgroup_basic, 140, 310) \
    X(KHR_shader_subgroup_clustered, 140, 310) X(KHR_shader_subgroup_quad, 140, 310) \
    X(KHR_shader_subgroup_rotate, 140, 310) X(KHR_shader_subgroup_shuffle, 140, 310) \
    X(KHR_shader_subgroup_shuffle_relative, 140, 310) X(KHR_shader_subgroup_vote, 140, 310) \
    X(NV_compute_shader_derivatives, 430, 320) X(NV_image_formats, 0, 310) X(NV_shader_atomic_float, 140, 0) \
    X(NV_shader_atomic_int64, 140, 0) X(NV_shader_noperspective_interpolation, 0, 300) \
    X(OES_EGL_image_external, 0, 100) X(OES_EGL_image_external_essl3, 0, 300) X(OES_sample_variables, 0, 300) \
    X(OES_shader_image_atomic, 0, 310) X(OES_shader_multisample_interpolation, 0, 300) \
    X(OES_standard_derivatives, 0, 100) X(OES_texture_3D, 0, 100) \
    X(OES_texture_storage_multisample_2d_array, 0, 310) X(OVR_multiview2, 130, 300)

#define SUBGROUP_FEATURE(X, id, kind) \
    X(id, "subgroup operations", 0, 0, KHR_shader_subgroup_##kind, KHR_shader_subgroup_##kind, 0)

/* What a message calls it; the first desktop and ES versions that have it (0: none); the desktop and the ES
 * extension; and 1 if that extension is so common that it is used unasked. */
#define OUTPUT_FEATURES(X) \
    X(ALWAYS,               "this",                                   110, 100, NONE, NONE, 0) \
    X(GEOMETRY,             "geometry shaders",                       150, 320, NONE, EXT_geometry_shader, 0) \
    X(TESSELLATION,         "tessellation shaders",                   400, 320, ARB_tessellation_shader, EXT_tessellation_shader, 0) \
    X(COMPUTE,              "compute shaders",                        430, 310, ARB_compute_shader, NONE, 0) \
    X(MESHES,               "mesh and task shaders",                  0,   0,   NONE, NONE, 0) \
    X(RAYS,                 "ray tracing",                            0,   0,   NONE, NONE, 0) \
    X(VULKAN,               "such built-in",                          0,   0,   NONE, NONE, 0) \
    /* Types. */ \
    X(UNSIGNED,             "unsigned integers",                      130, 300, EXT_gpu_shader4, NONE, 0) \
    X(DOUBLES,              "doubles",                                400, 0,   ARB_gpu_shader_fp64, NONE, 0) \
    X(INT64,                "64-bit integers",                        0,   0,   ARB_gpu_shader_int64, NONE, 0) \
    X(SMALL_TYPES,          "8- and 16-bit types",                    0,   0,   NONE, NONE, 0) \
    X(REFERENCES,           "buffer references",                      0,   0,   NONE, NONE, 0) \
    X(NONSQUARE,            "non-square matrices",                    120, 300, NONE, NONE, 0) \
    X(MATRIX_RESIZING,      "matrices made from matrices",            120, 300, NONE, NONE, 0) \
    X(ARRAY_VALUES,         "arrays as values",                       120, 300, NONE, NONE, 0) \
    X(ARRAYS_OF_ARRAYS,     "arrays of arrays",                       430, 310, ARB_arrays_of_arrays, NONE, 0) \
    X(BLOCK_GRIDS,          "arrays of arrays of blocks",             430, 0,   ARB_arrays_of_arrays, NONE, 0) \
    X(UNSIZED_ARRAYS,       "arrays without a size outside buffers",  0,   0,   NONE, NONE, 0) \
    X(SEPARATE_SAMPLERS,    "textures without samplers",              0,   0,   NONE, NONE, 0) \
    X(TEXTURES_1D,          "1D textures",                            110, 0,   NONE, NONE, 0) \
    X(TEXTURES_3D,          "3D textures",                            110, 300, NONE, OES_texture_3D, 0) \
    X(RECTANGLES,           "rectangle textures",                     140, 0,   ARB_texture_rectangle, NONE, 1) \
    X(BUFFER_TEXTURES,      "buffer textures",                        140, 320, EXT_gpu_shader4, EXT_texture_buffer, 0) \
    X(ARRAY_TEXTURES,       "array textures",                         130, 300, EXT_texture_array, NONE, 0) \
    X(CUBE_ARRAYS,          "cube map arrays",                        400, 320, ARB_texture_cube_map_array, EXT_texture_cube_map_array, 0) \
    X(MULTISAMPLE,          "multisample textures",                   150, 310, ARB_texture_multisample, NONE, 0) \
    X(MULTISAMPLE_ARRAYS,   "multisample array textures",             150, 320, ARB_texture_multisample, OES_texture_storage_multisample_2d_array, 0) \
    X(SHADOW_SAMPLERS,      "shadow samplers",                        110, 300, NONE, EXT_shadow_samplers, 0) \
    X(CUBE_SHADOWS,         "cube shadow samplers",                   130, 300, EXT_gpu_shader4, NONE, 0) \
    X(INTEGER_SAMPLERS,     "integer samplers",                       130, 300, EXT_gpu_shader4, NONE, 0) \
    X(EXTERNAL_100,         "external textures",                      0,   0,   NONE, OES_EGL_image_external, 0) \
    X(EXTERNAL,             "external textures",                      0,   0,   NONE, OES_EGL_image_external_essl3, 0) \
    X(IMAGES,               "storage images",                         420, 310, ARB_shader_image_load_store, NONE, 0) \
    X(MULTISAMPLE_IMAGES,   "multisample storage images",             420, 0,   ARB_shader_image_load_store, NONE, 0) \
    X(ALL_FORMATS,          "such image format",                      420, 0,   ARB_shader_image_load_store, NV_image_formats, 0) \
    X(UNFORMATTED_WRITES,   "images without a format",                420, 0,   ARB_shader_image_load_store, NONE, 0) \
    X(UNFORMATTED_READS,    "reads of images without a format",       0,   0,   EXT_shader_image_load_formatted, NONE, 0) \
    X(READ_WRITE_IMAGES,    "images of this format that are both read and written", 420, 0, ARB_shader_image_load_store, NONE, 0) \
    X(COUNTERS,             "atomic counters",                        420, 310, ARB_shader_atomic_counters, NONE, 0) \
    /* Declarations. */ \
    X(IN_OUT,               "declared fragment outputs",              130, 300, NONE, NONE, 0) \
    X(INTEGER_VARYINGS,     "integer inputs and outputs",             130, 300, EXT_gpu_shader4, NONE, 0) \
    X(INTEGER_COLORS,       "integer fragment outputs",               130, 300, NONE, NONE, 0) \
    X(STRUCT_VARYINGS,      "structs as inputs and outputs",          150, 300, NONE, NONE, 0) \
    X(ARRAY_ATTRIBUTES,     "arrays as vertex inputs",                150, 0,   NONE, NONE, 0) \
    X(DOUBLE_ATTRIBUTES,    "doubles as vertex inputs",               410, 0,   ARB_vertex_attrib_64bit, NONE, 0) \
    X(VARYING_BLOCKS,       "input and output blocks",                150, 320, NONE, EXT_shader_io_blocks, 0) \
    X(UNIFORM_BLOCKS,       "uniform blocks",                         140, 300, ARB_uniform_buffer_object, NONE, 0) \
    X(BLOCK_INSTANCES,      "instance names of blocks",               150, 300, NONE, NONE, 0) \
    X(BUFFERS,              "storage buffers",                        430, 310, ARB_shader_storage_buffer_object, NONE, 0) \
    X(OTHER_PACKING,        "such block layout",                      0,   0,   NONE, NONE, 0) \
    X(UNIFORM_DEFAULTS,     "initializers of uniforms",               120, 0,   NONE, NONE, 0) \
    X(SHARED_DEFAULTS,      "initializers of shared variables",       0,   0,   NONE, NONE, 0) \
    X(SUBROUTINES,          "subroutines",                            400, 0,   ARB_shader_subroutine, NONE, 0) \
    X(INVARIANT,            "'invariant'",                            120, 100, NONE, NONE, 0) \
    X(PRECISE,              "'precise'",                              400, 320, ARB_gpu_shader5, EXT_gpu_shader5, 0) \
    X(FLAT,                 "'flat' interpolation",                   130, 300, EXT_gpu_shader4, NONE, 0) \
    X(NOPERSPECTIVE,        "'noperspective' interpolation",          130, 0,   EXT_gpu_shader4, NV_shader_noperspective_interpolation, 0) \
    X(CENTROID,             "'centroid' interpolation",               120, 300, EXT_gpu_shader4, NONE, 0) \
    X(PER_SAMPLE,           "interpolation by sample",                400, 320, ARB_gpu_shader5, OES_shader_multisample_interpolation, 0) \
    X(BARYCENTRICS,         "barycentric coordinates",                0,   0,   EXT_fragment_shader_barycentric, EXT_fragment_shader_barycentric, 0) \
    /* Layout qualifiers. */ \
    X(END_LOCATIONS,        "locations",                              330, 300, ARB_explicit_attrib_location, NONE, 0) \
    X(VARYING_LOCATIONS,    "locations between stages",               410, 310, ARB_separate_shader_objects, EXT_separate_shader_objects, 0) \
    X(BLOCK_LOCATIONS,      "locations in blocks",                    440, 320, ARB_enhanced_layouts, EXT_shader_io_blocks, 0) \
    X(UNIFORM_LOCATIONS,    "locations of uniforms",                  430, 310, ARB_explicit_uniform_location, NONE, 0) \
    X(BINDINGS,             "bindings",                               420, 310, ARB_shading_language_420pack, NONE, 0) \
    X(ENHANCED_LAYOUTS,     "components and offsets",                 440, 0,   ARB_enhanced_layouts, NONE, 0) \
    X(DUAL_SOURCE,          "dual-source blending",                   330, 0,   ARB_explicit_attrib_location, EXT_blend_func_extended, 0) \
    X(COORD_CONVENTIONS,    "layout qualifiers on gl_FragCoord",      150, 0,   ARB_fragment_coord_conventions, NONE, 0) \
    X(CONSERVATIVE_DEPTH,   "layout qualifiers on gl_FragDepth",      420, 0,   ARB_conservative_depth, EXT_conservative_depth, 0) \
    X(EARLY_TESTS,          "'early_fragment_tests'",                 420, 310, ARB_shader_image_load_store, NONE, 0) \
    X(POST_DEPTH_COVERAGE,  "'post_depth_coverage'",                  0,   0,   ARB_post_depth_coverage, NONE, 0) \
    X(INTERLOCK,            "fragment interlock",                     0,   0,   ARB_fragment_shader_interlock, NONE, 0) \
    X(INVOCATIONS,          "instanced geometry shaders",             400, 320, ARB_gpu_shader5, EXT_geometry_shader, 0) \
    X(STREAMS,              "vertex streams",                         400, 0,   ARB_gpu_shader5, NONE, 0) \
    X(COMPUTE_DERIVATIVES,  "derivatives in compute shaders",         0,   0,   NV_compute_shader_derivatives, NV_compute_shader_derivatives, 0) \
    X(ADVANCED_BLENDING,    "advanced blend equations",               0,   320, KHR_blend_equation_advanced, KHR_blend_equation_advanced, 0) \
    X(MULTIVIEW,            "multiview rendering",                    0,   0,   OVR_multiview2, OVR_multiview2, 0) \
    /* Built-in variables. */ \
    X(FIXED_FUNCTION,       "fixed-function built-ins",               110, 0,   NONE, NONE, 0) \
    X(POINT_COORD,          "gl_PointCoord",                          120, 100, NONE, NONE, 0) \
    X(VERTEX_ID,            "gl_VertexID",                            130, 300, EXT_gpu_shader4, NONE, 0) \
    X(INSTANCE_ID,          "gl_InstanceID",                          140, 300, ARB_draw_instanced, NONE, 0) \
    X(BASE_VERTEX,          "gl_BaseVertex and gl_BaseInstance",      460, 0,   ARB_shader_draw_parameters, ANGLE_base_vertex_base_instance, 0) \
    X(DRAW_ID,              "gl_DrawID",                              460, 0,   ARB_shader_draw_parameters, ANGLE_multi_draw, 0) \
    X(CLIP_DISTANCE,        "gl_ClipDistance",                        130, 0,   NONE, EXT_clip_cull_distance, 0) \
    X(CULL_DISTANCE,        "gl_CullDistance",                        450, 0,   ARB_cull_distance, EXT_clip_cull_distance, 0) \
    X(WEB_DISTANCES,        "gl_ClipDistance and gl_CullDistance",    0,   0,   NONE, ANGLE_clip_cull_distance, 0) \
    X(GEOMETRY_POINT_SIZE,  "gl_PointSize in geometry shaders",       150, 0,   NONE, EXT_geometry_point_size, 0) \
    X(PATCH_POINT_SIZE,     "gl_PointSize in tessellation shaders",   150, 0,   NONE, EXT_tessellation_point_size, 0) \
    X(PRIMITIVE_ID,         "gl_PrimitiveID",                         150, 320, EXT_gpu_shader4, EXT_geometry_shader, 0) \
    X(VIEWPORT_INDEX,       "gl_ViewportIndex",                       410, 0,   ARB_viewport_array, NONE, 0) \
    X(FRAGMENT_LAYER,       "gl_Layer in fragment shaders",           430, 320, ARB_fragment_layer_viewport, EXT_geometry_shader, 0) \
    X(FRAGMENT_VIEWPORT,    "gl_ViewportIndex in fragment shaders",   430, 0,   ARB_fragment_layer_viewport, NONE, 0) \
    X(EARLY_LAYER,          "gl_Layer and gl_ViewportIndex in this stage", 0, 0, ARB_shader_viewport_layer_array, NONE, 0) \
    X(VERTEX_LAYER,         "gl_Layer in vertex shaders",             0,   0,   AMD_vertex_shader_layer, NONE, 0) \
    X(VERTEX_VIEWPORT,      "gl_ViewportIndex in vertex shaders",     0,   0,   AMD_vertex_shader_viewport_index, NONE, 0) \
    X(SAMPLE_VARIABLES,     "gl_SampleID and its kin",                400, 320, ARB_sample_shading, OES_sample_variables, 0) \
    X(SAMPLE_MASK_IN,       "gl_SampleMaskIn",                        400, 320, ARB_gpu_shader5, OES_sample_variables, 0) \
    X(HELPER_INVOCATION,    "gl_HelperInvocation",                    450, 310, ARB_ES3_1_compatibility, NONE, 0) \
    X(FRAG_DEPTH,           "gl_FragDepth",                           110, 300, NONE, EXT_frag_depth, 1) \
    X(FRAG_STENCIL,         "gl_FragStencilRefARB",                   0,   0,   ARB_shader_stencil_export, NONE, 0) \
    X(DRAW_BUFFERS,         "multiple fragment outputs",              110, 300, NONE, EXT_draw_buffers, 1) \
    /* Statements and operators. */ \
    X(SWITCH,               "'switch'",                               130, 300, NONE, NONE, 0) \
    X(INTEGER_OPERATORS,    "'%' and operators on bits",              130, 300, EXT_gpu_shader4, NONE, 0) \
    X(DYNAMIC_SUBSCRIPTS,   "subscripts that are neither constants nor loop indices", 110, 300, NONE, NONE, 0) \
    X(RESOURCE_SUBSCRIPTS,  "dynamic subscripts of samplers and uniform blocks", 400, 320, ARB_gpu_shader5, EXT_gpu_shader5, 0) \
    X(STORAGE_SUBSCRIPTS,   "dynamic subscripts of images, buffers and fragment outputs", 110, 0, NONE, NONE, 0) \
    X(NONUNIFORM,           "non-uniform subscripts of resources",    0,   0,   NONE, NONE, 0) \
    X(DEMOTE,               "'demote'",                               0,   0,   EXT_demote_to_helper_invocation, EXT_demote_to_helper_invocation, 0) \
    /* Built-in functions. */ \
    X(MATH_120,             "'transpose' and 'outerProduct'",         120, 300, NONE, NONE, 0) \
    X(MATH_130,             "such function",                          130, 300, NONE, NONE, 0) \
    X(INVERSE,              "'inverse'",                              140, 300, NONE, NONE, 0) \
    X(DETERMINANT,          "'determinant'",                          150, 300, NONE, NONE, 0) \
    X(INTEGER_MIX,          "'mix' of integers and booleans",         450, 310, NONE, NONE, 0) \
    X(FMA,                  "'fma'",                                  400, 320, ARB_gpu_shader5, EXT_gpu_shader5, 0) \
    X(BIT_ENCODING,         "access to the bits of floats",           330, 300, ARB_shader_bit_encoding, NONE, 0) \
    X(BIT_FUNCTIONS,        "functions on bits",                      400, 310, ARB_gpu_shader5, NONE, 0) \
    X(PACK_UNORM2,          "packing functions",                      400, 300, ARB_shading_language_packing, NONE, 0) \
    X(PACK_BYTES,           "packing functions",                      400, 310, ARB_shading_language_packing, NONE, 0) \
    X(PACK_SIGNED2,         "packing functions",                      420, 300, ARB_shading_language_packing, NONE, 0) \
    X(DERIVATIVES,          "derivatives",                            110, 300, NONE, OES_standard_derivatives, 1) \
    X(PARTIAL_INTERPOLANTS, "interpolation of components",            440, 0,   NONE, NONE, 0) \
    X(FINE_DERIVATIVES,     "fine and coarse derivatives",            450, 0,   ARB_derivative_control, NONE, 0) \
    X(TEXTURE_LOD,          "explicit levels and gradients in this stage", 130, 300, ARB_shader_texture_lod, EXT_shader_texture_lod, 1) \
    X(TEXTURES_130,         "texel offsets, nor such gradients",      130, 300, EXT_gpu_shader4, NONE, 0) \
    X(SHADOW_LOD_100,       "levels of shadow samplers",              110, 300, NONE, NONE, 0) \
    X(SHADOW_LOD,           "levels of such shadow samplers",         0,   0,   EXT_texture_shadow_lod, EXT_texture_shadow_lod, 0) \
    X(GATHER,               "'textureGather'",                        400, 310, ARB_texture_gather, NONE, 0) \
    X(GATHER_CHOICE,        "'textureGather' with a component or a depth", 400, 310, ARB_gpu_shader5, NONE, 0) \
    X(GATHER_OFFSETS,       "'textureGather' with several or variable offsets", 400, 320, ARB_gpu_shader5, EXT_gpu_shader5, 0) \
    X(QUERY_LOD,            "'textureQueryLod'",                      400, 0,   ARB_texture_query_lod, NONE, 0) \
    X(QUERY_LEVELS,         "'textureQueryLevels'",                   430, 0,   ARB_texture_query_levels, NONE, 0) \
    X(QUERY_SAMPLES,        "'textureSamples' and 'imageSamples'",    450, 0,   ARB_shader_texture_image_samples, NONE, 0) \
    X(SPARSE,               "sparse textures",                        0,   0,   ARB_sparse_texture2, NONE, 0) \
    X(LOD_CLAMP,            "clamped levels",                         0,   0,   ARB_sparse_texture_clamp, NONE, 0) \
    X(IMAGE_SIZE,           "'imageSize'",                            430, 310, ARB_shader_image_size, NONE, 0) \
    X(IMAGE_ATOMICS,        "atomic operations on images",            420, 320, ARB_shader_image_load_store, OES_shader_image_atomic, 0) \
    X(FLOAT_EXCHANGE,       "atomic exchanges of floats",             450, 320, ARB_ES3_1_compatibility, OES_shader_image_atomic, 0) \
    X(FLOAT_ATOMICS,        "atomic operations on floats",            0,   0,   NV_shader_atomic_float, NONE, 0) \
    X(INT64_ATOMICS,        "atomic operations on 64-bit integers",   0,   0,   NV_shader_atomic_int64, NONE, 0) \
    X(OTHER_ATOMICS,        "such atomic operation",                  0,   0,   NONE, NONE, 0) \
    X(COUNTER_OPERATIONS,   "such operation on atomic counters",      460, 0,   ARB_shader_atomic_counter_ops, NONE, 0) \
    X(MEMORY_BARRIERS,      "memory barriers",                        420, 310, ARB_shader_image_load_store, NONE, 0) \
    X(PARTIAL_BARRIERS,     "memory barriers",                        430, 310, NONE, NONE, 0) \
    X(CLOCK,                "clocks",                                 0,   0,   ARB_shader_clock, NONE, 0) \
    X(REALTIME_CLOCK,       "real-time clocks",                       0,   0,   EXT_shader_realtime_clock, NONE, 0) \
    X(GROUP_VOTE,           "votes",                                  460, 0,   ARB_shader_group_vote, NONE, 0) \
    X(INT64_SUBGROUPS,      "subgroup operations on 64-bit integers", 0,   0,   EXT_shader_subgroup_extended_types_int64, NONE, 0) \
    SUBGROUP_FEATURE(X, SUBGROUPS, basic) SUBGROUP_FEATURE(X, VOTES, vote) SUBGROUP_FEATURE(X, BALLOTS, ballot) \
    SUBGROUP_FEATURE(X, SHUFFLES, shuffle) SUBGROUP_FEATURE(X, SHIFTS, shuffle_relative) \
    SUBGROUP_FEATURE(X, ROTATIONS, rotate) SUBGROUP_FEATURE(X, QUADS, quad) \
    SUBGROUP_FEATURE(X, SCANS, arithmetic) SUBGROUP_FEATURE(X, CLUSTERS, clustered)

#define OUTPUT_EXTENSION_ID(id, ...) X_##id,
#define OUTPUT_FEATURE_ID(id, ...) CAN_##id,
enum { OUTPUT_EXTENSIONS(OUTPUT_EXTENSION_ID) OUTPUT_EXTENSION_COUNT };
typedef enum OutputFeature { OUTPUT_FEATURES(OUTPUT_FEATURE_ID) OUTPUT_FEATURE_COUNT } OutputFeature;
/* clang-format on */

#endif
