// flags: --unroll-sampler-loops
// texture 0[0]: vec4(1)
// texture 0[1]: vec4(2)
// texture 0[2]: vec4(4)
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;
layout(binding = 0) uniform sampler2D textures[3];

float look_up(int i) { return textureLod(textures[i], vec2(0.5), 0.0).x; }

void main()
{
    int order[3] = int[](2, 0, 1);
    for (int i = 0; i < 3; i++) {
        for (int j = i; j >= 0; j--) {
            if (i == RT(2) && j == RT(0))
                break;
            SHOW(look_up(order[j])); // = 4.0, 1.0, 4.0, 2.0, 1.0
        }
    }

    // The index shares a struct with an array that has to stay in memory.
    struct State { int i; float seen[2]; } state = State(0, float[](0.0, 0.0));
    for (; state.i < 2; state.i++)
        state.seen[state.i ^ RT(1)] = look_up(state.i);
    State copy = state;
    SHOW(copy.seen[RT(0)]); // = 2.0
    SHOW(copy.i);           // = 2
}
