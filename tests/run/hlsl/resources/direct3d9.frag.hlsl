// texture 0 4x4 levels=3:
// texture 1 Cube 1x1 layers=6:
// texture 2 4x1:
#include "show.hlsl"

texture source;
sampler2D plane : register(s0) = sampler_state { Texture = <source>; };
samplerCUBE cube : register(s1);
sampler strip : register(s2);

float4 read(sampler2D from, float2 at) { return tex2D(from, at); }

float4 main() : SV_Target
{
    float2 at = RT(float2(0.375, 0.625));
    SHOW(read(plane, at).x);                                  // = 21.0
    SHOW(tex2Dlod(plane, float4(at, 0, 1)).x);                // = 1010.0
    SHOW(tex2Dproj(plane, float4(2 * at, 9, 2)).x);           // = 21.0
    SHOW(tex2Dgrad(plane, at, float2(1, 0), float2(0, 1)).x); // = 2000.0
    SHOW(texCUBEbias(cube, RT(float4(0, 0, 1, 0))).x);       // = 400.0
    SHOW(tex1D(strip, at.y).x);                              // = 2.0
    return 0;
}
