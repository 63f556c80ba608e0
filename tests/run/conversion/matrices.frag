// outputs: vulkan 100 110
// push: float(1), int(1)
// target:
// target:
// expect color0: vec4(22, 28, 5, 17)
// expect color1: vec4(49, 12, 3, 70)
#version 450
layout(push_constant) uniform Push { float one; int index; };
layout(location = 0) out vec4 first;
layout(location = 1) out vec4 second;

struct Holder { mat2x3 tall; };

mat3x2 halved(mat3x2 wide)
{
    return wide / mat3x2(2.0 * one, 2, 2, 2, 2, 2);
}

void main()
{
    mat3x2 wide = mat3x2(one, 2, 3, 4, 5, 6);
    Holder holder = Holder(mat2x3(1, 2, 3, 0, 0, 0));
    holder.tall[index] = vec3(4, 5, 6);
    vec3 row = vec2(1, 2) * wide;
    first = vec4(wide * vec3(1, 2, 3), row.x, row.z);
    mat2 square = wide * holder.tall;
    mat4x2 outer = outerProduct(vec2(one, 3), vec4(1, 2, 3, 4));
    second = vec4(square[1].x, outer[3].y, (halved(wide) * vec3(0, 0, 1)).y, (transpose(wide) * mat4x2(outer))[1].z + 24.0);
}
