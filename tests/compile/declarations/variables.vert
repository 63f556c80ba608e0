#version 450
void nothing;                 // error[invalid-type]: cannot be 'void'
const float unset;            // error[invalid-initializer]: needs an initializer
float twice; int twice;       // error[redefinition]: 'twice' // note: earlier
float gl_Mine;                // error[reserved-name]: 'gl_'
inout float both;             // error[invalid-qualifier]: 'inout'
const const float again = 1.; // error[invalid-qualifier]: repeats
layout(location = 0) const in float fixed_input; // error[invalid-qualifier]: 'const'
layout(location = 1) in float given = 1.0;       // error[invalid-initializer]: cannot have an initializer
shared float common_sum;      // error[wrong-stage]: 'shared'
sampler2D loose;              // error[invalid-type]: must be a uniform
highp bool flag;              // error[invalid-precision]: takes no precision
precision highp vec4;         // error[invalid-precision]: not 'vec4'
attribute vec4 old;           // error[unavailable]: use 'in'
invariant unknown;            // error[undeclared-name]: 'unknown'
float plain; invariant plain; // error[invalid-qualifier]: 'invariant'

struct Empty {};                          // error[invalid-type]: at least one member
struct Twice { int a; float a; };         // error[redefinition]: duplicate member 'a'
struct Outer { struct In { int a; } b; }; // error[invalid-type]: inside another
struct Itself { Itself next; };           // error[undeclared-name]: 'Itself'
struct Open { float values[]; };          // error[invalid-array-size]: must have a size
struct Fixed { const int a; };            // error[invalid-qualifier]: 'const'

void main()
{
    in float local;          // error[invalid-qualifier]: local variable
    sampler2D copy = loose;  // error[invalid-type]: must be a uniform
    sampler2D list[] = float[](1); // error[invalid-type]: must be a uniform
    Fixed outer;
    { struct Fixed { int a; }; Fixed inner = outer; } // error[type-mismatch]: separate declarations
    invariant gl_Position;   // error[invalid-qualifier]: 'invariant'
    { float inner; } inner++; // error[undeclared-name]: 'inner'
    int x = int(bogus) + vec2(1); // error[undeclared-name]: 'bogus' // error[type-mismatch]: 'vec2' to 'int'
    x = x << 1;
}
