// flags: --hlsl-profile=ps_3_0
float3 light;
shared float4 main(float2 uv : TEXCOORD0) : COLOR
{
    light = -light; // error[not-assignable]: with -Gec
    float3(uv, 1) = light; // error[not-assignable]: not an l-value
    return 0b1; // error[invalid-literal]: not a valid number
}
