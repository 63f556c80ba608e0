// Functions have a name space of their own, and may be declared in a function.
// set scale: 2.0
// expect color0: vec4(6, 5, 7, 9)
#version 110
uniform float scale;
struct Outer { struct Inner { float x; } inner; };
float triple = 3.0;
float abs(float x) { return 7.0; }
float open[];

void main()
{
    float triple(float x);
    float abs = abs(-1.0);
    Inner inner = Inner(5.0);
    open[2] = 9.0;
    gl_FragColor = vec4(triple(scale), Outer(inner).inner.x, abs, open[2]);
}

float triple(float x) { return triple * x; }
