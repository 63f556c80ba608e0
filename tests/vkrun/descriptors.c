/* Descriptor sets, push constants and the pipeline layout, all derived from a job's bindings. */

#include "vkrun.h"

void add_binding(Job *job, const Command *command)
{
    const uint32_t *arguments = command->arguments;
    if (arguments[0] >= MAX_SETS)
        fail("the set's number is too large");
    job->bindings[next_slot(&job->binding_count, MAX_BINDINGS)] =
        (Binding){.set = arguments[0],
                  .binding = arguments[1],
                  .element = arguments[2],
                  .type = (VkDescriptorType)arguments[3],
                  .resource = resource_at(job, arguments[4]),
                  .sampler = resource_at(job, arguments[5])};
}

void set_push_constants(Job *job, const Command *command)
{
    job->push = resource_at(job, command->arguments[0]);
    if (job->push->size > MAX_PUSH_BYTES)
        fail("too many push constants");
}

static VkDescriptorSetLayout create_set_layout(const Job *job, uint32_t set)
{
    VkDescriptorSetLayoutBinding slots[MAX_BINDINGS];
    uint32_t count = 0;
    for (uint32_t i = 0; i < job->binding_count; i++) {
        const Binding *binding = &job->bindings[i];
        if (binding->set != set)
            continue;
        uint32_t slot = 0;
        while (slot < count && slots[slot].binding != binding->binding)
            slot++;
        if (slot == count) {
            bool is_input = binding->type == VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT;
            slots[count++] = (VkDescriptorSetLayoutBinding){
                .binding = binding->binding,
                .descriptorType = binding->type,
                .stageFlags = is_input ? VK_SHADER_STAGE_FRAGMENT_BIT : VK_SHADER_STAGE_ALL};
        }
        slots[slot].descriptorCount++;
    }
    VkDescriptorSetLayoutCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                            .bindingCount = count,
                                            .pBindings = slots};
    VkDescriptorSetLayout layout;
    CHECK(vkCreateDescriptorSetLayout(job->device->handle, &info, NULL, &layout));
    return layout;
}

static void allocate_sets(Job *job)
{
    enum { TYPE_COUNT = VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT + 1 };
    VkDescriptorPoolSize sizes[TYPE_COUNT];
    for (int type = 0; type < TYPE_COUNT; type++)
        sizes[type] = (VkDescriptorPoolSize){(VkDescriptorType)type, MAX_BINDINGS};
    VkDescriptorPoolCreateInfo pool = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                       .maxSets = MAX_SETS,
                                       .poolSizeCount = TYPE_COUNT,
                                       .pPoolSizes = sizes};
    CHECK(vkCreateDescriptorPool(job->device->handle, &pool, NULL, &job->descriptor_pool));
    VkDescriptorSetAllocateInfo sets = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                        .descriptorPool = job->descriptor_pool,
                                        .descriptorSetCount = MAX_SETS,
                                        .pSetLayouts = job->set_layouts};
    CHECK(vkAllocateDescriptorSets(job->device->handle, &sets, job->sets));
}

/* Vulkan reads whichever of the three descriptions suits the type. */
static void write_descriptor(const Job *job, const Binding *binding)
{
    VkDescriptorImageInfo image = {binding->sampler->sampler, binding->resource->view,
                                   VK_IMAGE_LAYOUT_GENERAL};
    VkDescriptorBufferInfo buffer = {binding->resource->buffer, 0, VK_WHOLE_SIZE};
    VkWriteDescriptorSet write = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                  .dstSet = job->sets[binding->set],
                                  .dstBinding = binding->binding,
                                  .dstArrayElement = binding->element,
                                  .descriptorCount = 1,
                                  .descriptorType = binding->type,
                                  .pImageInfo = &image,
                                  .pBufferInfo = &buffer,
                                  .pTexelBufferView = &binding->resource->texel_view};
    vkUpdateDescriptorSets(job->device->handle, 1, &write, 0, NULL);
}

void create_descriptors(Job *job)
{
    for (uint32_t set = 0; set < MAX_SETS; set++)
        job->set_layouts[set] = create_set_layout(job, set);
    allocate_sets(job);
    for (uint32_t i = 0; i < job->binding_count; i++)
        write_descriptor(job, &job->bindings[i]);

    VkPushConstantRange push = {VK_SHADER_STAGE_ALL, 0, MAX_PUSH_BYTES};
    VkPipelineLayoutCreateInfo layout = {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                         .setLayoutCount = MAX_SETS,
                                         .pSetLayouts = job->set_layouts,
                                         .pushConstantRangeCount = job->push ? 1 : 0,
                                         .pPushConstantRanges = &push};
    CHECK(vkCreatePipelineLayout(job->device->handle, &layout, NULL, &job->layout));
}

void bind_descriptors(const Job *job, VkCommandBuffer commands, VkPipelineBindPoint point)
{
    vkCmdBindDescriptorSets(commands, point, job->layout, 0, MAX_SETS, job->sets, 0, NULL);
    if (job->push)
        vkCmdPushConstants(commands, job->layout, VK_SHADER_STAGE_ALL, 0, (uint32_t)job->push->size,
                           job->push->bytes);
}

void destroy_descriptors(const Job *job)
{
    VkDevice device = job->device->handle;
    vkDestroyPipelineLayout(device, job->layout, NULL);
    vkDestroyDescriptorPool(device, job->descriptor_pool, NULL);
    for (uint32_t set = 0; set < MAX_SETS; set++)
        vkDestroyDescriptorSetLayout(device, job->set_layouts[set], NULL);
}
