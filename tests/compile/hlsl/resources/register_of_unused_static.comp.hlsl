// flags: --hlsl-profile=cs_6_0
// spirv: OpName %second
// spirv: OpAtomicIAdd
// spirv-not: OpName %first
struct Settings { uint count; float scale; };
StructuredBuffer<Settings> first : register(t0);
StructuredBuffer<Settings> second : register(t0);
RWStructuredBuffer<uint> results : register(u1);

static const Settings unused = first[0];
static const uint also_unused = unused.count;
static const Settings settings = second[0];
static const uint count = settings.count;
static const uint has_effect = results.IncrementCounter();

[numthreads(1, 1, 1)] void main() { results[0] = count; }
