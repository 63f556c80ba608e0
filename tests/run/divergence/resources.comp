// Each lane picks its own texture, image and buffer.
// outputs: wasm
// texture 0[0]: vec4(1)
// texture 0[1]: vec4(2)
// texture 0[2]: vec4(3)
// image 1[0] r32i: 10
// image 1[1] r32i: 20
// buffer 2[0]: 100, 101, 102
// buffer 2[1]: 200
// buffer 3 size=80:
// expect 3: 1, 10, 100, 3, 2, 20, 0, 1, 3, 11, 102, 3, 0, 0, 0, 0, 2, 12, 0, 3
// expect 1[0]: 13
// expect 1[1]: 21
#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(local_size_x = 5) in;
layout(binding = 0) uniform sampler2D maps[3];
layout(binding = 1, r32i) uniform iimage2D counters[2];
layout(binding = 2) buffer List { int items[]; } lists[2];
layout(binding = 3) buffer Results { ivec4 results[]; };

void main()
{
    int self = int(gl_LocalInvocationIndex);
    if (self == 3)
        return;
    results[self] = ivec4(textureLod(maps[nonuniformEXT(self % 3)], vec2(0.5), 0.0).x,
                          imageAtomicAdd(counters[nonuniformEXT(self % 2)], ivec2(0), 1),
                          lists[nonuniformEXT(self % 2)].items[self],
                          lists[nonuniformEXT(self % 2)].items.length());
}
