#version 450
in vec2 nowhere;                              // error[missing-layout]: location
layout(location = 0) in int whole;            // error[invalid-interface]: must be 'flat'
layout(location = 1) flat smooth in float a;  // error[invalid-qualifier]: contradicts
layout(location = 2) patch in float b;        // error[invalid-qualifier]: 'patch'
layout(location = 0) out mat2 matrix;         // error[invalid-interface]: 'mat2'
layout(location = 2) out double wide;         // error[invalid-interface]: 'double'
layout(location = 3) flat out int c;          // error[invalid-qualifier]: 'flat'
layout(location = 4) out Block { float d; };  // error[invalid-interface]: no output blocks
void main() {}
