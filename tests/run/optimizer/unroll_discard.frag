#version 450
#extension GL_EXT_control_flow_attributes : require
#include "show.glsl"

void main()
{
    [[unroll]] for (int i = 0; i < 4; i++) {
        if (i == RT(2))
            discard;
        SHOW(i); // = 0, 1
    }
    SHOW(-1);
}
