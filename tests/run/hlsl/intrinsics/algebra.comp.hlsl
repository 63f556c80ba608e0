// also: -DLITERAL --hlsl-profile=cs_5_0
#include "show.hlsl"

[numthreads(1, 1, 1)]
void main()
{
    const float2x3 a = RT(float2x3(1, 2, 3, 4, 5, 6));
    const float3x2 b = RT(float3x2(6, 5, 4, 3, 2, 1));
    const float3 v = RT(float3(1, 10, 100));
    SHOW(mul(a, b));    // = float(20, 14, 56, 41)
    SHOW(mul(b, a));    // = float(26, 37, 48, 16, 23, 30, 6, 9, 12)
    SHOW(mul(a, v));    // = 321.0, 654.0
    SHOW(mul(v, b));    // = 246.0, 135.0
    SHOW(mul(v, v));    // = 10101.0
    SHOW(mul(2, a));    // = float(2, 4, 6, 8, 10, 12)
    SHOW(mul(v, 2));    // = vec3(2, 20, 200)
    SHOW(mul(v, a));    // = vec3(41, 52, 63)
    SHOW(mul(a, v.xy)); // = 21.0, 54.0
    SHOW(mul(a, a));    // = float(9, 12, 15, 24, 33, 42)
    SHOW(mul(float2x1(v.xy), float1x3(v)));  // = float(1, 10, 100, 10, 100, 1000)
    SHOW((float2)mul(float1x3(v), b));       // = 246.0, 135.0
    SHOW((float2)mul(a, float3x1(v)));       // = 321.0, 654.0
    SHOW(mul(float1x3(v), float3x1(v))._11); // = 10101.0
    SHOW(mul(float2x1(v.xy), v.yz));         // = 10.0, 100.0

    const int2x3 i = (int2x3)a;
    SHOW(mul(i, (int3x2)b));  // = 20, 14, 56, 41
    SHOW(mul(i, (uint3)v));   // = 321u, 654u
    SHOW(mul((int2)v, i));    // = 41, 52, 63
    SHOW(mul(i, v / 2));      // = 160.5, 327.0
    SHOW(dot(i[0], -i[1]));   // = -32
    SHOW(dot(v, 2));          // = 222.0
    SHOW(dot(v.y, 2));        // = 20.0

    SHOW(transpose(a));       // = float(1, 4, 2, 5, 3, 6)
    SHOW(transpose(i));       // = 1, 4, 2, 5, 3, 6
    SHOW(transpose(i > 2));   // = false, true, false, true, true, true
    SHOW(transpose(float1x3(v))[2][0]); // = 100.0
    SHOW(determinant(a));     // ~ -3.0
    SHOW(determinant(RT(int3x3(2, 0, 0, 1, 3, 0, 5, 5, 4)))); // ~ 24.0

    SHOW(cross(v, float3(0, 0, 1)));    // = vec3(10, -1, 0)
    SHOW(length(RT(int2(3, 4))));       // ~ 5.0
    SHOW(distance(RT(float2(4, 5)), 1)); // ~ 5.0
    SHOW(normalize(RT(float2(3, 4))));  // ~ 0.6, 0.8
    SHOW(reflect(v.xy, float2(0, 1)));  // = 1.0, -10.0
    SHOW(refract(RT(float2(0.6, -0.8)), float2(0, 1), 0.5)); // ~ 0.3, -0.9539392
    SHOW(faceforward(v, v, -v));        // = vec3(1, 10, 100)

    SHOW(bool4(any(a - 1), all(a - 1), all(a), any(a > 6))); // = true, false, true, false
    SHOW(bool2(any(RT(0.5f)), all(RT(int2(1, 0)))));         // = true, false
}
