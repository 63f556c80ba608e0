// Arrays inside the elements of per-vertex arrays take their sizes from their uses.
// spirv: %gl_ClipDistance = OpVariable %_ptr_Output__arr__arr_float_uint_2_uint_3 Output
// spirv: OpVariable %_ptr_Input__arr__arr_float_uint_1_uint_32 Input
// spirv-not: CullDistance|PointSize
#version 450
layout(vertices = 3) out;
layout(location = 0) in Weights { float values[]; } weights[];

void main()
{
    gl_out[gl_InvocationID].gl_ClipDistance[1] = gl_in[0].gl_ClipDistance[0] + weights[1].values[2];
}
