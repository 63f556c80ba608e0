// also: -DLITERAL
// also: --hlsl-profile=cs_5_0
// also: -HV 2018
#include "show.hlsl"

[numthreads(1, 1, 1)]
void main()
{
    SHOW(RT(int4(7, -7, 7, -7)) % int4(3, 3, -3, -3)); // = 1, -1, 1, -1
    SHOW(RT(float2(7.5, -7.5)) % 2); // = 1.5, -1.5
    SHOW(RT(7u) % 4); // = 3u
    SHOW(RT(int(1)) << RT(33)); // = 2
    SHOW(RT(int(-8)) >> 1u); // = -4
    SHOW(RT(0x80000000u) >> 63); // = 1u
    SHOW(RT(true) + RT(true)); // = 2
    SHOW(-RT(true)); // = -1
    SHOW(RT(3) / 2.0); // = 1.5
    SHOW(RT(-1) < 1u); // = false
    SHOW(!RT(float2(0, 2))); // = true, false
    SHOW(RT(int2x2(1, 2, 3, 4)) * 2 - 1); // = 1, 3, 5, 7
    SHOW(RT(float2x2(1, 2, 3, 4)) * float2x2(2, 2, 3, 3)); // = float(2, 4, 9, 12)
    SHOW(RT(float2x2(1, 2, 3, 4)) > 2); // = false, false, true, true
    SHOW(2 * RT(float2x3(1, 2, 3, 4, 5, 6))); // = float(2, 4, 6, 8, 10, 12)
    SHOW(RT(float4(1, 2, 3, 4)).xyz + 1.xxx); // = float(2, 3, 4)
    SHOW(RT(true) ? 1 : 2.5); // = 1.0
    SHOW((uint2)RT(float2(-3.5, 3.5))); // = 0u, 3u
    int rounds = 0;
    [unroll(3)] for (int i = 0; i < RT(8); i++)
        rounds++;
    SHOW(rounds); // = 3
    int n = RT(5);
    n *= 1.5;
    SHOW(n); // = 7
    SHOW(n++); // = 7
    SHOW(--n); // = 7
    n %= 4;
    SHOW((n <<= 2, n | 1)); // = 13
}
