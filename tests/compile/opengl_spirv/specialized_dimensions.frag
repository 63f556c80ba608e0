// flags: --target-env=opengl
#version 460
layout(constant_id = 0) const int N = 2;
struct Layer { sampler2D maps[3]; };
uniform Layer layers[N]; // error[inexpressible]: the dimensions of 'layers.maps' as one
layout(location = 0) out vec4 color;

void main()
{
    color = texture(layers[1].maps[2], vec2(0.0));
}
