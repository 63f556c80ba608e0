// also: -DLITERAL
// also: --hlsl-profile=cs_5_0
// flags: -w
#include "show.hlsl"

struct Inner { int2 pair; bool flag; };
struct Outer { float first; Inner inner[2]; };

[numthreads(1, 1, 1)]
void main()
{
    Outer listed = {RT(float2(0.5, 1.9)), {2, 0}, RT(int3(4, 5, 6))};
    SHOW(listed.inner[0].pair); // = 1, 2
    SHOW(bool2(listed.inner[0].flag, listed.inner[1].flag)); // = false, true
    SHOW((float4)listed); // = 0.5, 1.0, 2.0, 0.0
    Outer spread = (Outer)RT(2.5);
    SHOW(float3(spread.first, spread.inner[1].pair.y, spread.inner[1].flag)); // = 2.5, 2.0, 1.0
    float2 pairs[] = {listed.inner, 7, 8};
    SHOW(pairs[RT(3)]); // = float(7, 8)
    float3x3 square = RT(float3x3(1, 2, 3, 4, 5, 6, 7, 8, 9));
    SHOW((int2x2)square); // = 1, 2, 4, 5
    SHOW(float3((float3x1)square)); // = float(1, 4, 7)
    SHOW((float2x2)RT(float4(1, 2, 3, 4))); // = float(1, 2, 3, 4)
    float2 truncated = RT(float4(1, 2, 3, 4));
    SHOW(truncated); // = float(1, 2)
    SHOW((bool2x2)RT(3)); // = true, true, true, true
}
