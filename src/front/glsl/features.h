/* Extensions, and the features that a version or an extension brings. */
#ifndef SHALE_FRONT_GLSL_FEATURES_H
#define SHALE_FRONT_GLSL_FEATURES_H

/* clang-format off */
/*    name without GL_                              profiles  also enables */
#define EXTENSIONS(X) \
    X(GOOGLE_include_directive,                     BOTH,     NONE) \
    X(GOOGLE_cpp_style_line_directive,              BOTH,     NONE) \
    X(ARB_shading_language_include,                 DESKTOP,  NONE) \
    X(KHR_vulkan_glsl,                              BOTH,     NONE) \
    X(ARB_arrays_of_arrays,                         DESKTOP,  NONE) \
    X(ARB_compute_shader,                           DESKTOP,  NONE) \
    X(ARB_conservative_depth,                       DESKTOP,  NONE) \
    X(ARB_cull_distance,                            DESKTOP,  NONE) \
    X(ARB_derivative_control,                       DESKTOP,  NONE) \
    X(ARB_draw_instanced,                           DESKTOP,  NONE) \
    X(ARB_enhanced_layouts,                         DESKTOP,  NONE) \
    X(ARB_explicit_attrib_location,                 DESKTOP,  NONE) \
    X(ARB_explicit_uniform_location,                DESKTOP,  NONE) \
    X(ARB_fragment_coord_conventions,               DESKTOP,  NONE) \
    X(ARB_fragment_layer_viewport,                  DESKTOP,  NONE) \
    X(ARB_fragment_shader_interlock,                DESKTOP,  NONE) \
    X(ARB_gpu_shader5,                              DESKTOP,  NONE) \
    X(ARB_gpu_shader_fp64,                          DESKTOP,  NONE) \
    X(ARB_gpu_shader_int64,                         DESKTOP,  NONE) \
    X(ARB_post_depth_coverage,                      DESKTOP,  EXT_post_depth_coverage) \
    X(ARB_sample_shading,                           DESKTOP,  NONE) \
    X(ARB_separate_shader_objects,                  DESKTOP,  NONE) \
    X(ARB_shader_bit_encoding,                      DESKTOP,  NONE) \
    X(ARB_shader_clock,                             DESKTOP,  NONE) \
    X(ARB_shader_draw_parameters,                   DESKTOP,  NONE) \
    X(ARB_shader_group_vote,                        DESKTOP,  NONE) \
    X(ARB_shader_image_load_store,                  DESKTOP,  NONE) \
    X(ARB_shader_image_size,                        DESKTOP,  NONE) \
    X(ARB_shader_stencil_export,                    DESKTOP,  NONE) \
    X(ARB_shader_storage_buffer_object,             DESKTOP,  NONE) \
    X(ARB_shader_texture_image_samples,             DESKTOP,  NONE) \
    X(ARB_shader_viewport_layer_array,              DESKTOP,  NONE) \
    X(ARB_shading_language_420pack,                 DESKTOP,  NONE) \
    X(ARB_shading_language_packing,                 DESKTOP,  NONE) \
    X(ARB_sparse_texture2,                          DESKTOP,  NONE) \
    X(ARB_sparse_texture_clamp,                     DESKTOP,  NONE) \
    X(ARB_tessellation_shader,                      DESKTOP,  NONE) \
    X(ARB_texture_cube_map_array,                   DESKTOP,  NONE) \
    X(ARB_texture_gather,                           DESKTOP,  NONE) \
    X(ARB_texture_multisample,                      DESKTOP,  NONE) \
    X(ARB_texture_query_levels,                     DESKTOP,  NONE) \
    X(ARB_texture_query_lod,                        DESKTOP,  NONE) \
    X(ARB_uniform_buffer_object,                    DESKTOP,  NONE) \
    X(ARB_vertex_attrib_64bit,                      DESKTOP,  ARB_gpu_shader_fp64) \
    X(ARB_viewport_array,                           DESKTOP,  NONE) \
    X(AMD_gpu_shader_half_float,                    DESKTOP,  EXT_shader_explicit_arithmetic_types_float16) \
    X(AMD_gpu_shader_int16,                         DESKTOP,  EXT_shader_explicit_arithmetic_types_int16) \
    X(NV_compute_shader_derivatives,                BOTH,     KHR_compute_shader_derivatives) \
    X(NV_conservative_raster_underestimation,       DESKTOP,  NONE) \
    X(NV_shader_atomic_int64,                       DESKTOP,  EXT_shader_atomic_int64) \
    X(NV_shader_noperspective_interpolation,        ES,       NONE) \
    X(NV_image_formats,                             ES,       NONE) \
    X(OES_geometry_point_size,                      ES,       EXT_geometry_point_size) \
    X(OES_geometry_shader,                          ES,       EXT_geometry_shader) \
    X(OES_gpu_shader5,                              ES,       EXT_gpu_shader5) \
    X(OES_primitive_bounding_box,                   ES,       NONE) \
    X(OES_sample_variables,                         ES,       NONE) \
    X(OES_shader_image_atomic,                      ES,       NONE) \
    X(OES_shader_io_blocks,                         ES,       EXT_shader_io_blocks) \
    X(OES_shader_multisample_interpolation,         ES,       NONE) \
    X(OES_tessellation_point_size,                  ES,       EXT_tessellation_point_size) \
    X(OES_tessellation_shader,                      ES,       EXT_tessellation_shader) \
    X(OES_texture_buffer,                           ES,       EXT_texture_buffer) \
    X(OES_texture_cube_map_array,                   ES,       EXT_texture_cube_map_array) \
    X(OES_texture_storage_multisample_2d_array,     ES,       NONE) \
    X(EXT_blend_func_extended,                      ES,       NONE) \
    X(EXT_clip_cull_distance,                       ES,       NONE) \
    X(EXT_conservative_depth,                       ES,       NONE) \
    X(EXT_geometry_point_size,                      ES,       NONE) \
    X(EXT_geometry_shader,                          ES,       EXT_shader_io_blocks) \
    X(EXT_gpu_shader5,                              ES,       NONE) \
    X(EXT_shader_implicit_conversions,              ES,       NONE) \
    X(EXT_shader_non_constant_global_initializers,  ES,       NONE) \
    X(EXT_tessellation_point_size,                  ES,       NONE) \
    X(EXT_tessellation_shader,                      ES,       EXT_shader_io_blocks) \
    X(EXT_texture_buffer,                           ES,       NONE) \
    X(EXT_texture_cube_map_array,                   ES,       NONE) \
    X(EXT_buffer_reference2,                        BOTH,     EXT_buffer_reference) \
    X(EXT_buffer_reference_uvec2,                   BOTH,     EXT_buffer_reference) \
    X(EXT_buffer_reference,                         BOTH,     NONE) \
    X(EXT_control_flow_attributes2,                 BOTH,     EXT_control_flow_attributes) \
    X(EXT_control_flow_attributes,                  BOTH,     NONE) \
    X(EXT_debug_printf,                             BOTH,     NONE) \
    X(EXT_demote_to_helper_invocation,              BOTH,     NONE) \
    X(EXT_descriptor_heap,                          BOTH,     NONE) \
    X(EXT_device_group,                             BOTH,     NONE) \
    X(EXT_expect_assume,                            BOTH,     NONE) \
    X(EXT_fragment_invocation_density,              BOTH,     NONE) \
    X(EXT_fragment_shader_barycentric,              BOTH,     NONE) \
    X(EXT_fragment_shading_rate,                    BOTH,     NONE) \
    X(EXT_integer_dot_product,                      BOTH,     NONE) \
    X(EXT_maximal_reconvergence,                    BOTH,     EXT_control_flow_attributes) \
    X(EXT_mesh_shader,                              BOTH,     EXT_shader_io_blocks) \
    X(EXT_multiview,                                BOTH,     NONE) \
    X(EXT_nonuniform_qualifier,                     BOTH,     NONE) \
    X(EXT_null_initializer,                         BOTH,     NONE) \
    X(EXT_post_depth_coverage,                      BOTH,     NONE) \
    X(EXT_ray_cull_mask,                            DESKTOP,  NONE) \
    X(EXT_ray_flags_primitive_culling,              DESKTOP,  NONE) \
    X(EXT_ray_query,                                DESKTOP,  NONE) \
    X(EXT_ray_tracing,                              DESKTOP,  NONE) \
    X(EXT_ray_tracing_position_fetch,               DESKTOP,  NONE) \
    X(EXT_samplerless_texture_functions,            BOTH,     NONE) \
    X(EXT_scalar_block_layout,                      BOTH,     NONE) \
    X(EXT_shader_16bit_storage,                     BOTH,     NONE) \
    X(EXT_shader_8bit_storage,                      BOTH,     NONE) \
    X(EXT_shader_atomic_float2,                     BOTH,     EXT_shader_atomic_float) \
    X(EXT_shader_atomic_float,                      BOTH,     NONE) \
    X(EXT_shader_atomic_int64,                      BOTH,     NONE) \
    X(EXT_shader_explicit_arithmetic_types,         BOTH,     NONE) \
    X(EXT_shader_explicit_arithmetic_types_int8,    BOTH,     NONE) \
    X(EXT_shader_explicit_arithmetic_types_int16,   BOTH,     NONE) \
    X(EXT_shader_explicit_arithmetic_types_int32,   BOTH,     NONE) \
    X(EXT_shader_explicit_arithmetic_types_int64,   BOTH,     NONE) \
    X(EXT_shader_explicit_arithmetic_types_float16, BOTH,     NONE) \
    X(EXT_shader_explicit_arithmetic_types_float32, BOTH,     NONE) \
    X(EXT_shader_explicit_arithmetic_types_float64, BOTH,     NONE) \
    X(EXT_shader_image_int64,                       BOTH,     NONE) \
    X(EXT_shader_image_load_formatted,              BOTH,     NONE) \
    X(EXT_shader_integer_mix,                       BOTH,     NONE) \
    X(EXT_shader_io_blocks,                         ES,       NONE) \
    X(EXT_shader_quad_control,                      BOTH,     NONE) \
    X(EXT_shader_realtime_clock,                    BOTH,     NONE) \
    X(EXT_shader_subgroup_extended_types_int8,      BOTH,     NONE) \
    X(EXT_shader_subgroup_extended_types_int16,     BOTH,     NONE) \
    X(EXT_shader_subgroup_extended_types_int64,     BOTH,     NONE) \
    X(EXT_shader_subgroup_extended_types_float16,   BOTH,     NONE) \
    X(EXT_subgroup_uniform_control_flow,            BOTH,     EXT_control_flow_attributes) \
    X(EXT_terminate_invocation,                     BOTH,     NONE) \
    X(EXT_texture_shadow_lod,                       BOTH,     NONE) \
    X(KHR_compute_shader_derivatives,               BOTH,     NONE) \
    X(KHR_memory_scope_semantics,                   BOTH,     NONE) \
    X(KHR_shader_subgroup_arithmetic,               BOTH,     KHR_shader_subgroup_basic) \
    X(KHR_shader_subgroup_ballot,                   BOTH,     KHR_shader_subgroup_basic) \
    X(KHR_shader_subgroup_clustered,                BOTH,     KHR_shader_subgroup_basic) \
    X(KHR_shader_subgroup_quad,                     BOTH,     KHR_shader_subgroup_basic) \
    X(KHR_shader_subgroup_rotate,                   BOTH,     KHR_shader_subgroup_basic) \
    X(KHR_shader_subgroup_shuffle,                  BOTH,     KHR_shader_subgroup_basic) \
    X(KHR_shader_subgroup_shuffle_relative,         BOTH,     KHR_shader_subgroup_basic) \
    X(KHR_shader_subgroup_vote,                     BOTH,     KHR_shader_subgroup_basic) \
    X(KHR_shader_subgroup_basic,                    BOTH,     NONE)

