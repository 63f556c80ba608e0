// set material.layers[0].weight: 2.0
// set material.layers[1].weight: 3.0
// set material.bias: 100.0
// set which: 1
// texture material.base: vec4(1, 0, 0, 0)
// texture material.layers.maps[0]: vec4(2, 0, 0, 0)
// texture material.layers.maps[1]: vec4(3, 0, 0, 0)
// texture material.layers.maps[2]: vec4(5, 0, 0, 0)
// texture material.layers.maps[3]: vec4(7, 0, 0, 0)
// expect color0: vec4(101, 6, 21, 5)
// flags: --dialect=gl
// outputs: vulkan opengl
#version 400
struct Layer { sampler2D maps[2]; float weight; };
struct Material { sampler2D base; Layer layers[2]; float bias; };
uniform Material material;
uniform int which;
out vec4 color;

float red(sampler2D map) { return texture(map, vec2(0.5)).r; }
float first(sampler2D maps[2]) { return red(maps[0]); }
float shade(Layer layer) { return layer.weight * red(layer.maps[1]); }
float whole(Material each) { return red(each.base) + each.bias; }

void main()
{
    color = vec4(whole(material), shade(material.layers[0]), shade(material.layers[which]),
                 first(material.layers[which].maps));
}
