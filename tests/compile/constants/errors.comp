#version 450
layout(constant_id = 0) const int size = 3;
layout(constant_id = 0) const int again = 3;        // error[layout-overlap]: taken by 'size'
layout(constant_id = 1) const vec2 pair = vec2(1);  // error[invalid-layout]: only for a scalar
layout(constant_id = 2) int changing = 1;           // error[invalid-layout]: only for a scalar
layout(constant_id = 3) const int derived = size;   // error[not-constant]: plain constant
layout(binding = size) buffer Data { int x; };      // error[not-constant]: specialization constant
int one() { return 1; }

void main()
{
    int variable = 1;
    const int chosen = true ? 1 : variable;
    float a[chosen];               // error[not-constant]:
    float b[(1, 2)];               // error[not-constant]:
    float c[one()];                // error[not-constant]:
    float d[int(sin(float(size)))]; // error[not-constant]:
    float e[size], f[size], g[3];
    e = f;                         // error[not-assignable]: specialization constant
    g = e;                         // error[type-mismatch]: 'float[size]' to 'float[3]'
    e == f;                        // error[invalid-operands]: specialization constant
    float h[size] = e;             // error[invalid-initializer]: specialization constant
    float i[size] = {1, 2, 3};     // error[invalid-constructor]: specialization constant
    switch (variable) { case size: break; } // error[not-constant]: specialization constant
}
