// texture 0 1D 8x1 levels=2:
// texture 1 8x4 levels=3:
// texture 2 3D 8x4x2:
// texture 3 Cube 4x4 layers=6 levels=2:
// texture 4 1DArray 8x1 layers=3:
// texture 5 2DArray 4x2 layers=5 levels=2 depth shadow:
// texture 6 CubeArray 2x2 layers=18:
// texture-buffer 7 r32f: float(range(10))
// texture 8 3x2 samples=4:
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

layout(binding = 0) uniform sampler1D line;
layout(binding = 1) uniform sampler2D plane;
layout(binding = 2) uniform sampler3D volume;
layout(binding = 3) uniform samplerCube cube;
layout(binding = 4) uniform sampler1DArray lines;
layout(binding = 5) uniform sampler2DArrayShadow planes;
layout(binding = 6) uniform samplerCubeArray cubes;
layout(binding = 7) uniform samplerBuffer texels;
layout(binding = 8) uniform sampler2DMS samples;

void main()
{
    SHOW(textureSize(line, 1));                                       // = 4
    SHOW(textureSize(plane, RT(2)));                                  // = 2, 1
    SHOW(textureSize(volume, 0));                                     // = 8, 4, 2
    SHOW(textureSize(cube, 1));                                       // = 2, 2
    SHOW(textureSize(lines, 0));                                      // = 8, 3
    SHOW(textureSize(planes, 1));                                     // = 2, 1, 5
    SHOW(textureSize(cubes, 0));                                      // = 2, 2, 3
    SHOW(textureSize(texels));                                        // = 10
    SHOW(textureSize(samples));                                       // = 3, 2
    SHOW(textureSamples(samples));                                    // = 4
    SHOW(ivec2(textureQueryLevels(plane), textureQueryLevels(cube))); // = 3, 2
}
