// flags: -fentry-point=place -Gec --hlsl-profile=vs_4_0
// spirv: OpEntryPoint Vertex %\w+ "place"
// spirv: BuiltIn Position
// spirv: BuiltIn PointSize
// spirv: BuiltIn DrawIndex
// spirv: Invariant
// spirv: "\$Params"
float4 shade(float4 color : COLOR) : COLOR { return ddx(color); }

void place(float4 at : POSITION, uniform float scale, [[vk::builtin("DrawIndex")]] int draw : DRAW,
           out precise float4 position : POSITION, out float size : PSIZE)
{
    position = at * scale;
    size = draw;
}
