// outputs: vulkan 310es 430 450
// uniform 0: float(range(16))
// buffer 1 size=48: float(1, 2, 3, 4)
// expect 1 offset=16: float(3, 11, 4)
#version 450
#extension GL_EXT_scalar_block_layout : require
layout(local_size_x = 1) in;
layout(binding = 0, std430) uniform Tight { vec2 pair; float single; vec4 rows[2]; } tight;
layout(binding = 1, scalar) buffer Scalar { vec3 three; float one; float rest[]; } data;

void main()
{
    data.rest[0] = tight.single + data.three.x;
    data.rest[1] = tight.rows[1].w;
    data.rest[2] = data.one;
}
