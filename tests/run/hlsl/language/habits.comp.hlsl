// Idioms whose value hangs on the type of a literal, the order of evaluation, or copying in and out.
// buffer 0: float(1, 2, 3, 4, 5, 6, 7, 8)
#include "show.hlsl"

struct Particle {
    float3 at;
    float age;
    void step(float by) { age += by; }
    void twice() { step(1); later(); }
    void later() { sincos(0, at.x, at.y); }
    float next() { return age++; }
};
RWStructuredBuffer<Particle> particles : register(u0);
groupshared Particle tile[2];
static int ticks;
int tick() { return ++ticks; }
static int first = tick(), second = tick();
void swap(inout float a, inout float b) { float t = a; a = b; b = t; }
void bump(inout int2 v) { v += int2(1, 2); }
float rand(inout uint seed) { return seed++; }
int clobber(int x, inout int y) { y = 9; return x; }
int counter() { static int n = 5; return n++; }
float modify(float a[2]) { a[0] = 7; return a[0]; }
struct Rng { uint s; uint next() { return s++; } uint2 two() { return uint2(next(), next()); } };
struct Tagged : Particle { int tag; };
void grow(inout Particle particle) { particle.age += 10; }
int grow(float x) { return 0; }
struct Nothing {};
struct Something : Nothing { int x; };
void ignore(inout Nothing nothing) {}
struct Bits { uint a : 4; int b : 4; };

[numthreads(1, 1, 1)]
void main()
{
    SHOW(0xFFFFFFFF >> RT(28u)); // = 15u
    SHOW(0x80000000 >> RT(31)); // = 1u
    SHOW(-8 >> RT(1u)); // = -4
    SHOW((1 << RT(31u)) > 0); // = true
    SHOW(float(RT(1u) * 0xFFFFFFFF)); // = 4294967296.0
    SHOW(RT(-1) == 0xFFFFFFFF); // = true
    SHOW((RT(true) ? 0xFFFFFFFF : 0) >> 28); // = 15u
    SHOW(float(RT(3)) * (1 / 2)); // = 0.0
    SHOW(RT(7) / 2.0); // = 3.5
    SHOW(RT(7u) & ~3); // = 4u
    SHOW(int2(first, second)); // = 1, 2
    particles[RT(1)].twice();
    SHOW(float4(particles[1].at, particles[1].age)); // = 0.0, 1.0, 7.0, 9.0
    tile[1] = particles[0];
    tile[RT(1)].step(2);
    SHOW(float2(tile[1].next(), tile[1].next())); // = 6.0, 7.0
    swap(particles[0].at.x, particles[0].at.z);
    SHOW(particles[0].at); // = 3.0, 2.0, 1.0
    float4 v = RT(float4(1.5, 2.5, 3.5, 4.5));
    bump(v.wx);
    SHOW(v); // = 3.0, 2.5, 3.5, 5.0
    uint seed = RT(1u);
    SHOW(float3(rand(seed), rand(seed), rand(seed))); // = 1.0, 2.0, 3.0
    int y = RT(3);
    SHOW(clobber(y, y)); // = 3
    SHOW(int2(counter(), counter())); // = 5, 6
    int i = RT(0), a[3] = {i++, i++, i++};
    SHOW(int3(a[0], a[1], a[2])); // = 0, 1, 2
    i = 0;
    a[i++] /= 1;
    a[i++] %= 5;
    SHOW(i); // = 2
    i *= 1.5;
    SHOW(i); // = 3
    i += -0.5;
    SHOW(i); // = 2
    float b[2] = {1, 2};
    SHOW(modify(b) + b[0]); // = 8.0
    Rng rng = {RT(4u)};
    SHOW(rng.two()); // = 4u, 5u
    SHOW(rng.s); // = 6u
    Tagged tagged = {1, 2, 3, 4, 5};
    grow(tagged);
    Something something = {6};
    ignore(something);
    SHOW(float3(tagged.age, tagged.tag, something.x)); // = 14.0, 5.0, 6.0
    Bits bits = (Bits)0;
    SHOW(uint(bits.a = RT(17u))); // = 1u
    bits.b = 7;
    SHOW(int(++bits.b)); // = -8
    bits.a = 1;
    SHOW(bits.a - 2 < 0); // = false
    float2x2 m = RT(float2x2(1, 2, 3, 4));
    m *= m;
    m._12_21 = m._21_12;
    SHOW(m); // = 1.0, 9.0, 4.0, 16.0
    swap(m[0][1], m._22);
    SHOW(m); // = 1.0, 16.0, 4.0, 9.0
    SHOW(RT(-7) % 3); // = -1
    SHOW(RT(-7) % 3u); // = 0u
    bool t = RT(true);
    t += t;
    SHOW(int(t)); // = 1
    SHOW(-RT(true)); // = -1
    SHOW(int(RT(-1.5))); // = -1
    SHOW((RT(true) ? 1 : 2) / 2.0); // = 0.5
    particles[0].at.zx += float2(10, 20);
    SHOW(particles[0].at); // = 23.0, 2.0, 11.0
    for (int k = 0; k < 2; k++) {
        int z[2] = {1, 2};
        z[k] += 5;
        SHOW(z[0] + z[1]); // = 8, 8
    }
    [unroll(2)] for (i = 0; i < 2; i++) { if (t) continue; }
    SHOW(i); // = 2
    SHOW(abs(-2) / 4); // = 0
    SHOW(min(RT(3u), 5) - 4); // = 4294967295u
    SHOW(pow(2, 3) / 16); // = 0.5
    SHOW(lerp(0, 1, RT(0.5))); // = 0.5
    SHOW(clamp(RT(0.5), 0, 1)); // = 0.5
}
