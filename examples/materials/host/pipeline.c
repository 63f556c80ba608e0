#include "pipeline.h"

#include <string.h>

enum { MAX_STAGES = 5, MAX_INPUTS = 16, MAX_BINDINGS = 32 };

static VkShaderStageFlags stage_flags(uint32_t stages)
{
    /* Vulkan's bits have the order of shale_stage, which starts at 1. */
    return stages >> SHALE_STAGE_VERTEX & VK_SHADER_STAGE_ALL_GRAPHICS;
}

static VkDescriptorType descriptor_type(const shale_resource *resource)
{
    if (resource->variable->count == 1 && resource->kind == SHALE_KIND_UNIFORM_BUFFER)
        return VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
    if (resource->variable->count == 1 && resource->kind == SHALE_KIND_COMBINED_SAMPLER)
        return VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
    fail("the scene has only uniforms and a texture, and nothing for", resource->name);
}

static VkFormat input_format(const shale_variable *input)
{
    static const VkFormat formats[] = {VK_FORMAT_R32_SFLOAT, VK_FORMAT_R32G32_SFLOAT,
                                       VK_FORMAT_R32G32B32_SFLOAT, VK_FORMAT_R32G32B32A32_SFLOAT};
    if (input->scalar != SHALE_SCALAR_FLOAT32 || input->columns != 1 || input->count != 1)
        fail("the scene's vertices have only floats and vectors, and nothing for", input->name);
    return formats[input->rows - 1];
}

static void create_layout(const Gpu *gpu, Pipeline *pipeline)
{
    VkDescriptorSetLayoutBinding bindings[MAX_SETS][MAX_BINDINGS];
    uint32_t counts[MAX_SETS] = {0};
    for (size_t i = 0; i < pipeline->interface->resource_count; i++) {
        const shale_resource *resource = pipeline->interface->resources[i];
        VkDescriptorType type = descriptor_type(resource);
        uint32_t set = resource->set;
        if (set >= MAX_SETS || counts[set] == MAX_BINDINGS)
            fail("there is no room for", resource->name);
        bindings[set][counts[set]++] =
            (VkDescriptorSetLayoutBinding){resource->binding, type, 1, stage_flags(resource->stages)};
        if (set >= pipeline->set_count)
            pipeline->set_count = set + 1;
    }
    for (uint32_t set = 0; set < pipeline->set_count; set++) {
        VkDescriptorSetLayoutCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                                .bindingCount = counts[set],
                                                .pBindings = bindings[set]};
        CHECK(vkCreateDescriptorSetLayout(gpu->device, &info, NULL, &pipeline->set_layouts[set]));
    }
    VkPipelineLayoutCreateInfo info = {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                       .setLayoutCount = pipeline->set_count,
                                       .pSetLayouts = pipeline->set_layouts};
    CHECK(vkCreatePipelineLayout(gpu->device, &info, NULL, &pipeline->layout));
}

static VkPipelineShaderStageCreateInfo create_stage(const Gpu *gpu, const shale_stage_interface *stage,
                                                    shale_bytes code)
{
    VkPipelineShaderStageCreateInfo made = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                            .stage = (VkShaderStageFlagBits)stage_flags(1U << stage->stage),
                                            .pName = stage->entry_point};
    VkShaderModuleCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .codeSize = code.size, .pCode = code.data};
    CHECK(vkCreateShaderModule(gpu->device, &info, NULL, &made.module));
    return made;
}

