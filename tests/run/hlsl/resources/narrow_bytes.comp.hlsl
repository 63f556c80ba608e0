// flags: -enable-16bit-types --target-env=vulkan1.2
// outputs: vulkan
// buffer 0: 0x00020001, 0x00040003, 5, 1
// expect 0: 0x00070001, 0x00040008, 6, 2
#include "show.hlsl"

RWByteAddressBuffer words : register(u0);

[numthreads(1, 1, 1)]
void main()
{
    SHOW(uint3(words.Load<uint16_t3>(RT(2)))); // = 2u, 3u, 4u
    words.Store<uint16_t2>(RT(2), uint16_t2(7, 8));
    words.Store<uint64_t>(8, words.Load<uint64_t>(8) + 0x100000001ull);
}
