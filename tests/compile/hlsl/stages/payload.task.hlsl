// flags: --target-env=vulkan1.2
// spirv: %payload = OpVariable %\w+ TaskPayloadWorkgroupEXT
// spirv: %count = OpVariable %\w+ Workgroup
// spirv: OpEmitMeshTasksEXT .* %payload
struct Payload { uint visible[32]; };
groupshared Payload payload;
groupshared uint count;

void launch() { DispatchMesh(count, 1, 1, payload); }

[numthreads(32, 1, 1)]
void main(uint id : SV_DispatchThreadID)
{
    uint at;
    InterlockedAdd(count, 1, at);
    payload.visible[at] = id;
    GroupMemoryBarrierWithGroupSync();
    launch();
}
