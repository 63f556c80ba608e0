// flags: --export=amplify --export=transform --export=first_row --export=look_up --export=fetch
// flags: --export=toggle --export=color::invert
struct Light { float3 color; bool is_on; };
cbuffer Settings { float gain; };
Texture2D palette;

float amplify(float x) { return gain * x; }
float2 transform(float2x3 m, float3 v) { return mul(m, v); }
int first_row(int2x2 m) { return m[0][0] + m[0][1]; }
float4 look_up(int x) { return palette.Load(int3(x, 0, 0)); }
float4 fetch(Texture2D image, int x) { return image.Load(int3(x, 0, 0)); }

void toggle(inout Light light, out float brightness)
{
    light.is_on = !light.is_on;
    brightness = light.is_on ? dot(light.color, 1) : 0;
}

template <typename T> T same(T x) { return x; }

namespace color {
float3 invert(float3 c) { return 1 - c; }
}
