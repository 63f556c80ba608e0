// set is_on: true
// set basis: float(range(1, 10))
// set weights: float(10, 20, 30)
// set fog: vec3(1, 2, 3), true, 7
// set replaced: 4.0
// expect color0: vec4(8, 30, 10, 45)
#version 330
struct Fog { vec3 color; bool is_on; int steps; };
uniform bool is_on;
uniform vec3 unused;
uniform mat3 basis;
uniform float weights[3];
uniform Fog fog;
uniform float replaced = 1.0;
uniform vec2 kept[2] = vec2[](vec2(1, 2), vec2(3, 5));
out vec4 color;

float sum(Fog each) { return each.is_on ? each.color.z + float(each.steps) : 0.0; }

void main()
{
    color = vec4(is_on ? basis[2].y : 0.0, weights[fog.steps - 5], sum(fog), replaced * 10.0 + kept[1].y);
}
