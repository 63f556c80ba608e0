// For Vulkan, a prototype and its definition may differ in the precision of the result.
#version 310 es
precision mediump float;
layout(location = 0) out float color;

float negated(float x);
highp float negated(float x) { return -x; }

void main() { color = negated(1.0); }
