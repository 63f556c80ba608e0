#version 450
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Material { vec4 color; };
layout(location = 0) flat out Material material; // error[invalid-interface]: reference

void main() {}
