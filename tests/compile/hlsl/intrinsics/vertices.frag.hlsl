// spirv: PerVertexKHR
// spirv: InterpolateAtSample
float4 main(nointerpolation float4 color : COLOR, float2 uvs[2] : TEXCOORD, float2x2 frame : FRAME, uint index : INDEX)
    : SV_Target
{
    return GetAttributeAtVertex(color, 2) + GetAttributeAtVertex(color.y, index) +
           EvaluateAttributeAtSample(uvs[index + 1], index).x + (float4)EvaluateAttributeCentroid(frame);
}
