// outputs: glsl 100 110 130
// set m: float(2, 1, 0, 3, -1, 4, 2, 0, 5, 0, 3, 1, 1, 2, -2, 6)
// target:
// target:
// target:
// target:
// target:
// expect color0 approximately: vec4(9, 37, 12, 12)
// expect color1 approximately: vec4(1, 2, 3, 4)
// expect color2 approximately: vec4(1, 2, 3, 5)
// expect color3: vec4(2, -1, 5, 1)
// expect color4: vec4(8, 4, 0, 12)
#version 330
uniform mat4 m;
layout(location = 0) out vec4 results[5];

void main()
{
    mat3 m3 = mat3(m);
    mat2 m2 = mat2(m);
    results[0] = vec4(determinant(m2), determinant(m3), determinant(m), determinant(m2 + mat2(0, 3, 0, 0)));
    results[1] = inverse(m) * (m * vec4(1, 2, 3, 4));
    results[2] = vec4(inverse(m3) * (m3 * vec3(1, 2, 3)), (inverse(m2) * (m2 * vec2(4, 5))).y);
    results[3] = transpose(m)[0];
    results[4] = outerProduct(m[0], m[1])[1];
}
