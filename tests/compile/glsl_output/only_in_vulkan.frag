// flags: --emit=glsl --glsl-version=460
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_int16 : require
layout(location = 0) flat in int number;
layout(location = 0) out int result;

void main()
{
    result = int(int16_t(number)); // error[inexpressible]: 8- and 16-bit types; no version for OpenGL does
}
