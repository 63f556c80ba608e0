#version 450
// Each macro shows where a number ends.
#define x X
#define f F
#define lf LF
#define u U
#define e E
0xE+x; 1e+x; 1e-3lf; 1.0f; .5f; 5.f; 1u; 1.0.x; 1.0f.x; 0x1F.x; v.x;
