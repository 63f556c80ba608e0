// outputs: vulkan 300es 330 450
// texture 0 2x1 separate: vec4(0), vec4(8)
// texture 1[0] separate: vec4(10)
// texture 1[1] separate: vec4(20)
// sampler 2:
// sampler 1.0 linear:
// expect color0: vec4(0, 2, 30, 8)
#version 450
#extension GL_EXT_samplerless_texture_functions : require
layout(binding = 0) uniform texture2D ramp;
layout(binding = 1) uniform texture2D layers[2];
layout(binding = 2) uniform sampler nearest;
layout(set = 1, binding = 0) uniform sampler linear;
layout(location = 0) out vec4 color;

float look(texture2D image, sampler how)
{
    return texture(sampler2D(image, how), vec2(0.375, 0.5)).x;
}

void main()
{
    float sum = 0.0;
    for (int i = 0; i < 2; i++)
        sum += look(layers[i], nearest);
    color = vec4(look(ramp, nearest), look(ramp, linear), sum, texelFetch(ramp, ivec2(1, 0), 0).x);
}
