#include "show.hlsl"

#define SUM(first, ...) (first + ADD(__VA_ARGS__))
#define ADD(a, b) ((a) + (b))
#define QUOTE(x) #x
#define GL_ORDINARY 2

[RootSignature("UAV(u0, space = " QUOTE(3) ")")]
[numthreads(1, 1, 1)]
void main()
{
#if UNKNOWN ? 0 : (-1 > 0u && 'a' == 97 && __HLSL_VERSION == 2021)
    SHOW(RT(1) * SUM(1, GL_ORDINARY, 3)); // = 6
#endif
    SHOW(RT(0.0) < 1.#INF); // = true
}
