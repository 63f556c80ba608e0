#version 450
#include <look.glsl>
layout(location = 0) out vec4 color;
void main() { color = tint * SHADE; }
