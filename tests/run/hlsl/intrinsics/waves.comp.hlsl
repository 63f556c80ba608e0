// flags: --target-env=vulkan1.1
// outputs: vulkan
#define SHOW_WHEN is_last
static bool is_last;
#include "show.hlsl"

// A wave has at least four lanes.
[numthreads(4, 1, 1)]
void main(uint id : SV_GroupIndex)
{
    is_last = id == 3;
    SHOW(WaveGetLaneIndex());                   // = 3u
    SHOW(WaveGetLaneCount() >= 4);              // = true
    SHOW(WaveActiveBallot(WaveIsFirstLane()));  // = uvec4(1, 0, 0, 0)
    SHOW(bool2(WaveActiveAnyTrue(id == 1), WaveActiveAllTrue(id == 1))); // = true, false
    SHOW(WaveActiveAllEqual(uint2(id, id / 4))); // = false, true
    SHOW(uint2(WaveActiveCountBits(id != 1), WavePrefixCountBits(id != 1))); // = 3u, 2u
    SHOW(WaveReadLaneAt(float2x2(id, 1, 2, -1.0 * id), id - 1)); // = float(2, 1, 2, -2)
    SHOW(WaveReadLaneFirst(id + 5));            // = 5u
    SHOW(WaveActiveSum(int2x2(id, 1, -1, 0)));  // = 6, 4, -4, 0
    SHOW(float3(WaveActiveProduct(id + 1.0), WaveActiveMin(id + 1.0), WaveActiveMax(id + 1.0))); // = vec3(24, 1, 4)
    SHOW(uint3(WaveActiveBitAnd(id + 4), WaveActiveBitOr(id), WaveActiveBitXor(id + 1))); // = 4u, 3u, 4u
    SHOW(uint2(WavePrefixSum(id + 1), WavePrefixProduct(id + 2))); // = 6u, 24u

    SHOW(WaveMatch(float2(id % 2, 1)));         // = uvec4(10, 0, 0, 0)
    const uint4 others = WaveMatch(id == 1);
    SHOW(WaveMultiPrefixSum(int2(id + 1, -1), others)); // = 4, -2
    SHOW(WaveMultiPrefixProduct(id + 2.0, others));     // = 8.0
    SHOW(uint3(WaveMultiPrefixBitAnd(id + 5, others), WaveMultiPrefixBitOr(id + 4, others), WaveMultiPrefixBitXor(id + 4, others))); // = 5u, 6u, 2u
    SHOW(WaveMultiPrefixCountBits(true, others));       // = 2u

    SHOW(uint3(QuadReadAcrossX(id), QuadReadAcrossY(id), QuadReadAcrossDiagonal(id))); // = 2u, 1u, 0u
    SHOW(uint2(QuadReadLaneAt(id + 1, 1), QuadReadLaneAt(id + 1, id - 1)));            // = 2u, 3u
    SHOW(bool3(QuadAny(id == 0), QuadAll(id != 0), QuadAll(id < 4)));                  // = true, false, true
    SHOW(IsHelperLane());                       // = false
}
