// `large` may not fit medium precision, so no relaxed operation may take it.
// flags: -O
// spirv: OpFMul
// spirv-not: OpDecorate (%\w+) RelaxedPrecision$[\s\S]*\1 = OpFMul
#version 310 es
layout(location = 0) in highp float large;
layout(location = 0) out mediump float color;

void main()
{
    mediump float small = large * 0.000001;
    color = -small;
}
