// flags: --dialect=vulkan --target-env=opengl
#version 450
#extension GL_EXT_buffer_reference : require
layout(local_size_x = 1) in;
layout(buffer_reference) buffer Node { int value; };
layout(binding = 0) buffer Root { Node first; }; // error[inexpressible]: OpenGL has no buffer references

void main()
{
    first.value = 1;
}
