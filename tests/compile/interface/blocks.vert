#version 450
uniform float loose;                                  // error[invalid-interface]: member of a block
struct Holder { sampler2D image; };
layout(binding = 0) uniform Holder holder;            // error[invalid-interface]: opaque types in a struct
layout(binding = 0) uniform sampler2D grid[2][2];     // error[invalid-interface]: no arrays of arrays
uniform Unbound { float a; };                         // error[missing-layout]: binding
layout(binding = 0) uniform A { sampler2D inside; };  // error[invalid-interface]: cannot hold
layout(binding = 0) uniform B { in float b; };        // error[invalid-qualifier]: 'in'
layout(binding = 0) uniform C { float a; };           // error[redefinition]: 'a'
layout(binding = 0) uniform C { float c; };           // error[redefinition]: 'C'
layout(binding = 0) uniform D { float d; } table[2][2]; // error[invalid-interface]: no arrays of arrays
layout(binding = 0) writeonly uniform E { float e; }; // error[invalid-qualifier]: 'writeonly'
layout(push_constant) uniform F { float f; };
layout(push_constant) uniform G { float g; };         // error[invalid-interface]: only one 'push_constant'
layout(location = 0) in H { float h; };               // error[invalid-interface]: no input blocks
layout(location = 0) out I { float i; } inner[2][];   // error[invalid-array-size]: only the first size
layout(location = 8) flat out J { smooth float j; };  // error[invalid-qualifier]: contradicts
layout(location = 1) in bool truth;                   // error[invalid-interface]: 'bool'
layout(location = 2) flat in int whole;               // error[invalid-qualifier]: 'flat'
out gl_PerVertex { vec4 gl_Position; float gl_ClipDistance[9]; }; // error[invalid-array-size]: gl_MaxClipDistances

void main()
{
    gl_PointSize = 1.0; // error[undeclared-name]: left out
    uniform K { float k; }; // error[invalid-interface]: in a function
}
