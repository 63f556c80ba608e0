// flags: --dialect=gl
// outputs: vulkan opengl
// set layer.before: 2.0
// set layer.after: 10.0
// texture layer.map: vec4(3, 0, 0, 0)
// expect color0: vec4(2, 3, 10, 0)
#version 430
struct Layer { float before; sampler2D map; float after; };
layout(location = 4) uniform Layer layer;
out vec4 color;

vec4 shade(Layer each) { return vec4(each.before, texture(each.map, vec2(0.5)).r, each.after, 0); }

void main()
{
    color = shade(layer);
}
