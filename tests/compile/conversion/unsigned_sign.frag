// flags: --emit=glsl --glsl-version=120
#version 450
layout(push_constant) uniform Push { uint seed; };
layout(location = 0) out vec4 color;

void main()
{
    uint hash = seed * 1664525u;
    color = vec4(hash); // error[target-too-old]: may not fit an int; the lowest versions that do are 130
}
