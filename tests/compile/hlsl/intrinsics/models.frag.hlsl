// flags: --hlsl-profile=ps_3_0
float unused(float3 at)
{
    return noise(at);
}

float4 main(float4 uv : TEXCOORD0) : COLOR
{
    asuint(uv);        // error[unavailable]: shader model 4.0
    ddx_fine(uv);      // error[unavailable]: shader model 5.0
    WaveActiveSum(uv); // error[unavailable]: shader model 6.0
    return noise(uv);  // error[wrong-stage]: 'noise'
}
