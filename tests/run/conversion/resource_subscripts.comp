// outputs: vulkan 310es 320es
// uniform 0[0]: int(1)
// uniform 0[1]: int(5)
// buffer 1[0]: int(10)
// buffer 1[1]: int(20)
// image 2[0] r32i: int(100)
// image 2[1] r32i: int(200)
// expect 1[0]: int(220)
// expect 1[1]: int(25)
// expect 2[1]: int(201)
#version 450
layout(local_size_x = 1) in;
layout(binding = 0) uniform Uniform { int value; } uniforms[2];
layout(binding = 1) buffer Buffer { int value; } buffers[2];
layout(binding = 2, r32i) uniform iimage2D images[2];

void main()
{
    int one = uniforms[0].value, texel = imageLoad(images[one], ivec2(0)).x;
    buffers[one - 1].value = atomicAdd(buffers[one].value, uniforms[one].value) + texel;
    imageStore(images[one], ivec2(0), ivec4(texel + 1));
}
