// flags: --dialect=gl
#version 310 es
layout(early_fragment_tests) in; // error[invalid-layout]: cannot write 'gl_FragDepth'

void main() { gl_FragDepth = 0.5; }
