/* Extensions, and the features that a version or an extension brings. */
#ifndef SHALE_FRONT_GLSL_FEATURES_H
#define SHALE_FRONT_GLSL_FEATURES_H

/* clang-format off */
/* The name without GL_; the first desktop and ES versions that offer it (0: none); the dialects that do, with
 * ES_100 if no later ES version does; and a later extension that it also enables. */
#define EXTENSIONS(X) \
    X(GOOGLE_include_directive,                     110, 100, VK | GL,           NONE) \
    X(GOOGLE_cpp_style_line_directive,              110, 100, VK | GL,           NONE) \
    X(ARB_shading_language_include,                 110, 0,   VK | GL,           NONE) \
    X(KHR_vulkan_glsl,                              140, 310, VK,                NONE) \
    X(ANGLE_base_vertex_base_instance,              0,   300, GL | WEB,          NONE) \
    X(ANGLE_clip_cull_distance,                     0,   300, GL | WEB,          EXT_clip_cull_distance) \
    X(ANGLE_multi_draw,                             0,   100, GL | WEB,          NONE) \
    X(OVR_multiview2,                               130, 300, GL | WEB,          OVR_multiview) \
    X(OVR_multiview,                                130, 300, GL,                NONE) \
    X(AMD_conservative_depth,                       110, 0,   GL,                ARB_conservative_depth) \
    X(AMD_shader_stencil_export,                    110, 0,   GL,                NONE) \
    X(AMD_vertex_shader_layer,                      110, 0,   GL,                NONE) \
    X(AMD_vertex_shader_viewport_index,             110, 0,   GL,                NONE) \
    X(ARB_compatibility,                            140, 0,   GL,                NONE) \
    X(ARB_draw_buffers,                             110, 0,   GL,                NONE) \
    X(ARB_ES3_1_compatibility,                      110, 0,   GL,                EXT_shader_integer_mix) \
    X(ARB_shader_atomic_counter_ops,                110, 0,   GL,                NONE) \
    X(ARB_shader_atomic_counters,                   110, 0,   GL,                NONE) \
    X(ARB_shader_precision,                         110, 0,   GL,                NONE) \
    X(ARB_shader_subroutine,                        110, 0,   GL,                NONE) \
    X(ARB_shader_texture_lod,                       110, 0,   GL,                NONE) \
    X(ARB_texture_rectangle,                        110, 0,   GL,                NONE) \
    X(EXT_draw_instanced,                           110, 0,   GL,                NONE) \
    X(EXT_gpu_shader4,                              110, 0,   GL,                NONE) \
    X(EXT_texture_array,                            110, 0,   GL,                NONE) \
    X(EXT_draw_buffers,                             0,   100, GL | WEB | ES_100, NONE) \
    X(EXT_frag_depth,                               0,   100, GL | WEB | ES_100, NONE) \
    X(EXT_primitive_bounding_box,                   0,   310, VK | GL,           NONE) \
    X(EXT_separate_shader_objects,                  0,   100, GL,                NONE) \
    X(EXT_shader_texture_lod,                       0,   100, GL | WEB | ES_100, NONE) \
    X(EXT_shadow_samplers,                          0,   100, GL | ES_100,       NONE) \
    X(OES_EGL_image_external,                       0,   100, GL,                NONE) \
    X(OES_EGL_image_external_essl3,                 0,   300, GL,                NONE) \
    X(OES_standard_derivatives,                     0,   100, GL | WEB | ES_100, NONE) \
    X(KHR_blend_equation_advanced,                  150, 300, GL,                NONE) \
    X(OES_texture_3D,                               0,   100, GL | ES_100,       NONE) \
    X(ARB_arrays_of_arrays,                         110, 0,   VK | GL,           NONE) \
    X(ARB_compute_shader,                           110, 0,   VK | GL,           NONE) \
    X(ARB_conservative_depth,                       110, 0,   VK | GL,           NONE) \
    X(ARB_cull_distance,                            110, 0,   VK | GL,           NONE) \
    X(ARB_derivative_control,                       110, 0,   VK | GL,           NONE) \
    X(ARB_draw_instanced,                           110, 0,   VK | GL,           NONE) \
    X(ARB_enhanced_layouts,                         110, 0,   VK | GL,           NONE) \
    X(ARB_explicit_attrib_location,                 110, 0,   VK | GL,           NONE) \
    X(ARB_explicit_uniform_location,                110, 0,   VK | GL,           NONE) \
    X(ARB_fragment_coord_conventions,               110, 0,   VK | GL,           NONE) \
    X(ARB_fragment_layer_viewport,                  110, 0,   VK | GL,           NONE) \
    X(ARB_fragment_shader_interlock,                110, 0,   VK | GL,           NONE) \
    X(ARB_gpu_shader5,                              110, 0,   VK | GL,           NONE) \
    X(ARB_gpu_shader_fp64,                          110, 0,   VK | GL,           NONE) \
    X(ARB_gpu_shader_int64,                         110, 0,   VK | GL,           NONE) \
    X(ARB_post_depth_coverage,                      110, 0,   VK | GL,           EXT_post_depth_coverage) \
    X(ARB_sample_shading,                           110, 0,   VK | GL,           NONE) \
    X(ARB_separate_shader_objects,                  110, 0,   VK | GL,           NONE) \
    X(ARB_shader_bit_encoding,                      110, 0,   VK | GL,           NONE) \
    X(ARB_shader_clock,                             110, 0,   VK | GL,           NONE) \
    X(ARB_shader_draw_parameters,                   110, 0,   VK | GL,           NONE) \
    X(ARB_shader_group_vote,                        110, 0,   VK | GL,           NONE) \
    X(ARB_shader_image_load_store,                  110, 0,   VK | GL,           NONE) \
    X(ARB_shader_image_size,                        110, 0,   VK | GL,           NONE) \
    X(ARB_shader_stencil_export,                    110, 0,   VK | GL,           NONE) \
    X(ARB_shader_storage_buffer_object,             110, 0,   VK | GL,           NONE) \
    X(ARB_shader_texture_image_samples,             110, 0,   VK | GL,           NONE) \
    X(ARB_shader_viewport_layer_array,              110, 0,   VK | GL,           NONE) \
    X(ARB_shading_language_420pack,                 110, 0,   VK | GL,           NONE) \
    X(ARB_shading_language_packing,                 110, 0,   VK | GL,           NONE) \
    X(ARB_sparse_texture2,                          110, 0,   VK | GL,           NONE) \
    X(ARB_sparse_texture_clamp,                     110, 0,   VK | GL,           NONE) \
    X(ARB_tessellation_shader,                      110, 0,   VK | GL,           NONE) \
    X(ARB_texture_cube_map_array,                   110, 0,   VK | GL,           NONE) \
    X(ARB_texture_gather,                           110, 0,   VK | GL,           NONE) \
    X(ARB_texture_multisample,                      110, 0,   VK | GL,           NONE) \
    X(ARB_texture_query_levels,                     110, 0,   VK | GL,           NONE) \
    X(ARB_texture_query_lod,                        110, 0,   VK | GL,           NONE) \
    X(ARB_uniform_buffer_object,                    110, 0,   VK | GL,           NONE) \
    X(ARB_vertex_attrib_64bit,                      110, 0,   VK | GL,           ARB_gpu_shader_fp64) \
    X(ARB_viewport_array,                           110, 0,   VK | GL,           NONE) \
    X(AMD_gpu_shader_half_float,                    110, 0,   VK | GL,           EXT_shader_explicit_arithmetic_types_float16) \
    X(AMD_gpu_shader_int16,                         110, 0,   VK | GL,           EXT_shader_explicit_arithmetic_types_int16) \
    X(NV_compute_shader_derivatives,                140, 310, VK | GL,           KHR_compute_shader_derivatives) \
    X(NV_conservative_raster_underestimation,       140, 0,   VK | GL,           NONE) \
    X(NV_shader_atomic_float,                       140, 0,   GL,                EXT_shader_atomic_float) \
    X(NV_shader_atomic_int64,                       140, 0,   VK | GL,           EXT_shader_atomic_int64) \
    X(NV_shader_noperspective_interpolation,        0,   300, VK | GL | WEB,     NONE) \
    X(NV_image_formats,                             0,   310, VK | GL,           NONE) \
    X(OES_geometry_point_size,                      0,   310, VK | GL,           EXT_geometry_point_size) \
    X(OES_geometry_shader,                          0,   310, VK | GL,           EXT_geometry_shader) \
    X(OES_gpu_shader5,                              0,   310, VK | GL,           EXT_gpu_shader5) \
    X(OES_primitive_bounding_box,                   0,   310, VK | GL,           NONE) \
    X(OES_sample_variables,                         0,   300, VK | GL | WEB,     NONE) \
    X(OES_shader_image_atomic,                      0,   310, VK | GL,           NONE) \
    X(OES_shader_io_blocks,                         0,   310, VK | GL,           EXT_shader_io_blocks) \
    X(OES_shader_multisample_interpolation,         0,   300, VK | GL | WEB,     NONE) \
    X(OES_tessellation_point_size,                  0,   310, VK | GL,           EXT_tessellation_point_size) \
    X(OES_tessellation_shader,                      0,   310, VK | GL,           EXT_tessellation_shader) \
    X(OES_texture_buffer,                           0,   310, VK | GL,           EXT_texture_buffer) \
    X(OES_texture_cube_map_array,                   0,   310, VK | GL,           EXT_texture_cube_map_array) \
    X(OES_texture_storage_multisample_2d_array,     0,   310, VK | GL,           NONE) \
    X(EXT_blend_func_extended,                      0,   100, VK | GL | WEB,     NONE) \
    X(EXT_clip_cull_distance,                       0,   300, VK | GL,           NONE) \
    X(EXT_conservative_depth,                       0,   300, VK | GL | WEB,     NONE) \
    X(EXT_geometry_point_size,                      0,   310, VK | GL,           NONE) \
    X(EXT_geometry_shader,                          0,   310, VK | GL,           EXT_shader_io_blocks) \
    X(EXT_gpu_shader5,                              0,   310, VK | GL,           NONE) \
    X(EXT_shader_implicit_conversions,              0,   310, VK | GL,           NONE) \
    X(EXT_shader_non_constant_global_initializers,  0,   100, VK | GL,           NONE) \
    X(EXT_tessellation_point_size,                  0,   310, VK | GL,           NONE) \
    X(EXT_tessellation_shader,                      0,   310, VK | GL,           EXT_shader_io_blocks) \
    X(EXT_texture_buffer,                           0,   310, VK | GL,           NONE) \
    X(EXT_texture_cube_map_array,                   0,   310, VK | GL,           NONE) \
    X(EXT_buffer_reference2,                        140, 310, VK,                EXT_buffer_reference) \
    X(EXT_buffer_reference_uvec2,                   140, 310, VK,                EXT_buffer_reference) \
    X(EXT_buffer_reference,                         140, 310, VK,                NONE) \
    X(EXT_control_flow_attributes2,                 140, 310, VK | GL,           EXT_control_flow_attributes) \
    X(EXT_control_flow_attributes,                  110, 100, VK | GL,           NONE) \
    X(EXT_debug_printf,                             140, 310, VK,                NONE) \
    X(EXT_demote_to_helper_invocation,              130, 310, VK | GL,           NONE) \
    X(EXT_descriptor_heap,                          140, 310, VK,                NONE) \
    X(EXT_device_group,                             140, 310, VK,                NONE) \
    X(EXT_expect_assume,                            140, 310, VK | GL,           NONE) \
    X(EXT_fragment_invocation_density,              140, 310, VK,                NONE) \
    X(EXT_fragment_shader_barycentric,              140, 310, VK | GL,           NONE) \
    X(EXT_fragment_shading_rate,                    140, 310, VK | GL,           NONE) \
    X(EXT_integer_dot_product,                      140, 310, VK | GL,           NONE) \
    X(EXT_maximal_reconvergence,                    140, 310, VK | GL,           EXT_control_flow_attributes) \
    X(EXT_mesh_shader,                              140, 310, VK,                EXT_shader_io_blocks) \
    X(EXT_multiview,                                140, 310, VK,                NONE) \
    X(EXT_nonuniform_qualifier,                     140, 310, VK | GL,           NONE) \
    X(EXT_null_initializer,                         140, 310, VK | GL,           NONE) \
    X(EXT_post_depth_coverage,                      140, 310, VK | GL,           NONE) \
    X(EXT_ray_cull_mask,                            140, 0,   VK,                NONE) \
    X(EXT_ray_flags_primitive_culling,              140, 0,   VK,                NONE) \
    X(EXT_ray_query,                                140, 0,   VK,                NONE) \
    X(EXT_ray_tracing,                              140, 0,   VK,                NONE) \
    X(EXT_ray_tracing_position_fetch,               140, 0,   VK,                NONE) \
    X(EXT_samplerless_texture_functions,            140, 310, VK,                NONE) \
    X(EXT_scalar_block_layout,                      140, 310, VK,                NONE) \
    X(EXT_shader_16bit_storage,                     140, 310, VK | GL,           NONE) \
    X(EXT_shader_8bit_storage,                      140, 310, VK | GL,           NONE) \
    X(EXT_shader_atomic_float2,                     140, 310, VK | GL,           EXT_shader_atomic_float) \
    X(EXT_shader_atomic_float,                      140, 310, VK | GL,           NONE) \
    X(EXT_shader_atomic_int64,                      140, 310, VK | GL,           NONE) \
    X(EXT_shader_explicit_arithmetic_types,         140, 310, VK | GL,           NONE) \
    X(EXT_shader_explicit_arithmetic_types_int8,    140, 310, VK | GL,           NONE) \
    X(EXT_shader_explicit_arithmetic_types_int16,   140, 310, VK | GL,           NONE) \
    X(EXT_shader_explicit_arithmetic_types_int32,   140, 310, VK | GL,           NONE) \
    X(EXT_shader_explicit_arithmetic_types_int64,   140, 310, VK | GL,           NONE) \
    X(EXT_shader_explicit_arithmetic_types_float16, 140, 310, VK | GL,           NONE) \
    X(EXT_shader_explicit_arithmetic_types_float32, 140, 310, VK | GL,           NONE) \
    X(EXT_shader_explicit_arithmetic_types_float64, 140, 310, VK | GL,           NONE) \
    X(EXT_shader_image_int64,                       140, 310, VK | GL,           NONE) \
    X(EXT_shader_image_load_formatted,              130, 310, VK | GL,           NONE) \
    X(EXT_shader_integer_mix,                       130, 300, VK | GL,           NONE) \
    X(EXT_shader_io_blocks,                         0,   310, VK | GL,           NONE) \
    X(EXT_shader_quad_control,                      140, 310, VK | GL,           NONE) \
    X(EXT_shader_realtime_clock,                    140, 310, VK | GL,           NONE) \
    X(EXT_shader_subgroup_extended_types_int8,      140, 310, VK | GL,           NONE) \
    X(EXT_shader_subgroup_extended_types_int16,     140, 310, VK | GL,           NONE) \
    X(EXT_shader_subgroup_extended_types_int64,     140, 310, VK | GL,           NONE) \
    X(EXT_shader_subgroup_extended_types_float16,   140, 310, VK | GL,           NONE) \
    X(EXT_subgroup_uniform_control_flow,            140, 310, VK | GL,           EXT_control_flow_attributes) \
    X(EXT_terminate_invocation,                     140, 310, VK | GL,           NONE) \
    X(EXT_texture_shadow_lod,                       130, 300, VK | GL,           NONE) \
    X(KHR_compute_shader_derivatives,               140, 310, VK | GL,           NONE) \
    X(KHR_memory_scope_semantics,                   140, 310, VK,                NONE) \
    X(KHR_shader_subgroup_arithmetic,               140, 310, VK | GL,           KHR_shader_subgroup_basic) \
    X(KHR_shader_subgroup_ballot,                   140, 310, VK | GL,           KHR_shader_subgroup_basic) \
    X(KHR_shader_subgroup_clustered,                140, 310, VK | GL,           KHR_shader_subgroup_basic) \
    X(KHR_shader_subgroup_quad,                     140, 310, VK | GL,           KHR_shader_subgroup_basic) \
    X(KHR_shader_subgroup_rotate,                   140, 310, VK | GL,           KHR_shader_subgroup_basic) \
    X(KHR_shader_subgroup_shuffle,                  140, 310, VK | GL,           KHR_shader_subgroup_basic) \
    X(KHR_shader_subgroup_shuffle_relative,         140, 310, VK | GL,           KHR_shader_subgroup_basic) \
    X(KHR_shader_subgroup_vote,                     140, 310, VK | GL,           KHR_shader_subgroup_basic) \
    X(KHR_shader_subgroup_basic,                    140, 310, VK | GL,           NONE)

