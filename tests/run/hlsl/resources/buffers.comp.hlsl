// buffer 0: 0, 0
// buffer 1: 1
// buffer 2: 7, 8, 9
// buffer 3: 3
// buffer 4: float(range(12))
// buffer 5: 1, 2, 3, 4, 5, 6, 7, 8
// buffer 6: 5
// buffer 7: 5
// buffer 8: float(1, 2)
// expect 0: 0, 9
// expect 1: 2
// expect 3: 2
// expect 5: 11, -3, 20, 21, 1.5, 1, 6, 9
#include "show.hlsl"

AppendStructuredBuffer<int> appended : register(u0);
ConsumeStructuredBuffer<int> consumed : register(u2);
ByteAddressBuffer bytes : register(t4);
RWByteAddressBuffer words : register(u5);
[[vk::binding(6), vk::counter_binding(7)]] RWStructuredBuffer<int> counted;
tbuffer Table : register(t8) { float2 entry; }

struct Mixed { float a; bool b; };

[numthreads(1, 1, 1)]
void main()
{
    appended.Append(consumed.Consume());
    SHOW(counted.IncrementCounter() + counted[0]); // = 10u
    SHOW(counted.DecrementCounter());              // = 5u
    SHOW(entry);                                   // = vec2(1, 2)

    SHOW(asfloat(bytes.Load3(RT(4))));   // = vec3(1, 2, 3)
    SHOW(bytes.Load<float2x3>(RT(8))[1]); // = vec3(3, 5, 7)
    uint size, status, old;
    bytes.GetDimensions(size);
    SHOW(size);                            // = 48u
    SHOW(bytes.Load<Mixed>(4, status).a);  // = 1.0
    SHOW(CheckAccessFullyMapped(status));  // = true

    words.InterlockedAdd(0, 10, old);
    SHOW(old); // = 1u
    words.InterlockedMin(4, RT(int(-3)));
    words.Store2(RT(8), uint2(20, 21));
    Mixed mixed = {1.5, true};
    words.Store(16, mixed);
    words.InterlockedCompareExchange(24, 7, 6, old);
    words.InterlockedCompareStore(28, 8, old + 2);
}
