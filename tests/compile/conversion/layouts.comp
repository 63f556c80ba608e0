// flags: --emit=glsl --glsl-version=460
#version 450
#extension GL_EXT_scalar_block_layout : require
layout(local_size_x = 1) in;
layout(binding = 0, std430) uniform Tight {
    float weights[4]; // error[inexpressible]: 'weights' in block 'Tight'
};
layout(binding = 1, scalar) buffer Scalar {
    float one;
    vec3 three; // error[inexpressible]: 'three' in block 'Scalar'
};

void main()
{
    one = weights[1] + three.x;
}
