/* Shaders, vertex input, attachments, and the pipeline made of them. */

#include "vkrun.h"

#include <string.h>

void add_shader(Job *job, const Command *command)
{
    VkPipelineShaderStageCreateInfo *stage = &job->stages[next_slot(&job->stage_count, MAX_STAGES)];
    *stage = (VkPipelineShaderStageCreateInfo){.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                               .stage = (VkShaderStageFlagBits)command->arguments[0],
                                               .pName = "main"};
    VkShaderModuleCreateInfo info = {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                     .codeSize = command->size,
                                     .pCode = command->payload};
    CHECK(vkCreateShaderModule(job->device->handle, &info, NULL, &stage->module));
}

void add_constant(Job *job, const Command *command)
{
    const uint32_t slot_size = sizeof job->constant_values[0];
    if (command->size > slot_size)
        fail("a specialization constant must be a scalar");
    uint32_t slot = next_slot(&job->constant_count, MAX_CONSTANTS);
    job->constants[slot] = (VkSpecializationMapEntry){command->arguments[0], slot * slot_size, command->size};
    memcpy(&job->constant_values[slot], command->payload, command->size);
}

void add_attribute(Job *job, const Command *command)
{
    enum { LOCATION, FORMAT, STRIDE, BUFFER };
    const uint32_t *arguments = command->arguments;
    uint32_t slot = next_slot(&job->attribute_count, MAX_ATTRIBUTES);
    job->attributes[slot] =
        (VkVertexInputAttributeDescription){arguments[LOCATION], slot, (VkFormat)arguments[FORMAT], 0};
    job->streams[slot] =
        (VkVertexInputBindingDescription){slot, arguments[STRIDE], VK_VERTEX_INPUT_RATE_VERTEX};
    job->stream_buffers[slot] = resource_at(job, arguments[BUFFER])->buffer;
}

void add_color_target(Job *job, const Command *command)
{
    job->colors.images[next_slot(&job->colors.count, MAX_ATTACHMENTS)] =
        resource_at(job, command->arguments[0]);
}

void add_depth_target(Job *job, const Command *command)
{
    job->depth.images[next_slot(&job->depth.count, 1)] = resource_at(job, command->arguments[0]);
}

void add_input_attachment(Job *job, const Command *command)
{
    job->inputs.images[next_slot(&job->inputs.count, MAX_ATTACHMENTS)] =
        resource_at(job, command->arguments[0]);
}

/* Draws as Direct3D does: clip-space y points to row 0, and clockwise is the front. A viewport is four
 * floats: left, top, width and height. */
void set_raster(Job *job, const Command *command)
{
    Raster *raster = &job->raster;
    *raster = (Raster){.front_face = VK_FRONT_FACE_CLOCKWISE,
                       .depth_compare = (VkCompareOp)command->arguments[0],
                       .sample_mask = command->arguments[1]};
    const float(*boxes)[4] = (const float(*)[4])command->payload;
    for (size_t i = 0; i < command->size / sizeof *boxes; i++) {
        const float *box = boxes[i];
        raster->viewports[next_slot(&raster->viewport_count, MAX_VIEWPORTS)] =
            (VkViewport){box[0], box[1] + box[3], box[2], -box[3], 0, 1};
    }
}

/* The first colour target gives the size, the layers and the samples of all. */
static const VkImageCreateInfo *target_shape(const Job *job)
{
    if (job->colors.count == 0)
        fail("a draw needs a colour target");
    return &job->colors.images[0]->shape;
}

VkRect2D render_area(const Job *job)
{
    return (VkRect2D){.extent = {target_shape(job)->extent.width, target_shape(job)->extent.height}};
}

static void specialize_stages(Job *job, VkSpecializationInfo *info)
{
    *info = (VkSpecializationInfo){job->constant_count, job->constants, sizeof job->constant_values,
                                   job->constant_values};
    for (uint32_t i = 0; i < job->stage_count; i++)
        job->stages[i].pSpecializationInfo = info;
}

void create_compute_pipeline(Job *job)
{
    VkSpecializationInfo specialization;
    specialize_stages(job, &specialization);
    VkComputePipelineCreateInfo info = {.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                        .stage = job->stages[0],
                                        .layout = job->layout};
    CHECK(vkCreateComputePipelines(job->device->handle, VK_NULL_HANDLE, 1, &info, NULL, &job->pipeline));
}

typedef struct AttachmentList {
    VkAttachmentDescription descriptions[2 * MAX_ATTACHMENTS + 1];
    VkAttachmentReference references[2 * MAX_ATTACHMENTS + 1];
    VkImageView views[2 * MAX_ATTACHMENTS + 1];
    uint32_t count;
} AttachmentList;

/* Returns the references to the group's images, or NULL if it has none. */
static const VkAttachmentReference *list_attachments(AttachmentList *list, const Attachments *group)
{
    const VkAttachmentReference *first = &list->references[list->count];
    for (uint32_t i = 0; i < group->count; i++, list->count++) {
        const Resource *image = group->images[i];
        list->descriptions[list->count] = (VkAttachmentDescription){.format = image->shape.format,
                                                                    .samples = image->shape.samples,
                                                                    .loadOp = VK_ATTACHMENT_LOAD_OP_LOAD,
                                                                    .storeOp = VK_ATTACHMENT_STORE_OP_STORE,
                                                                    .initialLayout = VK_IMAGE_LAYOUT_GENERAL,
                                                                    .finalLayout = VK_IMAGE_LAYOUT_GENERAL};
        list->references[list->count] = (VkAttachmentReference){list->count, VK_IMAGE_LAYOUT_GENERAL};
        list->views[list->count] = image->view;
    }
    return group->count ? first : NULL;
}

