// outputs: vulkan
// texture map 4x2:
// expect color0: vec4(13, 12, 42, 13)
#version 140
uniform sampler2DRect map;
out vec4 color;

float at(sampler2DRect each, vec2 where) { return texture(each, where).r; }

void main()
{
    ivec2 size = textureSize(map);
    color = vec4(at(map, vec2(3.5, 1.5)), textureProj(map, vec3(5, 3, 2)).r, size.x * 10 + size.y,
                 texelFetch(map, ivec2(1, 0)).r + textureOffset(map, vec2(1.5, 0.5), ivec2(1)).r);
}
