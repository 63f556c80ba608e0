// buffer 0: float(range(64))
// buffer 1: float(range(32))
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

layout(binding = 0, std430) buffer Members {
    layout(offset = 8) float a;
    float b;
    layout(align = 32) float c;
    layout(offset = 72, align = 16) vec2 d;
    layout(offset = 128) float e[2];
    layout(align = 64) float f[2];
};
layout(binding = 1, std430, align = 32) buffer Whole { float g; vec2 h; layout(align = 4) float i; float j; };

void main()
{
    SHOW(vec4(a, b, c, d.x));           // = vec4(2, 3, 8, 20)
    SHOW(vec4(e[0], e[1], f[0], f[1])); // = vec4(32, 33, 48, 49)
    SHOW(vec4(g, h.x, i, j));           // = vec4(0, 8, 10, 16)
}
