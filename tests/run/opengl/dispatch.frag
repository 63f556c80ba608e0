// A subroutine uniform picks by index; outputs, samplers and several types pass through the call.
// outputs: vulkan opengl 330
// flags: --dialect=gl
// set single: 5u
// set several: uint(0, 1)
// set n: 1
// texture image: vec4(10, 0, 0, 0)
// expect color0: vec4(12, 6, 9, 2)
#version 430
subroutine float Change(inout float x, sampler2D source);
subroutine float Other(inout float x, sampler2D source);
subroutine uniform Change single;
subroutine uniform Other several[2];
uniform sampler2D image;
uniform int n;
out vec4 color;

void main()
{
    float x = 2.0;
    color.x = single(x, image);
    color.y = several[n](x, image);
    several[0](x, image);
    color.zw = vec2(x, several.length());
}

subroutine(Change, Other) float adds(inout float x, sampler2D source) { return x += 3.0; }
layout(index = 5) subroutine(Change) float samples(inout float x, sampler2D source)
{
    return texture(source, vec2(0)).x + x++;
}
subroutine(Other) float doubles(inout float x, sampler2D source) { return x *= 2.0; }
