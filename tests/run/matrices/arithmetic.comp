// also: -DCONSTANT
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

const mat2x3 tall = mat2x3(1, 2, 3, 4, 5, 6);
const mat3x2 wide = mat3x2(1, 0, 0, 2, -1, 1);
const mat2 square = mat2(1, 2, 4, 8);

void main()
{
    SHOW(RT(tall) * RT(vec2(1, 10)));        // = vec3(41, 52, 63)
    SHOW(RT(vec3(1, 10, 100)) * RT(tall));   // = vec2(321, 654)
    SHOW(RT(tall) * RT(wide));               // = float(1, 2, 3, 8, 10, 12, 3, 3, 3)
    SHOW(RT(wide) * RT(tall));               // = float(-2, 7, -2, 16)
    SHOW(RT(square) * RT(2.0));              // = float(2, 4, 8, 16)
    SHOW(RT(3) * RT(square));                // = float(3, 6, 12, 24)
    SHOW(RT(square) + RT(1.0));              // = float(2, 3, 5, 9)
    SHOW(RT(1.0) - RT(square));              // = float(0, -1, -3, -7)
    SHOW(RT(8.0) / RT(square));              // = float(8, 4, 2, 1)
    SHOW(RT(square) / RT(mat2(2, 2, 2, 4))); // = float(0.5, 1, 2, 2)
    SHOW(-RT(square) - RT(square));          // = float(-2, -4, -8, -16)
    SHOW(RT(tall)[1][RT(2)]);                // = 6.0
}
