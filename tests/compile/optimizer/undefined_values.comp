// What only the optimizer sees to be undefined is still a legal shader.
// flags: -O
// spirv: OpStore
#version 450
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { int values[4]; ivec2 pair; };

void main()
{
    int zero = 0, far = 40, least = -2147483647 - 1, minus_one = -1;
    int local[2] = int[](1, 2);
    values[0] = 1 / zero + 1 % zero + least / minus_one + least % minus_one;
    values[1] = (1 << far) + (1 >> minus_one) + bitfieldExtract(1, far, far);
    values[2] = local[far] + local[minus_one] + pair[far] + mat2(1.0)[far].length();
    values[far] = 1;
}
