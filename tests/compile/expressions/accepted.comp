// flags: --target-env=vulkan1.2
// spirv: OpAtomicIAdd
#version 450
#extension GL_EXT_shader_8bit_storage : require
layout(binding = 0) buffer Data { uint8_t small; int cells[4]; int next; vec4 result; };
layout(binding = 1) uniform sampler2D images[2];
void nothing() {}

void main()
{
    images[atomicAdd(next, 1)];
    cells[small] = 1;
    next > 0 ? nothing() : nothing();
    nothing(), nothing();
    vec4 v = 1.0.xxxx;
    v.xy.yx = vec2(2);
    v.zyx[next] = 3.0;
    (v).x = float(mat2(v)) + ivec3(1, mat2(v)).z;
    mat2x3 m = mat2x3(1);
    m *= mat2(2);
    m++;
    uint u = 1;
    u += 1;
    u <<= 1;
    result = v + (v.xyz * m).xyxy + u + vec3(0).length();
}
