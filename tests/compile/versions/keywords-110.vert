// Words of later versions are names.
float centroid, invariant, mat2x3, lowp, precision, flat, smooth, uint, uvec2, layout, patch, sample, buffer;
float isampler2D, sampler2DArray, image2D, subroutine, atomic_uint, precise, resource, common, filter, sampler;
float texture, subpassInput, dmat2, superp, case, shared, coherent;
float packed; // error[reserved-name]: 'packed' is a reserved word
float default; // error[reserved-name]: 'default' is a reserved word
uniform sampler2DRect rectangle;
const float sine = sin(1.0); // error[not-constant]:

void main()
{
    double wide; // error[unavailable]: 'double' needs '#version 400' or '#extension GL_ARB_gpu_shader_fp64 : enable'
    float suffixed = 1.0f; // error[unavailable]: the suffix 'f' needs '#version 120'
    int large = 4294967296; // warning[invalid-literal]: does not fit in 32 bits
    gl_Position = texture2DRect(rectangle, vec2(texture, case));
}