static void create_render_pass(Job *job)
{
    AttachmentList list = {.count = 0};
    VkSubpassDescription subpass = {.colorAttachmentCount = job->colors.count,
                                    .inputAttachmentCount = job->inputs.count};
    subpass.pColorAttachments = list_attachments(&list, &job->colors);
    subpass.pInputAttachments = list_attachments(&list, &job->inputs);
    subpass.pDepthStencilAttachment = list_attachments(&list, &job->depth);
    VkRenderPassCreateInfo pass = {.sType = VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO,
                                   .attachmentCount = list.count,
                                   .pAttachments = list.descriptions,
                                   .subpassCount = 1,
                                   .pSubpasses = &subpass};
    CHECK(vkCreateRenderPass(job->device->handle, &pass, NULL, &job->render_pass));

    const VkImageCreateInfo *shape = target_shape(job);
    VkFramebufferCreateInfo framebuffer = {.sType = VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO,
                                           .renderPass = job->render_pass,
                                           .attachmentCount = list.count,
                                           .pAttachments = list.views,
                                           .width = shape->extent.width,
                                           .height = shape->extent.height,
                                           .layers = shape->arrayLayers};
    CHECK(vkCreateFramebuffer(job->device->handle, &framebuffer, NULL, &job->framebuffer));
}

void create_graphics_pipeline(Job *job, VkPrimitiveTopology topology, uint32_t patch_size)
{
    create_render_pass(job);
    VkSpecializationInfo specialization;
    specialize_stages(job, &specialization);

    VkPipelineVertexInputStateCreateInfo vertex_input = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
        .vertexBindingDescriptionCount = job->attribute_count,
        .pVertexBindingDescriptions = job->streams,
        .vertexAttributeDescriptionCount = job->attribute_count,
        .pVertexAttributeDescriptions = job->attributes};
    VkPipelineInputAssemblyStateCreateInfo assembly = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO, .topology = topology};
    VkPipelineTessellationStateCreateInfo tessellation = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_TESSELLATION_STATE_CREATE_INFO, .patchControlPoints = patch_size};

    VkRect2D area = render_area(job);
    Raster whole_target = {.viewports = {{0, 0, (float)area.extent.width, (float)area.extent.height, 0, 1}},
                           .viewport_count = 1,
                           .front_face = VK_FRONT_FACE_COUNTER_CLOCKWISE,
                           .depth_compare = VK_COMPARE_OP_LESS,
                           .sample_mask = ~0U};
    const Raster *raster = job->raster.viewport_count ? &job->raster : &whole_target;
    VkRect2D scissors[MAX_VIEWPORTS];
    for (uint32_t i = 0; i < MAX_VIEWPORTS; i++)
        scissors[i] = area;
    VkPipelineViewportStateCreateInfo viewports = {.sType =
                                                       VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
                                                   .viewportCount = raster->viewport_count,
                                                   .pViewports = raster->viewports,
                                                   .scissorCount = raster->viewport_count,
                                                   .pScissors = scissors};
    VkPipelineRasterizationStateCreateInfo rasterization = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
        .frontFace = raster->front_face,
        .lineWidth = 1};
    VkPipelineMultisampleStateCreateInfo multisample = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
        .rasterizationSamples = target_shape(job)->samples,
        .pSampleMask = &raster->sample_mask};
    VkPipelineDepthStencilStateCreateInfo depth = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
        .depthTestEnable = job->depth.count > 0,
        .depthWriteEnable = job->depth.count > 0,
        .depthCompareOp = raster->depth_compare};

    VkPipelineColorBlendAttachmentState no_blending[MAX_ATTACHMENTS];
    for (uint32_t i = 0; i < MAX_ATTACHMENTS; i++) {
        no_blending[i] = (VkPipelineColorBlendAttachmentState){
            .colorWriteMask = VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT | VK_COLOR_COMPONENT_B_BIT |
                              VK_COLOR_COMPONENT_A_BIT};
    }
    VkPipelineColorBlendStateCreateInfo blend = {.sType =
                                                     VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                                                 .attachmentCount = job->colors.count,
                                                 .pAttachments = no_blending};

    VkGraphicsPipelineCreateInfo info = {.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                         .stageCount = job->stage_count,
                                         .pStages = job->stages,
                                         .pVertexInputState = &vertex_input,
                                         .pInputAssemblyState = &assembly,
                                         .pTessellationState = patch_size ? &tessellation : NULL,
                                         .pViewportState = &viewports,
                                         .pRasterizationState = &rasterization,
                                         .pMultisampleState = &multisample,
                                         .pDepthStencilState = &depth,
                                         .pColorBlendState = &blend,
                                         .layout = job->layout,
                                         .renderPass = job->render_pass};
    CHECK(vkCreateGraphicsPipelines(job->device->handle, VK_NULL_HANDLE, 1, &info, NULL, &job->pipeline));
}

void destroy_pipeline(const Job *job)
{
    VkDevice device = job->device->handle;
    vkDestroyPipeline(device, job->pipeline, NULL);
    vkDestroyFramebuffer(device, job->framebuffer, NULL);
    vkDestroyRenderPass(device, job->render_pass, NULL);
    for (uint32_t i = 0; i < job->stage_count; i++)
        vkDestroyShaderModule(device, job->stages[i].module, NULL);
}
