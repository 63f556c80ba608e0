// also: -DCONSTANT
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

const mat3 three = mat3(2, 0, 1, 1, 3, 0, 0, 1, 4);
const mat4 four = mat4(1, 0, 0, 0, 2, 1, 0, 0, 0, 3, 2, 0, 1, 0, 4, 4);

void main()
{
    SHOW(matrixCompMult(RT(mat2(1, 2, 3, 4)), RT(mat2(5, 6, 7, 8)))); // = float(5, 12, 21, 32)
    SHOW(outerProduct(RT(vec3(1, 2, 3)), RT(vec2(10, 100))));         // = float(10, 20, 30, 100, 200, 300)
    SHOW(transpose(RT(mat2x3(1, 2, 3, 4, 5, 6))));                    // = float(1, 4, 2, 5, 3, 6)
    SHOW(determinant(RT(mat2(1, 2, 3, 4))));                          // ~ -2.0
    SHOW(determinant(RT(three)));                                     // ~ 25.0
    SHOW(determinant(RT(four)));                                      // ~ 8.0
    SHOW(inverse(RT(mat2(1, 2, 3, 4))));                              // ~ float(-2, 1, 1.5, -0.5)
    SHOW(inverse(RT(three))); // ~ linalg.inv([[2, 0, 1], [1, 3, 0], [0, 1, 4]])
    SHOW(inverse(RT(four))); // ~ linalg.inv([[1, 0, 0, 0], [2, 1, 0, 0], [0, 3, 2, 0], [1, 0, 4, 4]])
}
