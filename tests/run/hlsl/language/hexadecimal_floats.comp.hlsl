#include "show.hlsl"

[numthreads(1, 1, 1)]
void main()
{
    SHOW(asuint(0x1p-24f)); // = 864026624u
    SHOW(asuint(0x1.fffffep-1f)); // = 1065353215u
    SHOW(RT(2.0) * 0xA.8P+1); // = 42.0
    SHOW(RT(2.0) * 0x.4p0-1); // = -0.5
    SHOW(RT(2.0) * 0x10000000000000000000p-75); // = 4.0
    SHOW(RT(0xe+1)); // = 15
}