/* Adds what no shader has a say in: opaque triangles over the whole frame, with a depth test. */
static VkPipeline create_with_fixed_state(const Gpu *gpu, VkGraphicsPipelineCreateInfo info)
{
    info.pInputAssemblyState = &(VkPipelineInputAssemblyStateCreateInfo){
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
        .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
    info.pViewportState = &(VkPipelineViewportStateCreateInfo){
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
        .viewportCount = 1,
        .pViewports = &(VkViewport){0, 0, (float)gpu->extent.width, (float)gpu->extent.height, 0, 1},
        .scissorCount = 1,
        .pScissors = &(VkRect2D){.extent = gpu->extent}};
    info.pRasterizationState = &(VkPipelineRasterizationStateCreateInfo){
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1};
    info.pMultisampleState = &(VkPipelineMultisampleStateCreateInfo){
        .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
        .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
    info.pDepthStencilState = &(VkPipelineDepthStencilStateCreateInfo){
        .sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
        .depthTestEnable = VK_TRUE,
        .depthWriteEnable = VK_TRUE,
        .depthCompareOp = VK_COMPARE_OP_LESS};
    info.pColorBlendState = &(VkPipelineColorBlendStateCreateInfo){
        .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
        .attachmentCount = 1,
        .pAttachments = &(VkPipelineColorBlendAttachmentState){
            .colorWriteMask = VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT | VK_COLOR_COMPONENT_B_BIT |
                              VK_COLOR_COMPONENT_A_BIT}};
    info.renderPass = gpu->render_pass;
    VkPipeline handle;
    CHECK(vkCreateGraphicsPipelines(gpu->device, VK_NULL_HANDLE, 1, &info, NULL, &handle));
    return handle;
}

Pipeline pipeline_create(const Gpu *gpu, const shale_result *program)
{
    const shale_interface *interface = shale_result_interface(program);
    if (interface->stage_count > MAX_STAGES || interface->stages[0]->input_count > MAX_INPUTS)
        fail("a material has too many", "stages or inputs");
    Pipeline pipeline = {.interface = interface};
    create_layout(gpu, &pipeline);

    VkPipelineShaderStageCreateInfo stages[MAX_STAGES];
    for (size_t i = 0; i < interface->stage_count; i++)
        stages[i] = create_stage(gpu, interface->stages[i], shale_result_output_at(program, i)->code);

    /* Each input has a stream of its own. */
    VkVertexInputBindingDescription streams[MAX_INPUTS];
    VkVertexInputAttributeDescription attributes[MAX_INPUTS];
    uint32_t input_count = interface->stages[0]->input_count;
    for (uint32_t i = 0; i < input_count; i++) {
        const shale_variable *input = interface->stages[0]->inputs[i];
        streams[i] = (VkVertexInputBindingDescription){i, input->rows * sizeof(float)};
        attributes[i] = (VkVertexInputAttributeDescription){input->location, i, input_format(input)};
    }
    VkPipelineVertexInputStateCreateInfo vertex_input = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
        .vertexBindingDescriptionCount = input_count,
        .pVertexBindingDescriptions = streams,
        .vertexAttributeDescriptionCount = input_count,
        .pVertexAttributeDescriptions = attributes};

    VkGraphicsPipelineCreateInfo info = {.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                         .stageCount = interface->stage_count,
                                         .pStages = stages,
                                         .pVertexInputState = &vertex_input,
                                         .layout = pipeline.layout};
    pipeline.handle = create_with_fixed_state(gpu, info);
    for (size_t i = 0; i < interface->stage_count; i++)
        vkDestroyShaderModule(gpu->device, stages[i].module, NULL);
    return pipeline;
}

void pipeline_destroy(const Gpu *gpu, const Pipeline *pipeline)
{
    vkDestroyPipeline(gpu->device, pipeline->handle, NULL);
    vkDestroyPipelineLayout(gpu->device, pipeline->layout, NULL);
    for (uint32_t set = 0; set < pipeline->set_count; set++)
        vkDestroyDescriptorSetLayout(gpu->device, pipeline->set_layouts[set], NULL);
}

/* Spreads numbers from the front of `rest` over a variable in a buffer, by its offsets and strides. */
static void store(char *holder, const shale_variable *variable, Value *rest)
{
    uint32_t stride = variable->array_depth ? variable->size / variable->count : 0;
    uint32_t across = variable->row_major ? sizeof(float) : variable->matrix_stride;
    uint32_t down = variable->row_major ? variable->matrix_stride : sizeof(float);
    for (uint32_t index = 0; index < variable->count; index++) {
        char *element = holder + variable->offset + index * stride;
        for (size_t i = 0; i < variable->member_count; i++)
            store(element, variable->members[i], rest);
        for (uint32_t i = 0; i < variable->columns * variable->rows; i++, rest->count--) {
            if (rest->count == 0 || variable->scalar != SHALE_SCALAR_FLOAT32)
                fail("the scene's value does not fit", rest->name);
            memcpy(element + i / variable->rows * across + i % variable->rows * down, rest->numbers++,
                   sizeof(float));
        }
    }
}

static VkBuffer fill_block(Gpu *gpu, const shale_variable *block, const Scene *scene, const Object *object)
{
    const Allocation *buffer = gpu_buffer(gpu, VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT, block->size);
    for (size_t i = 0; i < block->member_count; i++) {
        const shale_variable *member = block->members[i];
        const Value *value = values_find(&object->uniforms, member->name);
        if (!value && !(value = values_find(&scene->uniforms, member->name)))
            fail("the scene has no uniform", member->name);
        Value rest = *value;
        store(buffer->bytes, member, &rest);
    }
    return buffer->buffer;
}

static void bind_resources(Gpu *gpu, const Pipeline *pipeline, const Scene *scene, const Object *object,
                           VkImageView texture)
{
    VkDescriptorSet sets[MAX_SETS];
    VkDescriptorSetAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                        .descriptorPool = gpu->descriptor_pool,
                                        .descriptorSetCount = pipeline->set_count,
                                        .pSetLayouts = pipeline->set_layouts};
    CHECK(vkAllocateDescriptorSets(gpu->device, &info, sets));
    for (size_t i = 0; i < pipeline->interface->resource_count; i++) {
        const shale_resource *resource = pipeline->interface->resources[i];
        VkDescriptorBufferInfo buffer = {.range = VK_WHOLE_SIZE};
        VkDescriptorImageInfo image = {gpu->sampler, texture, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL};
        if (resource->kind == SHALE_KIND_UNIFORM_BUFFER)
            buffer.buffer = fill_block(gpu, resource->variable, scene, object);
        else if (strcmp(resource->name, scene->texture_name) != 0)
            fail("the scene has no texture", resource->name);
        VkWriteDescriptorSet write = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                      .dstSet = sets[resource->set],
                                      .dstBinding = resource->binding,
                                      .descriptorCount = 1,
                                      .descriptorType = descriptor_type(resource),
                                      .pImageInfo = &image,
                                      .pBufferInfo = &buffer};
        vkUpdateDescriptorSets(gpu->device, 1, &write, 0, NULL);
    }
    vkCmdBindDescriptorSets(gpu->commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline->layout, 0,
                            pipeline->set_count, sets, 0, NULL);
}

static void bind_streams(Gpu *gpu, const shale_stage_interface *stage, const Object *object)
{
    for (uint32_t i = 0; i < stage->input_count; i++) {
        const shale_variable *input = stage->inputs[i];
        const Value *stream = values_find(&object->streams, input->name);
        if (!stream || stream->count != object->vertex_count * input->rows)
            fail("the mesh has no stream that fits", input->name);
        size_t size = stream->count * sizeof(float);
        const Allocation *buffer = gpu_buffer(gpu, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, size);
        memcpy(buffer->bytes, stream->numbers, size);
        vkCmdBindVertexBuffers(gpu->commands, i, 1, &buffer->buffer, &(VkDeviceSize){0});
    }
}

void pipeline_draw(Gpu *gpu, const Pipeline *pipeline, const Scene *scene, const Object *object,
                   VkImageView texture)
{
    vkCmdBindPipeline(gpu->commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline->handle);
    bind_resources(gpu, pipeline, scene, object, texture);
    bind_streams(gpu, pipeline->interface->stages[0], object);
    vkCmdDraw(gpu->commands, object->vertex_count, 1, 0, 0);
}
