#version 450
layout(binding = 0) uniform sampler2D image;
struct S { int a; };
void nothing() {}

void main()
{
    int i; uint u; float f; bool b; vec2 v2; vec3 v3; bvec2 bv; mat2x3 m; S s; float list[2];
    f % 2.0;             // error[invalid-operands]: use mod()
    v2 + v3;             // error[invalid-operands]: 'vec2' and 'vec3'
    m * m;               // error[invalid-operands]: 'mat2x3' and 'mat2x3'
    m * v3;              // error[invalid-operands]:
    v2 < v2;             // error[invalid-operands]: lessThan()
    b + b;               // error[invalid-operands]:
    b & b;               // error[invalid-operands]:
    i && b;              // error[invalid-operands]:
    !bv;                 // error[invalid-operands]: operand 'bvec2'
    ~f;                  // error[invalid-operands]:
    -s;                  // error[invalid-operands]:
    b++;                 // error[invalid-operands]:
    i << ivec2(1);       // error[invalid-operands]:
    f << 1;              // error[invalid-operands]:
    i += u;              // error[invalid-operands]:
    f *= v2;             // error[invalid-operands]:
    list + list;         // error[invalid-operands]:
    image == image;      // error[invalid-operands]:
    nothing() == nothing(); // error[invalid-operands]:
    i ? 1 : 2;           // error[type-mismatch]: must be 'bool'
    bv ? 1 : 2;          // error[type-mismatch]: any() or all()
    b ? v2 : v3;         // error[invalid-operands]: differ in type
    b ? image : image;   // error[invalid-operands]: cannot choose
    i = f;               // error[type-mismatch]: write int(...)
    i = u;               // error[type-mismatch]:
    i / 0;               // warning[division-by-zero]:
    -(v2 + v3) * 2.0 + f; // error[invalid-operands]: for '+'
}
