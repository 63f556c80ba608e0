// flags: --target-env=vulkan1.3
// spirv: BuiltIn SamplerHeapEXT
// spirv: OpBufferPointerEXT
// spirv: OpUntypedImageTexelPointerEXT
// spirv: OpArrayLength
#version 460
#extension GL_EXT_descriptor_heap : require
layout(descriptor_heap) uniform texture2D textures[];
layout(descriptor_heap) uniform sampler samplers[];
layout(descriptor_heap, r32i) uniform iimage2D images[];
layout(descriptor_heap) buffer Data { int values[]; } buffers[];
layout(location = 0) out vec4 color;

void main()
{
    color = texture(sampler2D(textures[1], samplers[2]), vec2(0.0));
    imageAtomicAdd(images[3], ivec2(0), buffers[4].values.length());
}
