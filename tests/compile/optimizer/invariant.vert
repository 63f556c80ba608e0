// Another shader may compute the same position without knowing these values, on the device.
// flags: -O
// spirv: OpExtInst %float %\w+ Sin
// spirv: OpFDiv
#version 450
layout(location = 0) in float x;
invariant gl_Position;

void main()
{
    float angle = 1.0;
    gl_Position = vec4(sin(angle), x / 2.0, 0.0, 1.0);
}
