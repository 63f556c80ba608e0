// also: --hlsl-profile=ps_5_0
#include "show.hlsl"

struct Input {
    float2 uv : TEXCOORD0;
};

float quarter_along(Input input, int2 direction)
{
    float2 copy = input.uv;
    return dot(EvaluateAttributeSnapped(copy.yx, 4 * direction) - copy.yx, 1);
}

float4 main(Input input) : SV_Target
{
    SHOW(EvaluateAttributeCentroid(input.uv) - input.uv);  // ~ 0.0, 0.0
    SHOW(quarter_along(input, int2(1, 0)) / ddx(input.uv.x)); // ~ 0.25
    // An offset has four bits, so 12 is -4.
    SHOW(quarter_along(input, int2(3, 0)) / ddx(input.uv.x)); // ~ -0.25
    return 0;
}
