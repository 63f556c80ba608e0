#version 100
precision mediump float;
uniform float u;
float computed = u;           // error[not-constant]:
invariant gl_FrontFacing;     // error[invalid-qualifier]:
invariant gl_FragCoord;
varying int number;           // error[unavailable]:
struct Row { float cells[2]; };
Row makes() { Row row; return row; } // error[unavailable]: a result that holds an array
void twice();
void twice();                 // error[redefinition]: two prototypes
highp float precision_of();
float precision_of() { return 0.0; } // error[redefinition]: the precision of its result
float sin(float x) { return x; }     // error[redefinition]: cannot redefine the built-in
float cos(int x) { return cos(float(x)); }
void hides(float x) { float x; }
void unnamed(float[2]);

void main()
{
    const float constant = (1.0, 2.0);
    float sized[(1, 2)], other[2];
    const float chosen = true ? 1.0 : u; // error[not-constant]:
    const float last = (u, 1.0);         // error[not-constant]:
    float x, y;
    (true ? x : y) = 1.0; // error[not-assignable]:
    (1.0, x) = 1.0;       // error[not-assignable]:
    Row a, b;
    a = b;                // error[unavailable]: a struct that holds an array
    Row c = a;            // error[unavailable]: initializing an array
    true ? sized : other; // error[unavailable]: '?:' on an array
}
