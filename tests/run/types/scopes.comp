#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

struct Box { float side; };
int level = 1;
int twice(int x) { return 2 * x; }

void main()
{
    SHOW(Box(RT(1.5)).side); // = 1.5
    {
        struct Box { ivec2 size; bool open; };
        Box box = Box(RT(ivec2(3, 4)), true);
        SHOW(box.size);      // = 3, 4
    }
    SHOW(Box(RT(2.5)).side); // = 2.5

    // A name comes into scope after its initializer.
    int level = level + 10, next = level + 1;
    SHOW(ivec2(level, next)); // = 11, 12
    for (int level = 5; level < 6; level++)
        SHOW(level);          // = 5
    {
        int twice = twice(level);
        int Box = twice + 1;
        SHOW(Box);            // = 23
    }
    SHOW(twice(level));       // = 22
}
