Texture2D t;
SamplerState s;
int2 offset;

float4 main(float2 at : TEXCOORD) : SV_Target
{
    return t.Sample(s, at, offset); // error[not-constant]: the offset must be a constant
}
