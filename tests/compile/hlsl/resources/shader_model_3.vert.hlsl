// flags: --hlsl-profile=vs_3_0
// spirv: OpMemberDecorate %_Globals\S* 0 Offset 0\n
// spirv: OpMemberDecorate %_Globals\S* 2 Offset 80\n
// spirv: OpConvertFToS
// Every constant is a float in a register of its own, and the last column of `world` is never read.
float scale;
float4x4 world : register(c1);
float4 shift : register(c4);
int count;

float4 main(float4 at : POSITION) : POSITION
{
    return float4(mul(at, (float4x3)world), count / 2) * scale + shift;
}
