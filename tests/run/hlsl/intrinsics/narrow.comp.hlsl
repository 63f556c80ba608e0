// flags: -enable-16bit-types
// outputs: vulkan
// also: -DLITERAL
#define SHOW_16_BITS
#include "show.hlsl"

[numthreads(1, 1, 1)]
void main()
{
    const int16_t3 i = RT(int16_t3(-1, -8, 6));
    SHOW(countbits(i));                  // = 16u, 13u, 2u
    SHOW(firstbitlow(i));                // = 0u, 3u, 1u
    SHOW(firstbithigh(i));               // = 0xffffffffu, 2u, 2u
    SHOW(firstbithigh((uint16_t3)i));    // = 15u, 15u, 2u
    SHOW((uint3)reversebits((uint16_t3)i)); // = 0xffffu, 0x1fffu, 0x6000u
    SHOW((int3)reversebits(i));          // = -1, 0x1fff, 0x6000

    const half2 h = RT(half2(1, -2.5));
    SHOW((uint2)asuint16(h));            // = 0x3c00u, 0xc100u
    SHOW((float2)asfloat16(asint16(h))); // = 1.0, -2.5
    SHOW((float2)saturate(h));           // = 1.0, 0.0
    SHOW(dot2add(h * 1000, h * 1000, 1)); // = 7250001.0
    SHOW((int4)unpack_s8s16(RT(0x80ff7f01u)));  // = 1, 127, -1, -128
    SHOW((uint4)unpack_u8u16(RT(0x80ff7f01u))); // = uvec4(1, 127, 255, 128)
    SHOW(pack_clamp_u8(int16_t4(i, 300)));      // = 0xff060000u
}
