// also: -DLITERAL
// also: --hlsl-profile=cs_5_0
// uniform 0: float(range(8))
#include "show.hlsl"

cbuffer Stored : register(b0)
{
    float2x2 by_column;
};

[numthreads(1, 1, 1)]
void main()
{
    float2x3 wide = RT(float2x3(1, 2, 3, 4, 5, 6));
    float2 pair = RT(float2(1, 10));
    float3 triple = RT(float3(1, 10, 100));
    SHOW(wide[1]);                    // = float(4, 5, 6)
    SHOW(wide._m02_m10);              // = float(3, 4)
    SHOW(mul(wide, triple));          // = float(321, 654)
    SHOW(mul(pair, wide));            // = float(41, 52, 63)
    SHOW(mul(wide, transpose(wide))); // = float(14, 32, 32, 77)
    SHOW(wide * wide);                // = float(1, 4, 9, 16, 25, 36)
    SHOW((float2x2)wide);             // = float(1, 2, 4, 5)
    SHOW(by_column);                  // = float(0, 4, 1, 5)
}
