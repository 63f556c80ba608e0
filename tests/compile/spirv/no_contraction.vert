// spirv: (?s)OpDecorate (%\d+) NoContraction.* \1 = OpMatrixTimesVector
// spirv: (?s)OpDecorate (%\d+) NoContraction.* \1 = OpFAdd
// spirv-not: (?s)OpDecorate (%\d+) NoContraction.* \1 = OpFMul
// spirv: OpDecorate %gl_Position Invariant
#version 450
layout(location = 0) in vec4 point;
layout(location = 1) in mat4 bone;
layout(location = 0) out vec4 loose;
precise gl_Position;
invariant gl_Position;

void main()
{
    mat4 sum = bone + bone;
    gl_Position = sum * point;
    loose = point * point;
}
