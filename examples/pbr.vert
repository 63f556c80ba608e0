// Places a mesh in the world for pbr.frag.
#version 450
#include "scene.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 tangent;
layout(location = 3) in vec2 uv;

layout(location = 0) out Surface surface;

void main()
{
    vec4 world = object.model * vec4(position, 1.0);
    mat3 linear = mat3(object.model);

    surface.position = world.xyz;
    surface.normal = transpose(inverse(linear)) * normal;
    surface.tangent = vec4(linear * tangent.xyz, tangent.w);
    surface.uv = uv;
    gl_Position = scene.view_projection * world;
}
