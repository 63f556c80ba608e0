// spirv: OpTypeArray %v4float %uint_3
// spirv: BuiltIn ClipDistance
#version 450
layout(location = 0) in vec4 colors[];
vec4 before() { return colors[1]; }
layout(triangles) in;
layout(points, max_vertices = 1) out;
layout(location = 0) out Parts { float some[]; } parts[2];
layout(location = 4) out float implicit[];
layout(location = 6) out float after;

void main()
{
    vec4 copy[3] = colors;
    gl_Position = copy[gl_PrimitiveIDIn] + before();
    gl_ClipDistance[1] = gl_in[2].gl_ClipDistance[1];
    parts[1].some[1] = implicit[1] = after = 1.0;
    EmitVertex();
}
