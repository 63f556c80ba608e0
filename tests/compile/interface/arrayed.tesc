#version 450
layout(location = 0) out float early[2];  // error[invalid-array-size]: must have 3 elements
layout(vertices = 3) out;
layout(vertices = 4) out;                 // error[invalid-layout]: already set to 3
layout(location = 0) in float single;     // error[invalid-interface]: must be an array
layout(location = 1) out float each[];
layout(location = 2) out Lone { float member; }; // error[invalid-interface]: must be an array
invariant member;

void main()
{
    gl_in++[0].gl_Position;               // error[not-assignable]:
    each[0] = 1.0;                        // error[not-assignable]: gl_InvocationID
    each[gl_InvocationID] = each[3];      // error[invalid-subscript]: out of range
}
