#define A
#version 450 // error[invalid-version]: must come first
layout(location = 0) out vec4 color;

void main() {}
