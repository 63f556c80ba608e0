// flags: --hlsl-profile=ps_5_0 -fvk-t-shift 100 all -fvk-u-shift 200 all
// spirv: OpDecorate %pair Binding 101\n
// spirv: OpDecorate %last Binding 103\n
// spirv: OpDecorate %particular Binding 107\n
// spirv: OpDecorate %written Binding 201\n
Texture2D unused;
Texture2D reserved : register(t0);
Texture2D pair[2];
Texture2D last;
Texture2D particular : register(vs, t6) : register(ps, t7);
RWBuffer<float> written;

float4 main() : SV_Target
{
    written[0] = last.Length.x;
    return pair[1].Load(0) + particular.Load(0);
}
