// flags: --emit=glsl --glsl-version=450
// glsl: binding = 0\) uniform sampler2D maps\[2\]
// glsl: binding = 9\) uniform sampler2D other
// glsl: binding = 10\) uniform sampler2D displaced
// glsl: binding = 2\) uniform sampler2D previous
// glsl: texelFetch\(previous, ivec2\(gl_FragCoord.xy\), 0\)
// glsl-not: set =|subpass
#version 450
layout(binding = 0) uniform sampler2D maps[2];
layout(binding = 1) uniform sampler2D displaced;
layout(binding = 2, input_attachment_index = 0) uniform subpassInput previous;
layout(set = 1, binding = 1) uniform sampler2D other;
layout(location = 0) out vec4 color;

void main()
{
    color = texture(maps[1], vec2(0)) + texture(displaced, vec2(0)) + texture(other, vec2(0)) + subpassLoad(previous);
}
