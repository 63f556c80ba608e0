// flags: --target-env=vulkan1.2
// The pragma alone chooses the model.
// spirv: OpMemoryModel Logical Vulkan
// spirv: MakePointerAvailable
#version 450
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_control_flow_attributes2 : require
#pragma use_vulkan_memory_model
layout(local_size_x = 1) in;
layout(binding = 0) coherent buffer Counts { uint counts[]; };

void main()
{
    [[min_iterations(2), peel_count(1)]] for (uint i = 0; i < counts[0]; i++)
        counts[i + 1] = i;
}
