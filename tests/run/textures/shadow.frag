// A depth is its texel's digits over 10000. Each form is tried with a reference just below and just above.
// texture 0 1D 4x1 depth shadow:
// texture 1 4x4 levels=2 depth shadow:
// texture 2 Cube 2x2 layers=6 depth shadow:
// texture 3 1DArray 4x1 layers=2 depth shadow:
// texture 4 2DArray 4x4 layers=2 depth shadow:
// texture 5 CubeArray 2x2 layers=12 depth shadow:
#version 450
#include "show.glsl"

layout(binding = 0) uniform sampler1DShadow line;
layout(binding = 1) uniform sampler2DShadow plane;
layout(binding = 2) uniform samplerCubeShadow cube;
layout(binding = 3) uniform sampler1DArrayShadow lines;
layout(binding = 4) uniform sampler2DArrayShadow planes;
layout(binding = 5) uniform samplerCubeArrayShadow cubes;

void main()
{
    const vec2 at = vec2(0.3, 0.6), flat_gradient = vec2(0.0);
    for (int side = 0; side < RT(2); side++) {
        float d = side == 0 ? -0.00005 : 0.00005;
        SHOW(texture(line, vec3(0.6, 9.0, 0.0002 + d)));                                    // = 1.0, 0.0
        SHOW(texture(plane, vec3(at, 0.0021 + d)));                                         // = 1.0, 0.0
        SHOW(texture(cube, vec4(0.5, -0.5, 1.0, 0.0411 + d)));                              // = 1.0, 0.0
        SHOW(texture(lines, vec3(0.6, 1.0, 0.0102 + d)));                                   // = 1.0, 0.0
        SHOW(texture(planes, vec4(at, 1.0, 0.0121 + d)));                                   // = 1.0, 0.0
        SHOW(texture(cubes, vec4(0.5, -0.5, 1.0, 1.0), 0.1011 + d));                        // = 1.0, 0.0
        SHOW(textureOffset(plane, vec3(at, 0.0032 + d), ivec2(1)));                         // = 1.0, 0.0
        SHOW(textureLod(plane, vec3(at, 0.1010 + d), 1.0));                                 // = 1.0, 0.0
        SHOW(textureProj(plane, vec4(at, 0.0021 + d, 1.0) * 2.0));                          // = 1.0, 0.0
        SHOW(textureProj(line, vec4(0.6, 9.0, 0.0002 + d, 1.0) * 2.0));                     // = 1.0, 0.0
        SHOW(textureProjLod(plane, vec4(at, 0.1010 + d, 1.0) * 2.0, 1.0));                  // = 1.0, 0.0
        SHOW(textureGrad(planes, vec4(at, 1.0, 0.0121 + d), flat_gradient, flat_gradient)); // = 1.0, 0.0
    }
}
