// buffer 0: 10, 11
// buffer 1: 20, 21
// buffer 2[0]: 30, 31
// buffer 2[1]: 40, 41
// buffer 3: 50, 51
// buffer 4: 60, 61
// uniform 5: 1, 0, 0, 0, 2, 0, 0, 0
// uniform 6: 70
// texture 7 2x2 separate:
// expect 0: 10, 12
// expect 1: 5, 21
#include "show.hlsl"

struct Source {
    int scale;
    RWStructuredBuffer<int> data;
    int first() { return scale * data[0]; }
};
struct Constants { int value; int twice() { return 2 * value; } };

RWStructuredBuffer<int> a : register(u0), b : register(u1), several[2] : register(u2);
Source sources[2] : register(u3);
ConstantBuffer<Constants> constants : register(b6);
Texture2D plain : register(t7);
Texture2D never_used : register(t9);
static RWStructuredBuffer<int> current = a;

RWStructuredBuffer<int> pick(bool is_first) { return is_first ? a : b; }
void replace(out RWStructuredBuffer<int> buffer) { buffer = several[RT(1)]; }
int second(RWStructuredBuffer<int> buffers[2]) { return buffers[1][1]; }
int value_of(Constants c) { return c.value; }
int through(ConstantBuffer<Constants> c) { return c.twice(); }
float4 corner(Texture2D t) { return t.mips[0][uint2(1, 1)]; }

[numthreads(1, 1, 1)]
void main()
{
    SHOW(pick(RT(false))[0]); // = 20
    SHOW(current[1]);         // = 11
    replace(current);
    SHOW(current[0]);         // = 40
    SHOW(second(several));    // = 41
    SHOW(sources[1].first()); // = 120
    SHOW(sources[RT(0)].data[1] + sources[RT(1)].scale); // = 53
    Source local = {3, b};
    SHOW(local.first());                           // = 60
    SHOW(value_of(constants) + through(constants)); // = 210
    SHOW(corner(plain).x);                         // = 11.0

    RWStructuredBuffer<int> list[3] = {a, b, several[0]};
    int sum = 0;
    for (int i = 0; i < RT(3); i++)
        sum += list[i][0];
    SHOW(sum); // = 60
    pick(RT(false))[0] = 5;
    InterlockedAdd(pick(RT(true))[1], 1);
}
