// also: -DLITERAL --hlsl-profile=ps_5_0
#include "show.hlsl"

float4 main(float4 position : SV_Position) : SV_Target
{
    SHOW(float3(ddx(position.x * 2), ddx_fine(position.y), fwidth(position.x + position.y))); // = vec3(2, 0, 2)
    clip(RT(float2(0, 1)));
    SHOW(int(1)); // = 1
    clip(RT(float2x2(1, 1, 1, -0.5)));
    SHOW(int(2));
    return 1;
}
