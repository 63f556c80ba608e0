#version 120
uniform float u;
uniform float copied = u; // error[not-constant]:
const float global = u;   // error[not-constant]:
attribute vec4 position;  // error[wrong-stage]:
varying vec4 color;
varying invariant vec4 late; // error[unavailable]: 'invariant' this late among qualifiers
invariant gl_FragColor;      // error[invalid-qualifier]:
struct Outer { struct Inner { float x; } inner; }; // error[invalid-type]: inside another
float sized[(1, 2)];                               // error[not-constant]: cannot be a sequence
float used[];
void touch() { used[2] = 1.0; }
float used[] = float[](1.0, 2.0); // error[invalid-array-size]: already used with subscript 2
float same;
void same() {} // error[redefinition]:

void two(float a, int b) {}
void two(int a, float b) {}
void near(float a, float b) {}
void near(float a, int b) {}
float converts() { return 1; } // error[unavailable]: converting a returned value

void main()
{
    two(1, 1);  // error[ambiguous-call]:
    near(1, 1); // error[ambiguous-call]:
    color = vec4(1.0);     // error[not-assignable]:
    u = 1.0;               // error[not-assignable]: a uniform
    const float local = u; // error[not-constant]:
    vec2(1.0).length();    // error[unavailable]: length() of a vector or matrix
}
