// flags: --emit=wasm
#version 450
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Node { int value; };
layout(push_constant) uniform Root { Node first; };

void main()
{
    first.value = 1; // error[unsupported]: buffer references cannot be used
}
