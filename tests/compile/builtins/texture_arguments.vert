#version 450
layout(binding = 0) uniform sampler2D flat_map;
layout(binding = 1) uniform texture2D bare;
layout(binding = 2, r32f) uniform writeonly image2D sink;
layout(location = 0) in ivec2 offset;

void main()
{
    texture(flat_map, vec2(0.0), 1.0);               // error[wrong-stage]: a bias
    textureOffset(flat_map, vec2(0.0), offset);      // error[not-constant]: argument 3
    textureOffset(flat_map, vec2(0.0), ivec2(8, 0)); // error[invalid-argument]: from -8 to 7
    textureGather(flat_map, vec2(0.0), 4);           // error[invalid-argument]: 0, 1, 2 or 3
    textureQueryLod(flat_map, vec2(0.0));            // error[wrong-stage]:
    texelFetch(bare, offset, 0);                     // error[unavailable]: GL_EXT_samplerless_texture_functions
    imageLoad(sink, offset);                         // error[invalid-argument]: 'writeonly'
}
