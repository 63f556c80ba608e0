#version 450
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 8, local_size_y = 2) in;
layout(constant_id = 4) const int rounds = 3;

struct Light { vec3 color; bool is_on; vec2 cone; };
struct Odd { double wide; float narrow; };

layout(set = 1, binding = 2) uniform Scene {
    float first;
    vec3 direction;
    mat3 turn;
    layout(row_major) mat2x4 tall;
    float weights[2][3];
    Light lights[2];
    layout(offset = 320) ivec2 late;
} scene;
layout(binding = 0, scalar) buffer Tight { int8_t tiny; Odd odds[2]; float after; vec3 points[]; };
layout(binding = 1) buffer Open { Light all[]; };
layout(binding = 3) uniform sampler2D maps[4];
layout(push_constant) uniform Push { layout(offset = 16) uint later; };

void main()
{
    points[rounds] = scene.turn * textureLod(maps[1], all[later].cone, 0.0).xyz;
}
