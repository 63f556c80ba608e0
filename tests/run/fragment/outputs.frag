// target:
// target rg32i:
// target r32ui:
// target r32f:
// target r32f:
// depth: 1.0
// expect color0: vec4(1, 2, 3, 8)
// expect color1: -5, 6
// expect color2: 0xffffffffu
// expect color3: 7.0
// expect color4: 14.0
// expect depth: 0.25
#version 450
#include "show.glsl"
layout(location = 0) out vec3 color;
layout(location = 0, component = 3) out float alpha;
layout(location = 1) out ivec2 numbers;
layout(location = 2) out uint bits;
layout(location = 3) out float list[2];
layout(depth_less) out float gl_FragDepth;

void main()
{
    SHOW(gl_FragCoord);                               // = vec4(0.5, 0.5, 0.5, 1)
    SHOW(bvec2(gl_FrontFacing, gl_HelperInvocation)); // = false, false
    color = vec3(1, 2, 3);
    alpha = 4.0;
    alpha *= 2.0;
    numbers.yx = ivec2(6, -5);
    bits = ~0u;
    list[0] = 7.0;
    list[1] = list[0] * 2.0;
    gl_FragDepth = gl_FragCoord.z / 2.0;
}
