// flags: --dialect=gl
// outputs: vulkan opengl glsl 310es
// counters 0: 5u, 9u
// uniform Scale: 3, 4
// buffer Result: 0, 0
// texture material.albedo: vec4(1, 2, 3, 4)
// set material.gain: 2.0
// expect counters0: 5u, 10u
// expect Result: 27, 4
#version 430
#include "show.glsl"
layout(local_size_x = 1) in;

layout(binding = 0, offset = 4) uniform atomic_uint hits;
layout(std140) uniform Scale { ivec2 scale; };
layout(std430) buffer Result { ivec2 result; };
struct Material { float gain; sampler2D albedo; };
uniform Material material;

void main()
{
    result = scale * ivec2(atomicCounterIncrement(hits), 1);
    SHOW(textureLod(material.albedo, vec2(0.5), 0.0) * material.gain); // = vec4(2, 4, 6, 8)
}
