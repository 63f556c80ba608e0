/* The rows of builtin_functions.c that Vulkan lacks: the texture functions that are named after their
 * samplers (GLSL 1.20, 8.7, and the extensions), atomic counters, noise and ftransform. */

/* clang-format off */
#define OLD(name, operands, op, feature, shapes, stages, flags) \
    {name, "V S " operands, KIND_COMBINED | (shapes), OP_##op, F_##feature, 0, stages, FLOAT_TEXELS | (flags)}
#define DIRECT(name, operands, op, feature, shape, stages) OLD(name, "P" operands, op, feature, shape, stages, 0)
#define DIVIDED(name, operands, op, feature, shape, stages) OLD(name, "Q" operands, op, feature, shape, stages, PROJECTED)

/* FORM is DIRECT or DIVIDED. Before GLSL 1.30 only vertex shaders may state a level. */
#define OLD_LEVELS(FORM, name, feature, shape) \
    FORM(name, " f1:b?", SAMPLE, feature, shape, 0), OLD_LOD(FORM, name, feature, shape)
#define OLD_LOD(FORM, name, feature, shape) \
    FORM(name "Lod", " f1:l", SAMPLE_LOD, LEGACY_LOD, shape, 0), FORM(name "Lod", " f1:l", SAMPLE_LOD, feature, shape, FOR_VERTEX)
#define OLD_GRAD(FORM, name, feature, shape) FORM(name, " D:x D:y", SAMPLE_LOD, feature, shape, 0)
#define ARB_GRAD(FORM, name, shape) OLD_GRAD(FORM, name "GradARB", ARB_shader_texture_lod, shape)
#define ES_LOD(FORM, name, shape) \
    FORM(name "LodEXT", " f1:l", SAMPLE_LOD, EXT_shader_texture_lod, shape, FOR_FRAGMENT), \
    OLD_GRAD(FORM, name "GradEXT", EXT_shader_texture_lod, shape)
#define SHADER4_GRAD(FORM, name, shape) OLD_GRAD(FORM, name "Grad", EXT_gpu_shader4, shape)
#define SHADER4_FLAT(FORM, name, bias, shape) \
    SHADER4_GRAD(FORM, name, shape), FORM(name "Offset", " #O:o" bias, SAMPLE, EXT_gpu_shader4, shape, 0), \
    FORM(name "GradOffset", " D:x D:y #O:o", SAMPLE_LOD, EXT_gpu_shader4, shape, 0)
#define SHADER4_LEVELS(FORM, name, shape) \
    SHADER4_FLAT(FORM, name, " f1:b?", shape), FORM(name "LodOffset", " f1:l #O:o", SAMPLE_LOD, EXT_gpu_shader4, shape, 0)
#define SHADER4_TEXELS(name, level, shape) \
    OLD("texelFetch" name, "C" level, FETCH, EXT_gpu_shader4, shape, 0, 0), \
    OLD("texelFetch" name "Offset", "C" level " #O:o", FETCH, EXT_gpu_shader4, shape, 0, 0)
#define SHADER4_SIZE(name, level, shape) HIGHP("textureSize" name, "Z S" level, IMAGE_SIZE, EXT_gpu_shader4, KIND_COMBINED | (shape))

#define OLD_MIPMAPPED(FORM, name, feature, shape) \
    OLD_LEVELS(FORM, name, feature, shape), ARB_GRAD(FORM, name, shape), SHADER4_LEVELS(FORM, name, shape)
#define OLD_RECTANGLE(FORM, name, shape) \
    FORM(name, "", SAMPLE, ARB_texture_rectangle, shape, 0), ARB_GRAD(FORM, name, shape), SHADER4_FLAT(FORM, name, "", shape)
#define OLD_ARRAY(name, shape) OLD_LEVELS(DIRECT, name, LEGACY_ARRAYS, shape), SHADER4_LEVELS(DIRECT, name, shape)

#define COUNTER(name, operands, feature, op) ROW("atomicCounter" name, "u1 U" operands, COUNTER, feature, 0, COUNTER_##op, 0, HIGHP_RESULT)
#define COUNTER_UPDATE(name, operands, op) \
    COUNTER(name, operands, COUNTER_OPERATIONS, op), COUNTER(name "ARB", operands, ARB_shader_atomic_counter_ops, op)
#define NOISE(size) ROW("noise" #size, "f" #size " fn", NONE, DESKTOP_OPENGL, 0)

#define OPENGL_ROWS \
    OLD_MIPMAPPED(DIRECT, "texture1D", DESKTOP_LEGACY, S_1D), OLD_MIPMAPPED(DIVIDED, "texture1DProj", DESKTOP_LEGACY, S_1D), \
    DIRECT("texture2D", "", SAMPLE, LEGACY, S_EXTERNAL, 0), OLD_MIPMAPPED(DIRECT, "texture2D", LEGACY, S_2D), \
    DIVIDED("texture2DProj", "", SAMPLE, LEGACY, S_EXTERNAL, 0), OLD_MIPMAPPED(DIVIDED, "texture2DProj", LEGACY, S_2D), \
    OLD_MIPMAPPED(DIRECT, "texture3D", LEGACY, S_3D), OLD_MIPMAPPED(DIVIDED, "texture3DProj", LEGACY, S_3D), \
    OLD_LEVELS(DIRECT, "textureCube", LEGACY, S_CUBE), ARB_GRAD(DIRECT, "textureCube", S_CUBE), SHADER4_GRAD(DIRECT, "textureCube", S_CUBE), \
    OLD_MIPMAPPED(DIRECT, "shadow1D", DESKTOP_LEGACY, S_1D_SHADOW), OLD_MIPMAPPED(DIVIDED, "shadow1DProj", DESKTOP_LEGACY, S_1D_SHADOW), \
    OLD_MIPMAPPED(DIRECT, "shadow2D", DESKTOP_LEGACY, S_2D_SHADOW), OLD_MIPMAPPED(DIVIDED, "shadow2DProj", DESKTOP_LEGACY, S_2D_SHADOW), \
    OLD_RECTANGLE(DIRECT, "texture2DRect", S_RECT), OLD_RECTANGLE(DIVIDED, "texture2DRectProj", S_RECT), \
    OLD_RECTANGLE(DIRECT, "shadow2DRect", S_RECT_SHADOW), OLD_RECTANGLE(DIVIDED, "shadow2DRectProj", S_RECT_SHADOW), \
    OLD_ARRAY("texture1DArray", S_1D_ARRAY), OLD_ARRAY("texture2DArray", S_2D_ARRAY), OLD_ARRAY("shadow1DArray", S_1D_ARRAY_SHADOW), \
    DIRECT("shadow2DArray", "", SAMPLE, LEGACY_ARRAYS, S_2D_ARRAY_SHADOW, 0), SHADER4_FLAT(DIRECT, "shadow2DArray", "", S_2D_ARRAY_SHADOW), \
    DIRECT("shadowCube", "", SAMPLE, EXT_gpu_shader4, S_CUBE_SHADOW, 0), SHADER4_GRAD(DIRECT, "shadowCube", S_CUBE_SHADOW), \
    SHADER4_TEXELS("1D", " i1:l", S_1D), SHADER4_TEXELS("2D", " i1:l", S_2D), SHADER4_TEXELS("3D", " i1:l", S_3D), \
    SHADER4_TEXELS("1DArray", " i1:l", S_1D_ARRAY), SHADER4_TEXELS("2DArray", " i1:l", S_2D_ARRAY), SHADER4_TEXELS("2DRect", "", S_RECT), \
    OLD("texelFetchBuffer", "C", FETCH, EXT_gpu_shader4, S_BUFFER, 0, 0), \
    SHADER4_SIZE("1D", " i1", S_1D), SHADER4_SIZE("2D", " i1", S_2D), SHADER4_SIZE("3D", " i1", S_3D), SHADER4_SIZE("Cube", " i1", S_CUBE), \
    SHADER4_SIZE("1DArray", " i1", S_1D_ARRAY), SHADER4_SIZE("2DArray", " i1", S_2D_ARRAY), SHADER4_SIZE("2DRect", "", S_RECT), \
    SHADER4_SIZE("Buffer", "", S_BUFFER), ROW("truncate", "fn fn", TRUNC, EXT_gpu_shader4, 0), \
    ES_LOD(DIRECT, "texture2D", S_2D), ES_LOD(DIVIDED, "texture2DProj", S_2D), ES_LOD(DIRECT, "textureCube", S_CUBE), \
    ROW("shadow2DEXT", "R S P", SAMPLE, EXT_shadow_samplers, KIND_COMBINED | S_2D_SHADOW), \
    ROW("shadow2DProjEXT", "R S Q", SAMPLE, EXT_shadow_samplers, KIND_COMBINED | S_2D_SHADOW, 0, 0, PROJECTED), \
    COUNTER("", "", ATOMIC_COUNTERS, READ), COUNTER("Increment", "", ATOMIC_COUNTERS, INCREMENT), \
    COUNTER("Decrement", "", ATOMIC_COUNTERS, DECREMENT), COUNTER_UPDATE("Add", " u1", ADD), COUNTER_UPDATE("Subtract", " u1", SUBTRACT), \
    COUNTER_UPDATE("Min", " u1", MIN), COUNTER_UPDATE("Max", " u1", MAX), COUNTER_UPDATE("And", " u1", AND), COUNTER_UPDATE("Or", " u1", OR), \
    COUNTER_UPDATE("Xor", " u1", XOR), COUNTER_UPDATE("Exchange", " u1", EXCHANGE), COUNTER_UPDATE("CompSwap", " u1 u1", COMPARE_SWAP), \
    FENCE("memoryBarrierAtomicCounter", COUNTER_BARRIER, QUEUE_FAMILY, SYNC_BUFFERS, 0), \
    NOISE(1), NOISE(2), NOISE(3), NOISE(4), ROW("ftransform", "f4", NONE, COMPATIBILITY, 0, 0, FOR_VERTEX)
/* clang-format on */
