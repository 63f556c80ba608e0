// outputs: vulkan
// also: -DLITERAL
#include "show.hlsl"

[numthreads(1, 1, 1)]
void main()
{
    const float4 special = asfloat(RT(uint4(0x7fc00000, 0xff800000, 0x3f800000, 1)));
    SHOW(min(special.x, 2));   // = 2.0
    SHOW(max(2, special.x));   // = 2.0
    SHOW(saturate(special.x)); // = 0.0
    SHOW(isnormal(special));   // = false, false, true, false
}
