#version 450
struct Surface { vec2 uv; int id; };
layout(location = 0) in vec3 position;
layout(location = 1) in mat2 turn;
layout(location = 3) in int id;
layout(location = 4) in vec4 never_read;
layout(location = 0) out Surface surface;

void main()
{
    gl_Position = vec4(position, gl_InstanceIndex);
    gl_PointSize = gl_VertexIndex;
    surface = Surface(turn * position.xy, 2 * id);
}
