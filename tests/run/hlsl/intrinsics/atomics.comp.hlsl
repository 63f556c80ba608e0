// also: --hlsl-profile=cs_5_0
// buffer 0: int(0, 0, 0)
// expect 0: int(28, -7, 7)
#define SHOW_WHEN is_first
static bool is_first;
#include "show.hlsl"

RWStructuredBuffer<int> totals : register(u0);
groupshared uint4 bits;
groupshared uint cells[2];

[numthreads(8, 1, 1)]
void main(uint id : SV_GroupIndex)
{
    is_first = id == 0;
    if (is_first) {
        bits = uint4(0, 0xffff, 1, 5);
        cells[1] = 3;
    }
    GroupMemoryBarrierWithGroupSync();
    InterlockedAdd(totals[0], id);
    InterlockedMin(totals[1], -(int)id);
    InterlockedMax(totals[2], id);
    InterlockedOr(bits.x, 1u << id);
    InterlockedAnd(bits.y, ~(1u << id));
    InterlockedXor(bits[2], id + 1);
    InterlockedCompareStore(bits.w, 5, 6);
    AllMemoryBarrierWithGroupSync();
    SHOW(bits); // = uvec4(0xff, 0xff00, 9, 6)

    if (is_first) {
        float2 old;
        int index = 1;
        InterlockedExchange(cells[index++], 4, old.x);
        InterlockedCompareExchange(cells[1], 9, 5, old.y);
        SHOW(old);      // = 3.0, 4.0
        SHOW(cells[1]); // = 4u
        SHOW(index);    // = 2
    }
}
