#version 300 es
// flags: --dialect=webgl2
precision mediump float;
layout(packed) uniform Packed { float p; }; // error[unavailable]: 'packed'
layout(shared) uniform;                     // error[unavailable]: 'shared'
uniform int n;
float computed = float(n);                  // error[not-constant]:
out vec4 color;
void nothing() {}

void main()
{
    float a[2];
    nothing(), 1.0;               // error[webgl-restriction]: ',' does not apply to 'void'
    1.0, a;                       // error[webgl-restriction]: ',' does not apply to 'float[2]'
    true ? nothing() : nothing(); // error[webgl-restriction]: '?:' does not apply to 'void'
    color[n] = 1.0;               // error[not-constant]: a vector of fragment outputs
}
