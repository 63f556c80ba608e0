// texture 0[0] r32f: 1.0
// texture 0[1] r32f: 20.0
// texture 0[2] r32f: 300.0
// texture 1 r32f: 4000.0
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

layout(binding = 0) uniform sampler2D layers[3];
layout(binding = 1) uniform sampler2D single;

float first(sampler2D image) { return texelFetch(image, ivec2(0), 0).x; }
float passedOn(sampler2D image) { return first(image) + textureLod(image, vec2(0.5), 0.0).x; }
float last(sampler2D images[3]) { return first(images[images.length() - 1]); }

void main()
{
    SHOW(vec3(passedOn(single), passedOn(layers[1]), last(layers))); // = vec3(8000, 40, 300)
    float sum = 0.0;
    for (int i = 0; i < 3; i++)
        sum += first(layers[i]);
    SHOW(sum);                                                       // = 321.0
}
