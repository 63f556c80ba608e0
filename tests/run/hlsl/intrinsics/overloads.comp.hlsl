// DXC tries its intrinsics first. It has no noise, and its lit takes scalars.
#include "show.hlsl"

float2 max(float2 a, float2 b) { return a + b; }
float noise(float2 at) { return at.x + at.y; }
float lit(float3 normal, float3 light, float scale) { return scale * dot(normal, light); }

[numthreads(1, 1, 1)]
void main()
{
    const float2 v = RT(float2(1, 2));
    SHOW(max(v, v.yx));          // = 2.0, 2.0
    SHOW(noise(v.y));            // = 4.0
    SHOW(lit(v.xyy, v.xyy, 2));  // = 18.0
}
