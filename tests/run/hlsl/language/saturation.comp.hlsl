// flags: --hlsl-profile=cs_5_0
// also: -DLITERAL
#include "show.hlsl"

[numthreads(1, 1, 1)]
void main()
{
    SHOW((int3)RT(float3(3e9, -2.5, 2147483520.0))); // = 2147483647, -2, 2147483520
    SHOW((uint3)RT(float3(3e9, -2.5, 5e9))); // = 3000000000u, 0u, 4294967295u
}
