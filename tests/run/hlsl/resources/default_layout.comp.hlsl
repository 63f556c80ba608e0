// uniform 0: float(range(64))
// buffer 1: float(range(64))
#include "show.hlsl"

struct Light {
    float power;
    float3 colour;
    row_major float2x2 by_rows;
    float2x2 by_columns;
};

cbuffer Scene : register(b0) {
    float first;
    float2 pair;
    float2 straddler;
    float weights[2];
    Light lights[2];
    float1x3 thin;
}

StructuredBuffer<Light> stored : register(t1);

float sum(Light light) { return light.power + light.by_rows[1][0] + light.by_columns[1][0]; }

[numthreads(1, 1, 1)]
void main()
{
    SHOW(pair);                         // = vec2(1, 2)
    SHOW(straddler);                    // = vec2(4, 5)
    SHOW(weights[RT(1)]);               // = 12.0
    SHOW(lights[0].colour);             // = vec3(17, 18, 19)
    SHOW(lights[0].by_rows);            // = float(20, 21, 24, 25)
    SHOW(lights[RT(1)].by_columns);     // = float(48, 52, 49, 53)
    SHOW(sum(lights[RT(0)]));           // = 16.0 + 24 + 29
    SHOW(thin[0]);                      // = vec3(56, 57, 58)
    SHOW(stored[RT(1)].colour);         // = vec3(13, 14, 15)
    SHOW(stored.Load(1).by_columns[1]); // = vec2(21, 23)
    uint count, stride;
    stored.GetDimensions(count, stride);
    SHOW(uint2(count, stride)); // = 5u, 48u
}
