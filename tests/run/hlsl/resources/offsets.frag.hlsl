// flags: -Gec -fvk-b-shift 0 all
// also: --hlsl-profile=ps_5_0
// uniform 0: float(range(24))
// uniform 1: float(range(16))
// push: float(range(8))
// specialize 3: 7
#include "show.hlsl"

float after;
float2 placed : register(c2);
float3 untouched = 1;

cbuffer Placed : register(b1) {
    float2 late : packoffset(c2.z);
    float early : packoffset(c0.y);
}

struct Push { float a; [[vk::offset(20)]] float2 b; };
[[vk::push_constant]] Push push;
[[vk::constant_id(3)]] const int rounds = 2;
static float doubled = 2 * after;

float4 main() : SV_Target
{
    SHOW(float4(placed, after, untouched.x)); // = vec4(8, 9, 10, 12)
    SHOW(float3(late, early));                // = vec3(10, 11, 1)
    SHOW(push.b);                             // = vec2(5, 6)
    SHOW(rounds * 2);                         // = 14
    after += 5;
    SHOW(float2(after, doubled)); // = vec2(15, 20)
    return 0;
}