#define WITH_EXPLICIT(type) F_EXT_shader_explicit_arithmetic_types_##type, F_EXT_shader_explicit_arithmetic_types

/* The first desktop and ES versions that have it (0: none), and earlier features that each bring it. */
#define FEATURES(X) \
    X(CORE,                 110, 100, 0) \
    X(DESKTOP,              110, 0,   0) \
    X(NOT_IN_VULKAN,        0,   0,   0) \
    X(CONVERSIONS,          120, 0,   F_EXT_shader_implicit_conversions) \
    X(INT_TO_UINT,          400, 0,   F_ARB_gpu_shader5, F_EXT_shader_implicit_conversions) \
    X(RUNTIME_INITIALIZERS, 120, 0,   F_EXT_shader_non_constant_global_initializers) \
    X(NOPERSPECTIVE,        130, 0,   F_NV_shader_noperspective_interpolation) \
    X(CLIP_DISTANCE,        130, 0,   F_EXT_clip_cull_distance) \
    X(CULL_DISTANCE,        450, 0,   F_ARB_cull_distance, F_EXT_clip_cull_distance) \
    X(GEOMETRY,             150, 320, F_EXT_geometry_shader) \
    X(TESSELLATION,         400, 320, F_ARB_tessellation_shader, F_EXT_tessellation_shader) \
    X(COMPUTE,              430, 310, F_ARB_compute_shader) \
    X(IO_BLOCKS,            150, 320, F_EXT_shader_io_blocks) \
    X(BUFFERS,              430, 310, F_ARB_shader_storage_buffer_object) \
    X(ARRAYS_OF_ARRAYS,     430, 310, F_ARB_arrays_of_arrays) \
    X(420PACK,              420, 0,   F_ARB_shading_language_420pack) \
    X(ENHANCED_LAYOUTS,     440, 0,   F_ARB_enhanced_layouts) \
    X(DUAL_SOURCE,          140, 0,   F_EXT_blend_func_extended) \
    X(CONSERVATIVE_DEPTH,   420, 0,   F_ARB_conservative_depth, F_EXT_conservative_depth) \
    X(BIT_ENCODING,         330, 300, F_ARB_shader_bit_encoding, F_ARB_gpu_shader5) \
    X(PACKING,              400, 300, F_ARB_shading_language_packing, F_ARB_gpu_shader5) \
    X(BIT_FUNCTIONS,        400, 310, F_ARB_gpu_shader5) \
    X(SHADER5,              400, 320, F_ARB_gpu_shader5, F_EXT_gpu_shader5) \
    X(STREAMS,              400, 0,   F_ARB_gpu_shader5) \
    X(INTEGER_MIX,          450, 310, F_EXT_shader_integer_mix) \
    X(INTERPOLATE_AT,       400, 320, F_ARB_gpu_shader5, F_OES_shader_multisample_interpolation) \
    X(SAMPLE_VARIABLES,     400, 320, F_ARB_sample_shading, F_OES_sample_variables) \
    X(HELPER_INVOCATION,    450, 310, 0) \
    X(FINE_DERIVATIVES,     450, 0,   F_ARB_derivative_control) \
    X(VIEWPORT_INDEX,       410, 0,   F_ARB_viewport_array) \
    X(VERSION_460,          460, 0,   0) \
    X(BUFFER_TEXTURES,      140, 320, F_EXT_texture_buffer) \
    X(CUBE_ARRAYS,          400, 320, F_ARB_texture_cube_map_array, F_EXT_texture_cube_map_array) \
    X(MULTISAMPLE,          150, 310, F_ARB_texture_multisample) \
    X(MULTISAMPLE_ARRAYS,   150, 320, F_ARB_texture_multisample, F_OES_texture_storage_multisample_2d_array) \
    X(GATHER,               400, 310, F_ARB_texture_gather, F_ARB_gpu_shader5) \
    X(QUERY_LOD,            400, 0,   F_ARB_texture_query_lod) \
    X(QUERY_LEVELS,         430, 0,   F_ARB_texture_query_levels) \
    X(QUERY_SAMPLES,        450, 0,   F_ARB_shader_texture_image_samples) \
    X(IMAGES,               420, 310, F_ARB_shader_image_load_store) \
    X(IMAGE_ATOMICS,        420, 320, F_ARB_shader_image_load_store, F_OES_shader_image_atomic) \
    X(ALL_FORMATS,          110, 0,   F_NV_image_formats) \
    X(MEMORY_QUALIFIERS,    420, 310, F_IMAGES, F_BUFFERS) \
    X(ACCELERATION,         0,   0,   F_EXT_ray_tracing, F_EXT_ray_query) \
    X(INT8,                 0,   0,   WITH_EXPLICIT(int8)) \
    X(INT16,                0,   0,   WITH_EXPLICIT(int16)) \
    X(INT32,                0,   0,   WITH_EXPLICIT(int32)) \
    X(INT64,                0,   0,   WITH_EXPLICIT(int64), F_ARB_gpu_shader_int64) \
    X(FLOAT16,              0,   0,   WITH_EXPLICIT(float16)) \
    X(FLOAT32,              0,   0,   WITH_EXPLICIT(float32)) \
    X(FLOAT64,              0,   0,   WITH_EXPLICIT(float64)) \
    X(DOUBLE,               400, 0,   F_ARB_gpu_shader_fp64, F_FLOAT64) \
    X(INT8_TYPES,           0,   0,   F_INT8, F_EXT_shader_8bit_storage) \
    X(INT16_TYPES,          0,   0,   F_INT16, F_EXT_shader_16bit_storage) \
    X(FLOAT16_TYPES,        0,   0,   F_FLOAT16, F_EXT_shader_16bit_storage) \
    X(SIZED_INTEGERS,       0,   0,   F_INT8, F_INT16, F_INT64) \
    X(SIZED_TYPES,          0,   0,   F_SIZED_INTEGERS, F_FLOAT16, F_FLOAT64)

#define FEATURE_ID(id, ...) F_##id,
typedef enum Feature {
    F_NONE,
    EXTENSIONS(FEATURE_ID)
    FEATURES(FEATURE_ID)
    FEATURE_COUNT,
    EXTENSION_COUNT = F_CORE
} Feature;
/* clang-format on */

#endif
