// spirv: OpDecorate %in_var_MATRIX0 Location 0
// spirv: OpDecorate %in_var_MATRIX1 Location 4
// spirv-not: PointSize
struct Varyings {
    [[vk::builtin("PointSize")]] float size : PSIZE;
    float4x4 view : MATRIX0;
    float4x4 projection : MATRIX1;
};

float4 main(Varyings input) : SV_Target { return input.view[1] + input.projection[0]; }
