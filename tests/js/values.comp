// Copies what the host has set, by the compiler's own idea of the layouts.
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 1) in;

struct Light { vec3 color; float weights[2]; };
layout(binding = 0) uniform Scene {
    float time;
    Light lights[2];
    layout(row_major) mat2x3 rows;
    mat2 columns;
    int grid[2][3];
    bool is_on;
    uint seed;
} scene;
layout(binding = 1) uniform Tint { float level; } tints[2];
layout(push_constant) uniform Push { float time; float16_t half_value; int64_t large; double precise_value; } push;
layout(binding = 2, std430) buffer Results { uint count; float results[]; };
layout(binding = 3, std430) buffer Wide { int64_t next_large; double doubled; };
layout(binding = 4, std430) buffer Unused { vec3 unused[]; };

void main()
{
    float values[] = {
        scene.time, scene.lights[1].color.z, scene.lights[1].weights[1], scene.rows[1][0], scene.columns[1][0],
        scene.grid[1][2], float(scene.is_on), scene.seed >> 28, tints[1].level, push.time, float(push.half_value)};
    for (int i = 0; i < values.length(); i++)
        results[i] = values[i];
    count = results.length();
    next_large = push.large + 1;
    doubled = 2 * push.precise_value;
}
