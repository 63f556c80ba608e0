// flags: -O
// An image is loaded in each block that uses it, though the optimizer has merged the loads.
// spirv: OpLoad[\s\S]*OpImageSampleImplicitLod[\s\S]*OpLabel\s+%\w+ = OpLoad %\w+ %\w+\s+%\w+ = OpImageSampleExplicitLod
#version 450
layout(binding = 0) uniform sampler2D picture;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main()
{
    color = texture(picture, uv);
    if (uv.x > 0.5)
        color = textureLod(picture, uv, 2.0);
}
