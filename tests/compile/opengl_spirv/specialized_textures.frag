// flags: --target-env=opengl --dialect=vulkan
// spirv: OpTypeArray %\w+ %N
// spirv-not: OpTypeArray %\w+ %uint_2
#version 460
layout(constant_id = 0) const int N = 2;
layout(binding = 0) uniform texture2D maps[N];
layout(binding = 1) uniform sampler linear;
layout(binding = 2) uniform Choice { int k; };
layout(location = 0) out vec4 color;

void main()
{
    color = texture(sampler2D(maps[k], linear), vec2(0.0));
}
