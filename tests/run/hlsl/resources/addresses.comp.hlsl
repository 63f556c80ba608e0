// flags: --target-env=vulkan1.2
// outputs: vulkan
// push: 0, 0
// buffer 0: float(range(6))
// address push: 0
// expect 0: float(0, 1, 2, 3, 3, 2)
#include "show.hlsl"

struct Push { uint64_t address; };
struct Pair { float a, b; };
[[vk::push_constant]] Push push;

[numthreads(1, 1, 1)]
void main()
{
    Pair pair = vk::RawBufferLoad<Pair>(push.address + 8);
    SHOW(asfloat(vk::RawBufferLoad(push.address + 4))); // = 1.0
    vk::RawBufferStore(push.address + 16, float2(pair.b, pair.a), 8);
}
