// The vertex stage of HLSL tests that have none. The harness supplies the corners of one triangle that
// covers the target.
struct Corner
{
    float2 uv : TEXCOORD0;
    float4 position : SV_Position;
};

Corner main(float2 corner : POSITION)
{
    Corner result;
    result.uv = corner;
    result.position = float4(corner * 2.0 - 1.0, 0.5, 1.0);
    return result;
}
