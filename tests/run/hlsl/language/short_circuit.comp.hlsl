// also: -HV 2018 -DEVALUATES_ALL
// also: --hlsl-profile=cs_5_0 -DEVALUATES_ALL
#include "show.hlsl"

static int calls;

bool count(bool result)
{
    calls++;
    return result;
}

[numthreads(1, 1, 1)]
void main()
{
    bool none = count(RT(false)) && count(true);
    bool some = count(RT(true)) || count(true);
    float pick = count(RT(true)) ? count(true) : count(false);
    SHOW(float3(none, some, pick)); // = float(0, 1, 1)
#ifdef EVALUATES_ALL
    calls -= 3;
    float2 chosen = RT(bool2(true, false)) && true ? 1 : float2(5, 6);
#else
    float2 chosen = select(RT(bool2(true, false)), 1, float2(5, 6));
#endif
    SHOW(calls); // = 4
    SHOW(chosen); // = float(1, 6)
}
