// spirv: OpName %\w+ "gl_DefaultUniformBlock"
// spirv: OpMemberName %\w+ 1 "unused"
// spirv: OpMemberDecorate %\w+ 1 Offset 16
// spirv: OpName %\w+ "s.map"
// spirv: OriginUpperLeft
// spirv: OpDecorate %gl_FragData Location 0
// spirv: OpTypeArray %v4float %uint_3
#version 120
struct S { sampler2D map; };
uniform float scale;
uniform vec3 unused;
uniform S s;

void main()
{
    gl_FragData[2] = scale * texture2D(s.map, gl_FragCoord.xy) + gl_FragColor;
}
