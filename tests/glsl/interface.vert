// write: --glsl-version=460
// write: --glsl-version=330
// write: --glsl-version=310es
#version 450
layout(location = 0) in vec3 position;
layout(location = 1) in int material;
layout(location = 0) out int picked;
layout(location = 1) centroid out vec2 uv;
layout(binding = 2, row_major) uniform Camera {
    mat4 view;
    layout(offset = 80) vec4 scale;
} camera;
invariant gl_Position;

void main()
{
    picked = material + gl_VertexIndex;
    uv = position.xy;
    gl_Position = camera.view * vec4(position, 1.0) * camera.scale;
}
