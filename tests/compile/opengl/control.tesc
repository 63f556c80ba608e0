// flags: --dialect=gl
#version 450
layout(vertices = 2) out;
out float values[];

void main()
{
    values = float[2](1.0, 2.0); // error[not-assignable]: except at the subscript gl_InvocationID
    true ? barrier() : barrier(); // error[invalid-argument]: outside all control flow // error[invalid-argument]: outside
    for (; false; barrier()) {}   // error[invalid-argument]: outside all control flow
}
