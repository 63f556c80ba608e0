// specialize 0: 5
// buffer 0: 7, range(5)
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

layout(constant_id = 0) const int size = 2;
const int doubled = size * 2;
layout(binding = 0) buffer Data { int first; int items[size]; };
shared int scratch[doubled + 1];

int total(int values[size])
{
    int sum = 0;
    for (int i = 0; i < values.length(); i++)
        sum += values[i];
    return sum;
}

void main()
{
    int squares[size];
    for (int i = 0; i < size; i++)
        squares[i] = items[i] * items[i];
    SHOW(total(squares));                                           // = 30
    scratch[doubled] = squares[size - 1];
    SHOW(ivec3(scratch.length(), items.length(), scratch[RT(10)])); // = 11, 5, 16
}
