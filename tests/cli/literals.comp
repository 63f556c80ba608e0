// Whatever is awkward to print as SPIR-V assembly: "quotes", \ and é in the source text among it.
#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_debug_printf : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(constant_id = 0) const int N = -3;
layout(constant_id = 1) const double D = 1.5;
const int M = ivec2(N, N + 1).yx.x * 2;

layout(buffer_reference) buffer Node;
layout(buffer_reference) buffer Node { Node next; int value; };

layout(binding = 0) buffer Results {
    float f[8];
    double d[4];
    float16_t h[4];
    int64_t long_value;
    uint64_t ulong_value;
    int8_t char_value;
    uint16_t ushort_value;
    int selector;
    Node list;
};
layout(binding = 1) uniform sampler2D v4float; // Wants the name of a type.

void main()
{
    f[0] = uintBitsToFloat(0xff800000u);
    f[1] = uintBitsToFloat(0x7fc00000u);
    f[2] = uintBitsToFloat(0x00000003u);
    f[3] = -0.0;
    f[4] = 3.4028235e38;
    f[5] = 0.1;
    f[6] = textureGradOffset(v4float, vec2(0), vec2(1), vec2(2), ivec2(1)).x;
    d[0] = uint64BitsToDouble(0x7ff0000000000000ul);
    d[1] = uint64BitsToDouble(1ul);
    d[2] = -0.1e300lf;
    d[3] = D;
    h[0] = 0.1hf;
    h[1] = -65504.0hf;
    h[2] = float16_t(1e-6);
    long_value = -9223372036854775807l;
    ulong_value = 0xfffffffffffffffful;
    char_value = int8_t(-5);
    ushort_value = 65535us;
    switch (selector) {
    case -1: selector = M; break;
    case 7: selector = list.next.value; break;
    }
    debugPrintfEXT("\"%d\" \\ \n", selector);
}
