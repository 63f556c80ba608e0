// A list of two nodes, and an array, reached through addresses.
// outputs: vulkan
// flags: --target-env=vulkan1.2
// buffer 0: uint64_t(0), 10, 0
// buffer 1: uint64_t(0), 32, 0
// buffer 2: 1, 2, 3, 4
// push: uint64_t(0, 0)
// address 0: 1
// address push: 0
// address push offset=8: 2
// expect 1 offset=8: 33
// expect 2: 1, 7, 3, -4
#version 450
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_buffer_reference_uvec2 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
#include "show.glsl"
layout(local_size_x = 1) in;

layout(buffer_reference) buffer Node;
layout(buffer_reference, std430, buffer_reference_align = 8) buffer Node { Node next; int value; };
layout(buffer_reference, buffer_reference_align = 4) buffer Cell { int value; };
layout(buffer_reference, buffer_reference_align = 4) buffer Cells { int values[]; };
layout(push_constant) uniform Push { Node head; Cells cells; };

Node last(Node node) { return uint64_t(node.next) != 0ul ? node.next : node; }

void main()
{
    int sum = 0;
    for (Node node = head; uvec2(node) != uvec2(0u); node = node.next)
        sum += node.value;
    SHOW(sum); // = 42
    last(head).value++;

    Cell cell = Cell(cells);
    SHOW((cell + 2).value);    // = 3
    SHOW(cells.values[RT(3)]); // = 4
    Cell(uint64_t(cells) + 12ul).value *= -1;
    atomicAdd(cell[1].value, 5);
    SHOW(cells.values[1]);     // = 7
}
