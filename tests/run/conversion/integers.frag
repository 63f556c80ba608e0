// outputs: vulkan opengl 100 110 120
// push: int(-13, 45), uint(29)
// target:
// target:
// target:
// expect color0: vec4(-4, 3, 48, 12)
// expect color1: vec4(5, 180, 12, 3)
// expect color2: vec4(4, 3, 10, 1)
#version 450
layout(push_constant) uniform Push { int negative, positive; uint frame; };
layout(location = 0) out vec4 first;
layout(location = 1) out vec4 second;
layout(location = 2) out vec4 third;

void main()
{
    first = vec4(negative >> 2, negative & 7, negative & 0x3c & 0x30, ~negative);
    second = vec4(positive >> 3, positive << 2, 12 & positive, positive % 7);
    uint sum = 0u;
    for (uint i = 0u; i < 5u; i++)
        sum += i;
    third = vec4(frame % 5u, frame >> 3, int(sum), frame - 30u == uint(-1));
}
