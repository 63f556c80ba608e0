// Functions with no instructions of their own: inlining all 4**20 calls would never end.
// flags: -O
// spirv: OpStore
#version 450
layout(location = 0) in float x;
layout(location = 0) out float y;

#define LEVEL(f, g) float f(float a) { return g(g(g(g(a)))); }
#define FIVE(f, g) LEVEL(f##1, g) LEVEL(f##2, f##1) LEVEL(f##3, f##2) LEVEL(f##4, f##3) LEVEL(f, f##4)
float same(float a) { return a; }
FIVE(p, same)
FIVE(q, p)
FIVE(r, q)
FIVE(s, r)

void main() { y = s(x); }
