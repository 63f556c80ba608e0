// also: --hlsl-profile=cs_5_0
// dispatch: 2, 3, 1
static bool is_chosen;
#define SHOW_WHEN is_chosen
#include "show.hlsl"

struct Ids { int2 group : SV_GroupID; uint index : SV_GroupIndex; };

[numthreads(4, 2, 1)]
void main(uint3 id : SV_DispatchThreadID, uint x : SV_GroupThreadID, Ids ids)
{
    is_chosen = all(id == uint3(6, 5, 0));
    SHOW(x);         // = 2u
    SHOW(ids.group); // = 1, 2
    SHOW(ids.index); // = 6u
}
