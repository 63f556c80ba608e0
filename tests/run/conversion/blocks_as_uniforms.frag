// outputs: vulkan opengl 100 110 300es 330
// uniform 0: vec4(1, 2, 3, 4), vec4(5, 6, 7, 8), int(2, 0, 0, 0)
// uniform 1.0: vec4(10, 20, 30, 40)
// push: float(100, 200), uint(7)
// expect color0: vec4(7, 20, 300, 1)
#version 450
struct Pair { vec4 parts[2]; };
layout(binding = 0) uniform Named { Pair pair; int pick; } named;
layout(set = 1, binding = 0) uniform Unnamed { vec4 bare; };
layout(push_constant) uniform Push { vec2 pushed; uint frame; } push;
layout(location = 0) out vec4 color;

void main()
{
    color = vec4(named.pair.parts[named.pick - 1][named.pick], bare.y, push.pushed.x + push.pushed.y, push.frame % 3u);
}
