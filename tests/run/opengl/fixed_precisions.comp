// ES gives these results low or medium precision, which must not spread to what uses them.
// outputs: vulkan 310es
// buffer 0: 0xffu, 0x3c003c00u, 20, 0, 0, 0.0, 0u, 0u
// expect 0 offset=12: 8 << 20, 7 * 8 * 8 * 8 * 8 * 8, 4097.0, 0xfffffff8u, 0xfffffffcu
#version 450
layout(local_size_x = 1) in;
layout(binding = 0) buffer Values {
    uint bits, halves;
    int shift, shifted, product;
    float sum;
    uint negated, mixed;
};

void main()
{
    shifted = bitCount(bits) << shift;
    product = findMSB(bits) * bitCount(bits) * 4096;
    sum = unpackHalf2x16(halves).x + 4096.0;
    negated = -uint(bitCount(bits));
    mixed = gl_WorkGroupID.x - 12u | uint(bitCount(bits));
}