#define WITH_EXPLICIT(type) F_EXT_shader_explicit_arithmetic_types_##type, F_EXT_shader_explicit_arithmetic_types

/* Features of only some dialects, or that were taken out again: the dialects; the first desktop version that has
 * it and the first that lacks it (0: none); the same for ES; and earlier features that each bring it. */
#define LIMITED_FEATURES(X) \
    X(VULKAN,               VK,       110, 0,   100, 0,   0) \
    X(VULKAN_DESKTOP,       VK,       110, 0,   0,   0,   0) \
    X(NOT_IN_VULKAN,        GL | WEB, 110, 0,   100, 0,   0) \
    X(WEBGL,                WEB,      0,   0,   100, 0,   0) \
    X(NOT_WEBGL,            VK | GL,  110, 0,   100, 0,   0) \
    X(GL_ONLY,              GL,       110, 0,   100, 0,   0) \
    X(DESKTOP_OPENGL,       GL,       110, 0,   0,   0,   0) \
    X(ES_100,               GL | WEB, 0,   0,   100, 300, 0) \
    X(GLSL_110,             GL,       110, 120, 0,   0,   0) \
    X(COMPATIBILITY,        GL,       110, 140, 0,   0,   F_ARB_compatibility) /* Or by the profile. */ \
    X(DESKTOP_LEGACY,       GL,       110, 420, 0,   0,   F_COMPATIBILITY) \
    X(LEGACY,               GL | WEB, 110, 420, 100, 300, F_COMPATIBILITY) /* attribute, varying, gl_FragColor */ \
    X(UNIFORM_INITIALIZERS, GL,       120, 0,   0,   0,   0) \
    X(UNIFORM_LOCATIONS,    GL,       430, 0,   310, 0,   F_ARB_explicit_uniform_location) \
    X(SUBROUTINES,          GL,       400, 0,   0,   0,   F_ARB_shader_subroutine) \
    X(ATOMIC_COUNTERS,      GL,       420, 0,   310, 0,   F_ARB_shader_atomic_counters) \
    X(COUNTER_OPERATIONS,   GL,       460, 0,   0,   0,   0) \
    X(RECTANGLES,           GL,       140, 0,   0,   0,   F_ARB_texture_rectangle) \
    X(INTEGER_RECTANGLES,   GL,       140, 0,   0,   0,   F_EXT_gpu_shader4) \
    X(BEFORE_140,           GL | WEB, 110, 140, 100, 300, 0) \
    X(ONLY_130,             GL,       130, 140, 0,   0,   0) \
    X(SHADOW_IMAGE_WORDS,   GL | WEB, 130, 430, 0,   0,   F_WEBGL) \
    X(EXTERNAL_IMAGES,      GL,       0,   0,   0,   0,   F_OES_EGL_image_external_essl3, F_OES_EGL_image_external) \
    X(LEGACY_LOD,           GL,       130, 420, 0,   0,   F_ARB_shader_texture_lod, F_EXT_gpu_shader4) /* Or by the profile. */ \
    X(LEGACY_ARRAYS,        GL,       0,   0,   0,   0,   F_EXT_texture_array, F_EXT_gpu_shader4) \
    X(COUNTER_BARRIER,      GL,       430, 0,   310, 0,   F_ARB_compute_shader) \
    X(NUM_SAMPLES,          GL | WEB, 400, 0,   320, 0,   F_ARB_sample_shading, F_OES_sample_variables) \
    X(VARYING_VECTORS,      GL | WEB, 410, 0,   100, 300, 0) \
    X(SECONDARY_COLOR,      GL | WEB, 0,   0,   0,   0,   F_EXT_blend_func_extended) /* Only in ES 1.00. */ \
    X(INSTANCE_ID_ARB,      GL,       0,   0,   0,   0,   F_ARB_draw_instanced) \
    X(PIXEL_CENTER,         GL,       150, 0,   0,   0,   F_ARB_fragment_coord_conventions) \
    X(PRECISE_WORD,         GL,       0,   0,   310, 0,   0) \
    X(VERTEX_ID,            GL | WEB, 130, 0,   300, 0,   F_EXT_gpu_shader4) \
    X(INSTANCE_ID,          GL | WEB, 140, 0,   300, 0,   F_ARB_draw_instanced, F_EXT_gpu_shader4, F_EXT_draw_instanced)

