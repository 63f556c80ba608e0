// flags: -fsafe-output
#version 450
#extension GL_EXT_buffer_reference : require
layout(local_size_x = 1) in;
layout(buffer_reference) buffer Node { int value; };
layout(push_constant) uniform Given { Node node; };

void main()
{
    node.value = 1; // error[unsupported]: a buffer reference
}
