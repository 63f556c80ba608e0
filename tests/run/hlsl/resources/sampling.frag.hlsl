// also: --hlsl-profile=ps_5_0
// texture 0 4x4 levels=3 separate:
// texture 1 2DArray 2x2 layers=3 separate:
// texture 2 Cube 1x1 layers=6 separate:
// texture 3 2x2 depth separate:
// texture 4 3D 2x2x2 separate:
// texture 5 1D 4x1 separate:
// sampler 6:
// sampler 7 shadow:
#include "show.hlsl"

Texture2D plane : register(t0);
Texture2DArray<float2> layers : register(t1);
TextureCube<float> cube : register(t2);
Texture2D<float> depths : register(t3);
Texture3D volume : register(t4);
Texture1D strip : register(t5);
SamplerState nearest : register(s6);
SamplerComparisonState less : register(s7);

float4 main() : SV_Target
{
    float2 at = RT(float2(0.375, 0.625));
    SHOW(plane.Sample(nearest, at));                                         // = vec4(21, 10021, 20021, 30021)
    SHOW(plane.Sample(nearest, at, int2(1, -1)).x);                          // = 12.0
    SHOW(plane.SampleLevel(nearest, at, 1).x);                               // = 1010.0
    SHOW(plane.SampleGrad(nearest, at, float2(1, 0), float2(0, 1)).x);       // = 2000.0
    SHOW(plane.SampleBias(nearest, at, -1).x);                               // = 21.0
    SHOW(layers.Sample(nearest, float3(at, 2)));                            // = vec2(210, 10210)
    SHOW(cube.SampleLevel(nearest, RT(float3(0, -1, 0)), 0));               // = 300.0
    SHOW(volume.Sample(nearest, float3(at, 0.75)).x);                       // = 110.0
    SHOW(strip.Sample(nearest, at.y, 1).x);                                 // = 3.0
    SHOW(depths.SampleCmp(less, at, 0.0005));                               // = 1.0
    SHOW(depths.SampleCmpLevelZero(less, at, 0.002));                       // = 0.0
    SHOW(depths.GatherCmp(less, RT(0.5), 0.0005));                          // = vec4(1, 1, 0, 0)
    SHOW(plane.GatherGreen(nearest, RT(0.25)) - 10000);                      // = vec4(10, 11, 1, 0)
    SHOW(plane.GatherRed(nearest, 0.25, RT(int2(1, 0)), 0, int2(2, 2), 1));  // = vec4(11, 11, 23, 11)

    float sum = 0;
    for (int y = -1; y <= 1; y++)
        for (int x = -1; x <= 1; x++)
            sum += plane.SampleLevel(nearest, at, 0, int2(x, y)).x;
    SHOW(sum); // = 189.0
    return 0;
}
