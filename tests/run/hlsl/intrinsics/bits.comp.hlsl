// also: -DLITERAL
#include "show.hlsl"

[numthreads(1, 1, 1)]
void main()
{
    SHOW(asuint(RT(float2(1, -2))));        // = 0x3f800000u, 0xc0000000u
    SHOW(asint(RT(float2x2(0, 1, 2, 0))));  // = 0, 0x3f800000, 0x40000000, 0
    SHOW(asfloat(RT(0x40400000)));          // = 3.0
    SHOW(asuint(1.0));                      // = 0x3f800000u
    SHOW(asfloat(0xc0000000));              // = -2.0
    SHOW(f16tof32(RT(uint2(0x3c00, 0xffffc100))));   // = 1.0, -2.5
    SHOW(f32tof16(RT(float2x2(1, -2.5, 0, 65504)))); // = uint(0x3c00, 0xc100, 0, 0x7bff)

    SHOW(countbits(RT(int3(0, 7, -1))));           // = 0u, 3u, 32u
    SHOW(firstbitlow(RT(uint2(0, 24))));           // = 0xffffffffu, 3u
    SHOW(firstbithigh(RT(uint2(0, 0x80000001))));  // = 0xffffffffu, 31u
    SHOW(firstbithigh(RT(int3(-1, -9, 9))));       // = 0xffffffffu, 3u, 3u
    SHOW(reversebits(RT(uint2(1, 0x0f000000))));   // = 0x80000000u, 0xf0u

    SHOW(AddUint64(RT(uint4(0xffffffff, 1, 5, 6)), uint4(2, 1, 1, 1))); // = uvec4(1, 3, 6, 7)
    SHOW(msad4(RT(0x05000301u), uint2(0x04030201, 0x08070605), uint4(0, 100, 200, 300))); // = uvec4(2, 101, 204, 307)
    SHOW(dot4add_u8packed(RT(0xff020304u), 0x02010101, 1000)); // = 1519u
    SHOW(dot4add_i8packed(RT(0xff020304u), 0x02010180, 1000)); // = 491
    SHOW(dot2add(RT(float2(1, 2)), half2(3, 4), 0.5));         // = 11.5

    const int8_t4_packed packed = RT(0x80ff7f01u);
    SHOW(unpack_s8s32(packed));                        // = 1, 127, -1, -128
    SHOW(unpack_u8u32(packed));                        // = uvec4(1, 127, 255, 128)
    SHOW(pack_s8(RT(int4(1, -1, 300, -300))));         // = 0xd42cff01u
    SHOW(pack_u8(RT(uint4(1, 2, 3, 260))));            // = 0x04030201u
    SHOW(pack_clamp_s8(RT(int4(1, -1, 300, -300))));   // = 0x807fff01u
    SHOW(pack_clamp_u8(RT(int4(1, -1, 300, -300))));   // = 0x00ff0001u

    SHOW(and(RT(int4(0, 0, 2, 4)), float4(0, 1, 0, 1)));  // = false, false, false, true
    SHOW(or(RT(bool2x2(0, 0, 1, 0)), bool2x2(0, 1, 0, 0))); // = false, true, true, false
    SHOW(select(RT(int3(0, 5, 0)), 1, float3(7, 8, 9)));  // = vec3(7, 1, 9)
}
