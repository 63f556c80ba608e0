// flags: --hlsl-profile=cs_6_0
// spirv-not: sums
RWStructuredBuffer<uint> sums : register(u0);
RWStructuredBuffer<uint> counts : register(u0);

void clear(RWStructuredBuffer<uint> buffer) { buffer[0] = 0; }

[numthreads(1, 1, 1)] void clear_sums() { clear(sums); }
[numthreads(1, 1, 1)] void main() { clear(counts); }
