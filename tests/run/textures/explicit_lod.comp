// The digits of a texel are its channel, level, slice, row and column.
// texture 0 1D 8x1 levels=2:
// texture 1 8x8 levels=3:
// texture 2 3D 4x4x4 levels=2:
// texture 3 Cube 4x4 layers=6 levels=2:
// texture 4 1DArray 8x1 layers=3 levels=2:
// texture 5 2DArray 4x4 layers=3 levels=2:
// texture 6 CubeArray 2x2 layers=12 levels=2:
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

layout(binding = 0) uniform sampler1D line;
layout(binding = 1) uniform sampler2D plane;
layout(binding = 2) uniform sampler3D volume;
layout(binding = 3) uniform samplerCube cube;
layout(binding = 4) uniform sampler1DArray lines;
layout(binding = 5) uniform sampler2DArray planes;
layout(binding = 6) uniform samplerCubeArray cubes;

void main()
{
    SHOW(textureLod(line, 0.6, 1.0).x);                                 // = 1002.0
    SHOW(textureLod(plane, vec2(0.3, 0.8), RT(1.0)));                   // = vec4(1031, 11031, 21031, 31031)
    SHOW(textureLod(volume, vec3(0.3, 0.6, 0.8), 0.0).x);               // = 321.0
    SHOW(textureLod(cube, vec3(0.5, -0.5, 1.0), 1.0).x);                // = 1411.0
    SHOW(textureLod(lines, vec2(0.6, 2.0), 0.0).x);                     // = 204.0
    SHOW(textureLod(planes, vec3(0.8, 0.3, 1.0), 1.0).x);               // = 1101.0
    SHOW(textureLod(cubes, vec4(-0.5, -0.5, 1.0, 1.0), 0.0).x);         // = 1010.0
    SHOW(textureLodOffset(plane, vec2(0.3, 0.3), 0.0, ivec2(3, -1)).x); // = 15.0
    SHOW(textureLodOffset(volume, vec3(0.1), 0.0, ivec3(1, 2, 3)).x);   // = 321.0
    SHOW(textureLodOffset(lines, vec2(0.1, 1.0), 0.0, 3).x);            // = 103.0

    // Outside fragment shaders, the level is 0.
    SHOW(texture(plane, vec2(0.3, 0.8)).x);          // = 62.0
    SHOW(textureProj(plane, vec3(0.6, 1.6, 2.0)).x); // = 62.0
}
