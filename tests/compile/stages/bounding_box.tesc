// Vulkan takes no bounding box, so it is no output.
// spirv: %gl_BoundingBox = OpVariable \S+ Private
#version 320 es
layout(vertices = 3) out;

void main() { gl_BoundingBox[1] = gl_in[0].gl_Position; }
