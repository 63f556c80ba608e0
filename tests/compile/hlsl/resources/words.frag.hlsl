// flags: --emit=glsl
// glsl: uniform _Globals \{\s+vec4 first\[1\];\s+vec2 kept;
// glsl: uniform scene \{\s+layout\(row_major\) Scene scene_;
// glsl: buffer points \{\s+vec3 data\[\];\s+\} points_;
// glsl: uniform sampler2DShadow material_depths_less;
float first;
float3 second;
float2 kept;
struct Scene { float4x4 view; };
cbuffer scene { Scene scene; }
StructuredBuffer<float3> points;
struct { Texture2D depths; } material;
SamplerComparisonState less;

float4 main() : SV_Target
{
    return scene.view[1] * first + second.y + points[0].x + material.depths.SampleCmp(less, kept, 0.5);
}
