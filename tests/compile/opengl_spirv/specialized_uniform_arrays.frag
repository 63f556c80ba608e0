// flags: --target-env=opengl
// spirv: OpTypeArray %Layer %N
// spirv: OpTypeArray %int %N
// spirv: OpTypeArray %Spaced %N
// spirv-not: OpTypeArray %\w+ %uint_2
#version 460
layout(constant_id = 0) const int N = 2;
struct Layer { sampler2D map; float weight; };
uniform Layer layers[N];
uniform bool flags[N];
layout(binding = 0, std140) uniform Spaced { layout(offset = 32) vec4 tint; } spaced[N];
uniform int k;
layout(location = 0) out vec4 color;

void main()
{
    color = texture(layers[k].map, vec2(0.0)) * layers[k].weight * float(flags[k]) * spaced[k].tint;
}
