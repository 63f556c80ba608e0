#version 450
layout(triangles) in;
layout(lines) in;                  // error[invalid-layout]: only one input primitive
layout(triangles) out;             // error[invalid-layout]: the default for 'out'
layout(max_vertices = 100000) out; // error[invalid-layout]: must be from 0 to
layout(invocations = 0) in;        // error[invalid-layout]: must be from 1 to
void main() {}
