// What shaders in use rely on, though the specifications do not allow it.
// flags: --target-env=vulkan1.2
// spirv: PhysicalStorageBuffer
#version 450
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Cell { float value; } unused_name;
layout(binding = 0) readonly uniform Cells { readonly Cell source; Cell target; };

void main()
{
    restrict Cell cell = target;
    cell.value = source.value;
}
