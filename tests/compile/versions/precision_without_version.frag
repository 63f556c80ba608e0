precision mediump float; // error[unavailable]: for GLSL ES 1.00, pass -std=100
uniform lowp vec4 tint; // error[unavailable]: pass -std=100
void main() { gl_FragColor = tint; }
