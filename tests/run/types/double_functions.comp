// also: -DLITERAL
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

void main()
{
    SHOW(packDouble2x32(RT(uvec2(1u, 0x3ff00000u)))); // = double(1 + 2**-52)
    SHOW(unpackDouble2x32(RT(-2.0lf)));               // = 0u, 0xc0000000u
    SHOW(mix(RT(1.0lf), RT(3.0lf), RT(0.25lf)));      // = double(1.5)
    SHOW(fma(RT(1e10lf), RT(3.0lf), RT(1.0lf)));      // = double(3e10 + 1)
    SHOW(roundEven(RT(2.5lf)));                     // = double(2)
    SHOW(sign(RT(-1e-200lf)));                        // = double(-1)
    SHOW(inversesqrt(RT(0.25lf)));                    // ~ double(2)
    SHOW(determinant(dmat2(RT(mat2(1, 2, 3, 4)))));   // = double(-2)
    SHOW(mat2(transpose(RT(dmat2(1, 2, 3, 4)))));     // = float(1, 3, 2, 4)
    int exponent;
    SHOW(frexp(RT(48.0lf), exponent));                // = double(0.75)
    SHOW(exponent);                                   // = 6
}
