// flags: --emit=glsl --glsl-version=330
#version 450
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { float value; };

void main() // error[target-too-old]: GLSL 3.30 has no compute shaders; the lowest versions that do are 430 and 310es
{
    value = 1.0;
}
