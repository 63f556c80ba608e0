// Metallic-roughness shading by point lights: a GGX specular lobe over a Lambertian base.
// With -DALPHA_CUTOFF=0.5, what is more transparent than that is cut out.
#version 450
#include "scene.glsl"

layout(constant_id = 0) const bool HAS_NORMAL_MAP = true;

layout(set = 1, binding = 0) uniform sampler2D base_color_map;
layout(set = 1, binding = 1) uniform sampler2D material_map; // Occlusion, roughness, metallic.
layout(set = 1, binding = 2) uniform sampler2D normal_map;

layout(location = 0) in Surface surface;
layout(location = 0) out vec4 color;

const float PI = radians(180.0);

struct Material {
    vec3 diffuse;
    vec3 reflectance; // Seen head on.
    float alpha2;     // Roughness to the fourth power.
};

vec3 shading_normal()
{
    vec3 n = normalize(gl_FrontFacing ? surface.normal : -surface.normal);
    if (!HAS_NORMAL_MAP)
        return n;
    vec3 t = normalize(surface.tangent.xyz - n * dot(n, surface.tangent.xyz));
    mat3 frame = mat3(t, cross(n, t) * surface.tangent.w, n);
    return normalize(frame * (texture(normal_map, surface.uv).xyz * 2.0 - 1.0));
}

float distribution(float n_h, float alpha2)
{
    float d = n_h * n_h * (alpha2 - 1.0) + 1.0;
    return alpha2 / (PI * d * d);
}

float visibility(float n_v, float n_l, float alpha2)
{
    float view = n_l * sqrt(mix(n_v * n_v, 1.0, alpha2));
    float light = n_v * sqrt(mix(n_l * n_l, 1.0, alpha2));
    return 0.5 / max(view + light, 1e-5);
}

vec3 reflected(Material material, vec3 n, vec3 v, vec3 l)
{
    vec3 h = normalize(v + l);
    float n_v = max(dot(n, v), 1e-4), n_l = max(dot(n, l), 0.0), n_h = max(dot(n, h), 0.0);
    vec3 fresnel = mix(material.reflectance, vec3(1.0), pow(clamp(1.0 - dot(v, h), 0.0, 1.0), 5.0));
    float specular = distribution(n_h, material.alpha2) * visibility(n_v, n_l, material.alpha2);
    return mix(material.diffuse / PI, vec3(specular), fresnel) * n_l;
}

// The inverse square law, faded to nothing at the light's range.
vec3 arriving(Light light, float range)
{
    float fade = clamp(1.0 - pow(range / light.range, 4.0), 0.0, 1.0);
    return light.color * light.intensity * fade * fade / max(range * range, 1e-4);
}

void main()
{
    vec4 base = object.base_color * texture(base_color_map, surface.uv);
    vec3 factors = texture(material_map, surface.uv).rgb;
    vec3 n = shading_normal();
#ifdef ALPHA_CUTOFF
    if (base.a < ALPHA_CUTOFF)
        discard;
#endif

    float roughness = clamp(object.roughness * factors.g, 0.05, 1.0);
    float metallic = object.metallic * factors.b;
    Material material =
        Material(base.rgb * (1.0 - metallic), mix(vec3(0.04), base.rgb, metallic), pow(roughness, 4.0));

    vec3 v = normalize(scene.eye - surface.position);
    vec3 radiance = scene.ambient * base.rgb * factors.r;
    for (int i = 0; i < min(scene.light_count, MAX_LIGHTS); i++) {
        vec3 to_light = scene.lights[i].position - surface.position;
        float range = length(to_light);
        radiance += reflected(material, n, v, to_light / range) * arriving(scene.lights[i], range);
    }
    color = vec4(1.0 - exp(-radiance * scene.exposure), base.a);
}
