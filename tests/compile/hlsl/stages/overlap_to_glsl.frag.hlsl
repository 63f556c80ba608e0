// flags: --emit=glsl
struct Varyings {
    float3 lights[2] : TEXCOORD2;
    float3 view : TEXCOORD3; // error[invalid-semantic]: 'TEXCOORD3' is already in use
};

float4 main(Varyings input) : SV_Target { return float4(input.lights[1] + input.view, 1); }
