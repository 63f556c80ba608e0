// What pbr.vert and pbr.frag share.

#ifndef MAX_LIGHTS
#define MAX_LIGHTS 8
#endif

struct Light {
    vec3 position;
    float range;
    vec3 color;
    float intensity;
};

layout(set = 0, binding = 0, std140) uniform Scene {
    mat4 view_projection;
    vec3 eye;
    float exposure;
    vec3 ambient;
    int light_count;
    Light lights[MAX_LIGHTS];
} scene;

layout(push_constant) uniform Object {
    mat4 model;
    vec4 base_color;
    float metallic;
    float roughness;
} object;

struct Surface {
    vec3 position; // In world space, like the directions.
    vec3 normal;
    vec4 tangent;  // w is the handedness of the tangent frame.
    vec2 uv;
};
