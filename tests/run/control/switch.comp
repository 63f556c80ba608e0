// also: -DLITERAL
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

int falling(int selector)
{
    int path = 0;
    switch (selector) {
    case -1:
        path = path * 10 + 1;
    case 7:
    case 2:
        path = path * 10 + 2;
        break;
    default:
        path = path * 10 + 3;
    case 4:
        path = path * 10 + 4;
        if (selector == 4)
            break;
    case 5:
        path = path * 10 + 5;
    }
    return path;
}

float scoped(uint selector)
{
    float total = 8.0;
    switch (selector) {
    case 1u: { vec2 part = vec2(1.0, 2.0); total -= part.y; break; }
    case 0xffffffffu: { bool part = true; total += float(part); { break; } }
    case 2u:
        float shared_by_cases;
        total = 0.0;
    case 3u:
        shared_by_cases = 3.0;
        total += shared_by_cases;
    }
    return total;
}

void main()
{
    SHOW(ivec3(falling(RT(-1)), falling(RT(7)), falling(RT(2)))); // = 12, 2, 2
    SHOW(ivec3(falling(RT(9)), falling(RT(4)), falling(RT(5))));  // = 345, 4, 5
    SHOW(vec3(scoped(RT(1u)), scoped(RT(~0u)), scoped(RT(0u))));  // = vec3(6, 9, 8)
    SHOW(vec2(scoped(RT(2u)), scoped(RT(3u))));                   // = vec2(3, 11)

    int evaluated = RT(0);
    switch (evaluated++) {}
    switch (evaluated++) { default: evaluated += 10; }
    SHOW(evaluated); // = 12
}
