// outputs: vulkan
// also: -DLITERAL
#define SHOW_DOUBLES
#define SHOW_64_BITS
#include "show.hlsl"

[numthreads(1, 1, 1)]
void main()
{
    SHOW(countbits(RT(uint64_t2(0xf00000000001ull, 0))));                 // = 5u, 0u
    SHOW(firstbitlow(RT(uint64_t3(0, 1ull << 40, (1ull << 40) + 4))));    // = 0xffffffffu, 40u, 2u
    SHOW(firstbithigh(RT(uint64_t3(0, 5, (1ull << 63) + 4))));            // = 0xffffffffu, 2u, 63u
    SHOW(firstbithigh(RT(int64_t4(-1, -9, -(1ll << 40) - 1, 1ll << 31)))); // = 0xffffffffu, 3u, 40u, 31u
    SHOW(reversebits(RT((uint64_t)0x100000003ull)) == 0xc000000080000000ull); // = true
    SHOW(dot(RT(int64_t2(1ll << 32, -1)), int64_t2(3, 1)) == 0x2ffffffffll);  // = true
    SHOW(sign(RT(int64_t2(-(1ll << 40), 1ll << 32))));                    // = -1, 1

    const double2 d = asdouble(RT(uint2(0, 1)), uint2(0x40040000, 0x3ff00000));
    SHOW(d); // = double(2.5, 1 + 2 ** -52)
    uint2 low, high;
    asuint(-d, low, high);
    SHOW(uint4(low, high));           // = 0u, 1u, 0xc0040000u, 0xbff00000u
    SHOW(fma(d.x, d.x, (double)1));   // = double(7.25)
    SHOW(saturate(d - 1));            // = double(1, 2 ** -52)
    SHOW(rcp(d.x));                   // ~ double(0.4)
    SHOW(mul(double2x2(0, 1, 1, 0), d)); // = double(1 + 2 ** -52, 2.5)
    SHOW(exp2(d.x - 0.5));            // ~ 4.0
    const double root = sqrt(2.0);
    SHOW(root);                       // = double(2 ** 0.5)
}