/* The first desktop and ES versions that have it (0: none), and earlier features that each bring it. */
#define FEATURES(X) \
    X(CORE,                 110, 100, 0) \
    X(DESKTOP,              110, 0,   0) \
    X(ES,                   0,   100, 0) \
    X(VERSION_120,          120, 300, 0) \
    X(VERSION_130,          130, 300, 0) \
    X(VERSION_140,          140, 300, 0) \
    X(VERSION_150,          150, 300, 0) \
    X(DESKTOP_130,          130, 0,   0) \
    X(DESKTOP_150,          150, 0,   0) \
    X(UNIFORM_VECTORS,      410, 100, 0) \
    X(INTEGER_FUNCTIONS,    130, 300, F_EXT_gpu_shader4) /* And round. */ \
    X(DERIVATIVES,          110, 300, F_OES_standard_derivatives) \
    X(POINT_COORD,          120, 100, 0) \
    X(FRAG_DEPTH,           110, 300, 0) \
    X(FRAGMENT_LAYER,       430, 320, F_ARB_fragment_layer_viewport, F_EXT_geometry_shader, F_VULKAN_DESKTOP) \
    X(FRAGMENT_VIEWPORT,    430, 0,   F_ARB_fragment_layer_viewport, F_VULKAN_DESKTOP) \
    X(FRAGMENT_PRIMITIVE,   150, 320, F_EXT_geometry_shader, F_EXT_gpu_shader4) \
    X(VERTEX_LAYER,         0,   0,   F_ARB_shader_viewport_layer_array, F_AMD_vertex_shader_layer) \
    X(VERTEX_VIEWPORT,      0,   0,   F_ARB_shader_viewport_layer_array, F_AMD_vertex_shader_viewport_index) \
    X(SAMPLE_MASK_IN,       400, 320, F_ARB_gpu_shader5, F_OES_sample_variables, F_ARB_sample_shading) \
    X(BOUNDING_BOX,         0,   320, F_VULKAN_DESKTOP) \
    X(BASE_VERTEX,          460, 0,   F_ANGLE_base_vertex_base_instance) \
    X(DRAW_ID,              460, 0,   F_ANGLE_multi_draw) \
    X(DESKTOP_IMAGES,       420, 0,   F_ARB_shader_image_load_store) \
    X(STAGE_IMAGES,         420, 320, F_ARB_shader_image_load_store, F_EXT_geometry_shader, F_EXT_tessellation_shader) \
    X(STAGE_COUNTERS,       420, 320, F_ARB_shader_atomic_counters, F_EXT_geometry_shader, F_EXT_tessellation_shader) \
    X(MAX_SAMPLES,          450, 320, F_OES_sample_variables, F_ARB_ES3_1_compatibility) \
    X(OUTPUT_RESOURCES,     430, 310, F_ARB_ES3_1_compatibility) \
    X(MEMORY_ATOMICS,       430, 310, F_ARB_compute_shader, F_ARB_shader_storage_buffer_object) \
    X(IMAGE_SIZE,           430, 310, F_ARB_shader_image_size, F_VULKAN_DESKTOP) \
    X(HALF_PACKING,         420, 300, F_ARB_shading_language_packing, F_VULKAN_DESKTOP) \
    X(BYTE_PACKING,         400, 310, F_ARB_shading_language_packing, F_ARB_gpu_shader5) \
    X(RESERVED_310,         0,   310, F_VULKAN) \
    X(TEXEL_OFFSET_LIMITS,  420, 300, F_ARB_shading_language_420pack, F_EXT_gpu_shader4) \
    X(FLOAT_EXCHANGE,       450, 310, F_ARB_ES3_1_compatibility, F_EXT_shader_atomic_float, F_VULKAN) \
    X(INTERPOLATED_SWIZZLES, 440, 0,  F_VULKAN_DESKTOP) \
    X(ES_300,               0,   300, 0) \
    X(RESERVED_SUBROUTINE,  400, 300, 0) \
    X(RESERVED_420,         420, 300, 0) \
    X(SAMPLER_3D,           110, 300, F_OES_texture_3D) \
    X(SHADOW_SAMPLERS,      110, 300, F_EXT_shadow_samplers) \
    X(INTEGER_SAMPLERS,     130, 300, F_EXT_gpu_shader4) /* And samplerCubeShadow. */ \
    X(INTEGER_SAMPLERS_1D,  130, 0,   F_EXT_gpu_shader4) \
    X(TEXTURE_ARRAYS,       130, 300, F_EXT_texture_array, F_EXT_gpu_shader4) \
    X(TEXTURE_ARRAYS_1D,    130, 0,   F_EXT_texture_array, F_EXT_gpu_shader4) \
    X(BLOCK_INSTANCES,      150, 300, 0) \
    X(INVOCATIONS,          400, 320, F_ARB_gpu_shader5, F_EXT_geometry_shader) \
    X(ADVANCED_BLENDING,    0,   320, F_KHR_blend_equation_advanced) \
    X(ARRAY_VALUES,         120, 300, 0) /* Constructors, initializers, =, ==, results, .length(), `float[3] a`. */ \
    X(VECTOR_LENGTH,        420, 310, F_ARB_shading_language_420pack) \
    X(NON_SQUARE_MATRICES,  120, 300, 0) \
    X(MATRIX_FROM_MATRIX,   120, 100, 0) \
    X(FLOAT_SUFFIX,         120, 300, 0) \
    X(INVARIANT,            120, 100, 0) \
    X(CENTROID,             120, 300, F_EXT_gpu_shader4) \
    X(FLAT,                 130, 300, F_EXT_gpu_shader4) \
    X(INTEGER_OPERATORS,    130, 300, F_EXT_gpu_shader4) /* % and those on bits. */ \
    X(INTEGER_VARYINGS,     130, 300, F_EXT_gpu_shader4) /* And attributes. */ \
    X(UNSIGNED,             130, 300, F_EXT_gpu_shader4) \
    X(SWITCH,               130, 300, 0) \
    X(IN_OUT,               130, 300, 0) \
    X(PRECISION,            130, 100, 0) \
    X(STRUCT_VARYINGS,      150, 300, 0) \
    X(ATTRIBUTE_ARRAYS,     150, 0,   0) \
    X(UNIFORM_BLOCKS,       140, 300, F_ARB_uniform_buffer_object) \
    X(ATTRIB_LOCATIONS,     330, 300, F_ARB_explicit_attrib_location) /* And those of fragment outputs. */ \
    X(VARYING_LOCATIONS,    410, 310, F_ARB_separate_shader_objects, F_EXT_separate_shader_objects) \
    X(BINDINGS,             420, 310, F_ARB_shading_language_420pack, F_ATOMIC_COUNTERS, F_ARB_shader_storage_buffer_object) \
    X(ANY_ORDER,            420, 310, F_ARB_shading_language_420pack) /* Of qualifiers. */ \
    X(COORD_CONVENTIONS,    150, 0,   F_ARB_fragment_coord_conventions) \
    X(DOUBLE_ATTRIBUTES,    410, 0,   F_ARB_vertex_attrib_64bit) \
    X(EARLY_LAYOUT,         0,   0,   F_UNIFORM_BLOCKS, F_ATTRIB_LOCATIONS, F_VARYING_LOCATIONS, F_BINDINGS) \
    X(OTHER_LAYOUT,         0,   0,   F_COORD_CONVENTIONS, F_ARB_conservative_depth, F_ARB_shader_image_load_store, F_ARB_compute_shader) \
    X(LAYOUT,               140, 300, F_EARLY_LAYOUT, F_OTHER_LAYOUT, F_ATOMIC_COUNTERS, F_UNIFORM_LOCATIONS) \
    X(CONVERSIONS,          120, 0,   F_EXT_shader_implicit_conversions) \
    X(INT_TO_UINT,          400, 0,   F_ARB_gpu_shader5, F_EXT_shader_implicit_conversions) \
    X(RUNTIME_INITIALIZERS, 110, 0,   F_EXT_shader_non_constant_global_initializers) \
    X(NOPERSPECTIVE,        130, 0,   F_NV_shader_noperspective_interpolation, F_EXT_gpu_shader4) \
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
    X(MEMBER_LOCATIONS,     440, 320, F_ARB_enhanced_layouts, F_EXT_shader_io_blocks) \
    X(DUAL_SOURCE,          330, 0,   F_EXT_blend_func_extended, F_ARB_explicit_attrib_location, F_VULKAN_DESKTOP) \
    X(CONSERVATIVE_DEPTH,   420, 0,   F_ARB_conservative_depth, F_EXT_conservative_depth) \
    X(BIT_ENCODING,         330, 300, F_ARB_shader_bit_encoding, F_ARB_gpu_shader5) \
    X(PACKING,              400, 300, F_ARB_shading_language_packing, F_ARB_gpu_shader5) \
    X(BIT_FUNCTIONS,        400, 310, F_ARB_gpu_shader5) \
    X(SHADER5,              400, 320, F_ARB_gpu_shader5, F_EXT_gpu_shader5) \
    X(STREAMS,              400, 0,   F_ARB_gpu_shader5) \
    X(INTEGER_MIX,          450, 310, F_EXT_shader_integer_mix) \
    X(INTERPOLATE_AT,       400, 320, F_ARB_gpu_shader5, F_OES_shader_multisample_interpolation) \
    X(SAMPLE_VARIABLES,     400, 320, F_ARB_sample_shading, F_OES_sample_variables) \
    X(HELPER_INVOCATION,    450, 310, F_ARB_ES3_1_compatibility) \
    X(FINE_DERIVATIVES,     450, 0,   F_ARB_derivative_control) \
    X(VIEWPORT_INDEX,       410, 0,   F_ARB_viewport_array) \
    X(VERSION_460,          460, 0,   0) \
    X(BUFFER_TEXTURES,      140, 320, F_EXT_texture_buffer, F_EXT_gpu_shader4) \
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
    LIMITED_FEATURES(FEATURE_ID)
    FEATURES(FEATURE_ID)
    FEATURE_COUNT,
    EXTENSION_COUNT = F_VULKAN
} Feature;
/* clang-format on */

enum { FEATURE_BITS = 9 };

#endif
