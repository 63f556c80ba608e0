// also: -DLITERAL --hlsl-profile=cs_5_0
#include "show.hlsl"

[numthreads(1, 1, 1)]
void main()
{
    const float half_ = RT(0.5f);
    SHOW(float3(sin(half_), cos(half_), tan(half_)));    // ~ sin(0.5), cos(0.5), tan(0.5)
    SHOW(float3(asin(half_), acos(half_), atan(half_))); // ~ pi / 6, pi / 3, 0.4636476
    SHOW(float3(sinh(half_), cosh(half_), tanh(half_))); // ~ 0.5210953, 1.127626, 0.4621172
    SHOW(atan2(RT(float2(1, -1)), -1));                  // ~ 0.75 * pi, -0.75 * pi
    SHOW(atan2(asfloat(RT(0x80000000u)), -1));           // ~ pi
    SHOW(float4(exp(half_), exp2(half_), log(half_), log2(half_))); // ~ 1.6487213, 1.4142135, -0.6931472, -1.0
    SHOW(log10(RT(float2(1000, 0.01))));                 // ~ 3.0, -2.0
    SHOW(float3(sqrt(RT(9)), rsqrt(RT(4u)), rcp(RT(8)))); // ~ 3.0, 0.5, 0.125
    SHOW(float2(radians(RT(90)), degrees(half_)));       // ~ pi / 2, 28.64789

    const float4 ties = RT(float4(-2.5, -1.5, 0.5, 3.5));
    SHOW(round(ties)); // = vec4(-2, -2, 0, 4)
    SHOW(floor(ties)); // = vec4(-3, -2, 0, 3)
    SHOW(ceil(ties));  // = vec4(-2, -1, 1, 4)
    SHOW(trunc(ties)); // = vec4(-2, -1, 0, 3)
    SHOW(frac(RT(float2(-1.25, 1.25))));                // = 0.75, 0.25
    SHOW((uint4)ties);                                  // = uvec4(0, 0, 0, 3)
    SHOW(floor(RT(7)) / 2);                             // = 3.5
    SHOW(fmod(RT(float4(7.5, -7.5, 7.5, -7.5)), float4(3, 3, -3, -3))); // = 1.5, -1.5, 1.5, -1.5

    SHOW(abs(RT(int2(-3, 3))));           // = 3, 3
    SHOW(abs(RT(0x80000001u)));           // = 0x80000001u
    SHOW(sign(RT(float3(-0.1, 0, 9))));   // = -1, 0, 1
    SHOW(sign(RT(uint2(0, 0xffffffff)))); // = 0, 1
    SHOW(sign(RT(int2x2(-5, 0, 5, -1)))); // = -1, 0, 1, -1
    SHOW(min(RT(-1), RT(2u)));            // = 2u
    SHOW(max(RT(int2(1, 5)), 2.5));       // = 2.5, 5.0
    SHOW(max(RT(true), RT(false)));       // = 1
    SHOW(clamp(RT(int3(-5, 1, 9)), 0, 4)); // = 0, 1, 4
    SHOW(saturate(RT(float2x2(-1, 0.5, 2, 1)))); // = float(0, 0.5, 1, 1)
    SHOW(lerp(RT(float2(2, 4)), 8, 0.25)); // = 3.5, 5.0
    SHOW(step(RT(2), float3(1, 2, 3)));    // = vec3(0, 1, 1)
    SHOW(smoothstep(RT(4), 0, float3(-1, 1, 5))); // ~ 1.0, 0.84375, 0.0
    SHOW(mad(RT(int2(2, -3)), 4, 1));      // = 9, -11
    SHOW(pow(RT(float2(-3, 3)), 2));       // = 9.0, 9.0
    SHOW(pow(RT(2), RT(float2(3, 0.5))));  // ~ 8.0, 1.4142135
    SHOW(pow(RT(1.5f), 7));                // ~ 1.5 ** 7
    SHOW(ldexp(RT(3), float2(2, -0.5)));   // ~ 12.0, 2.1213203

    // The smallest shape counts.
    SHOW(max(RT(float2x3(1, 2, 3, 4, 5, 6)), float3x2(6, 0, 0, 9, 9, 9))); // = float(6, 2, 4, 9)

    float2 second;
    SHOW(frexp(RT(float2(-12, 0.25)), second)); // = -0.75, 0.5
    SHOW(second);                               // = 4.0, -1.0
    int2 whole;
    SHOW(modf(RT(float2(-2.25, 3.5)), whole.yx)); // = -0.25, 0.5
    SHOW(whole);                                  // = 3, -2
    float2x2 angles = RT(float2x2(0, 1, 2, 3)), cosines;
    sincos(angles, angles, cosines);
    SHOW(angles);  // ~ 0.0, sin(1), sin(2), sin(3)
    SHOW(cosines); // ~ 1.0, cos(1), cos(2), cos(3)

    const float4 special = asfloat(RT(uint4(0x7fc00000, 0xff800000, 0x3f800000, 0)));
    SHOW(isnan(special));    // = true, false, false, false
    SHOW(isinf(special));    // = false, true, false, false
    SHOW(isfinite(special)); // = false, false, true, true
    SHOW(sign(special));     // = 0, -1, 1, 0

    SHOW(lit(RT(0.5f), 2, 3));  // ~ 1.0, 0.5, 8.0, 1.0
    SHOW(lit(RT(-0.5f), 2, 3)); // = vec4(1, 0, 0, 1)
    SHOW(dst(RT(float4(9, 2, 3, 9)), float4(9, 4, 9, 5))); // = vec4(1, 8, 3, 5)
    SHOW(D3DCOLORtoUBYTE4(RT(float4(1, 0.5, 0, 0.2))));    // = 0, 127, 255, 51

    // Each argument is evaluated once, from the left.
    int count = RT(1);
    SHOW(fmod(count++ * 7.0f, ++count)); // = 1.0
    SHOW(count);                         // = 3
}
