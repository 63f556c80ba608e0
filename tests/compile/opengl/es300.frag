#version 300 es
precision mediump float;
out vec4 first;
out vec4 second;                      // error[missing-layout]: not the only output
invariant in vec4 steady;             // error[invalid-qualifier]:
in highp flat int misordered;         // error[unavailable]: this late among qualifiers
uniform float tint = 1.0;             // error[unavailable]: not available in GLSL ES
const float sequence = (1.0, 2.0);    // error[not-constant]:
float cos(int x) { return 1.0; }      // error[redefinition]: redefine or overload
float[];                              // error[invalid-array-size]:
float, nameless_first;
float[2] pair() { return float[2](1.0, 2.0); }
const int count = pair().length();

void main() {}
