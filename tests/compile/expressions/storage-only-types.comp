#version 450
#extension GL_EXT_shader_16bit_storage : require
layout(binding = 0) buffer Data { float16_t a, b; uint16_t key; };
void take(float16_t x) {} // error[unavailable]: GL_EXT_shader_explicit_arithmetic_types

void main()
{
    a = b;
    a = float16_t(float(b) * 2.0);
    float16_t local;               // error[unavailable]: outside blocks
    a + b;                         // error[invalid-operands]: GL_EXT_shader_explicit_arithmetic_types
    a == b;                        // error[invalid-operands]: GL_EXT_shader_explicit_arithmetic_types
    switch (key) { default: break; } // error[unavailable]:
}
