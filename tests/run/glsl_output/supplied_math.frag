// The functions that GLSL 1.30 added, as helpers.
// outputs: glsl 100 110
// set x: vec4(-2.5, -0.75, 0.49999997, 3.5)
// set n: ivec4(-7, 0, 3, 100000001)
// target:
// target:
// target:
// target:
// target:
// target:
// target:
// expect color0: vec4(-2, -1, 0, 4)
// expect color1: vec4(-2, 0, 0, 3)
// expect color2 approximately: sinh(-0.75), cosh(3.5), tanh(-2.5), -log(2.5 + sqrt(7.25))
// expect color3 approximately: log(3.5 + sqrt(11.25)), log(0.25 / 1.75) / 2, -0.5, -2.0
// expect color4: vec4(7, -1, 1, 1)
// expect color5: vec4(-5, 0, 3, 4)
// expect color6: vec4(1, -0.75, 1, 3.5)
#version 330
uniform vec4 x;
uniform ivec4 n;
layout(location = 0) out vec4 results[7];

void main()
{
    float whole;
    float fraction = modf(x.x, whole);
    results[0] = roundEven(x);
    results[1] = vec4(ivec4(trunc(x)));
    results[2] = vec4(sinh(x.y), cosh(x.w), tanh(x.x), asinh(x.x));
    results[3] = vec4(acosh(x.w), atanh(x.y), fraction, whole);
    results[4] = vec4(abs(n.x), sign(n).x, max(n.w, n.z) - (n.w - 1), min(n.zw, 1).y);
    results[5] = vec4(clamp(n, n.x + 2, n.z + 1));
    results[6] = mix(x, vec4(1.0), bvec4(n.x < 0, isnan(x.x) || isinf(x.y), n.z > 0, false));
}
