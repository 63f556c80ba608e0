#version 310 es
// An operation takes the highest precision of its operands, so these results are exact.
// uniform 0: 100000.0, 0.5, 1 << 20, 3
// expect color0: vec4(100000.5, 3 << 20, 0.75, 7)
precision mediump float;
layout(binding = 0) uniform Inputs { highp float wide; float narrow; highp int large; lowp int small; };
layout(location = 0) out highp vec4 color;

lowp float halve(lowp float x) { return x * 0.5; }

void main()
{
    color = vec4(wide + narrow, large * small, halve(narrow) + narrow, small + 4);
}
