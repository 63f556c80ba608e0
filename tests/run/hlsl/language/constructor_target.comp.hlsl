// flags: --hlsl-profile=cs_5_0
#include "show.hlsl"

[numthreads(1, 1, 1)]
void main()
{
    float2 low, high[2] = {0, 0, 0, 0};
    float last;
    int i = RT(0);
    float4(low.yx, high[i++].y, last) = RT(float4(1, 2, 3, 4));
    SHOW(float4(low, high[0].y, last)); // = float(2, 1, 3, 4)
    SHOW(i); // = 1
    float2(low.x, last) = float2(last, low.x);
    SHOW(float2(low.x, last)); // = float(4, 2)
}
