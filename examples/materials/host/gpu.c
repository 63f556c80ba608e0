#include "gpu.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEVICES = 16, MAX_QUEUE_FAMILIES = 16 };

#define COLOR_FORMAT VK_FORMAT_R8G8B8A8_UNORM
#define DEPTH_FORMAT VK_FORMAT_D32_SFLOAT

_Noreturn void fail(const char *what, const char *detail)
{
    fprintf(stderr, "materials: %s %s\n", what, detail);
    _Exit(1);
}

/* Returns the queue family to use. */
static uint32_t choose_device(Gpu *gpu, const char *name)
{
    VkPhysicalDevice devices[MAX_DEVICES];
    uint32_t device_count = MAX_DEVICES;
    CHECK(vkEnumeratePhysicalDevices(gpu->instance, &device_count, devices));
    for (uint32_t i = 0; i < device_count; i++) {
        VkPhysicalDeviceProperties properties;
        VkQueueFamilyProperties families[MAX_QUEUE_FAMILIES];
        uint32_t family_count = MAX_QUEUE_FAMILIES;
        gpu->physical = devices[i];
        vkGetPhysicalDeviceProperties(gpu->physical, &properties);
        vkGetPhysicalDeviceQueueFamilyProperties(gpu->physical, &family_count, families);
        for (uint32_t family = 0; family < family_count; family++) {
            if (strstr(properties.deviceName, name) && families[family].queueFlags & VK_QUEUE_GRAPHICS_BIT)
                return family;
        }
    }
    fail("found no Vulkan device", name);
}

static Allocation *allocate(Gpu *gpu, VkMemoryRequirements needs, VkMemoryPropertyFlags flags)
{
    VkPhysicalDeviceMemoryProperties properties;
    vkGetPhysicalDeviceMemoryProperties(gpu->physical, &properties);
    for (uint32_t i = 0; i < properties.memoryTypeCount && gpu->allocation_count < MAX_ALLOCATIONS; i++) {
        if (!(needs.memoryTypeBits >> i & 1) || (properties.memoryTypes[i].propertyFlags & flags) != flags)
            continue;
        Allocation *allocation = &gpu->allocations[gpu->allocation_count++];
        VkMemoryAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                     .allocationSize = needs.size,
                                     .memoryTypeIndex = i};
        CHECK(vkAllocateMemory(gpu->device, &info, NULL, &allocation->memory));
        return allocation;
    }
    fail("cannot allocate", "device memory");
}

const Allocation *gpu_buffer(Gpu *gpu, VkBufferUsageFlags usage, size_t size)
{
    VkBufferCreateInfo info = {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = size, .usage = usage};
    VkBuffer buffer;
    VkMemoryRequirements needs;
    CHECK(vkCreateBuffer(gpu->device, &info, NULL, &buffer));
    vkGetBufferMemoryRequirements(gpu->device, buffer, &needs);
    Allocation *made =
        allocate(gpu, needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
    made->buffer = buffer;
    CHECK(vkBindBufferMemory(gpu->device, buffer, made->memory, 0));
    CHECK(vkMapMemory(gpu->device, made->memory, 0, VK_WHOLE_SIZE, 0, &made->bytes));
    return made;
}

static const Allocation *create_image(Gpu *gpu, VkFormat format, VkImageUsageFlags usage, VkExtent2D extent)
{
    VkImageCreateInfo info = {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                              .imageType = VK_IMAGE_TYPE_2D,
                              .format = format,
                              .extent = {extent.width, extent.height, 1},
                              .mipLevels = 1,
                              .arrayLayers = 1,
                              .samples = VK_SAMPLE_COUNT_1_BIT,
                              .usage = usage};
    VkImage image;
    VkMemoryRequirements needs;
    CHECK(vkCreateImage(gpu->device, &info, NULL, &image));
    vkGetImageMemoryRequirements(gpu->device, image, &needs);
    Allocation *made = allocate(gpu, needs, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT);
    made->image = image;
    CHECK(vkBindImageMemory(gpu->device, image, made->memory, 0));
    VkImageAspectFlags aspect =
        format == DEPTH_FORMAT ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
    VkImageViewCreateInfo view = {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                  .image = image,
                                  .viewType = VK_IMAGE_VIEW_TYPE_2D,
                                  .format = format,
                                  .subresourceRange = {aspect, 0, 1, 0, 1}};
    CHECK(vkCreateImageView(gpu->device, &view, NULL, &made->view));
    return made;
}

/* One frame needs no finer barrier than this, which waits for everything. */
static void change_layout(const Gpu *gpu, VkImage image, VkImageLayout from, VkImageLayout to)
{
    VkImageMemoryBarrier barrier = {.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                    .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                                    .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT,
                                    .oldLayout = from,
                                    .newLayout = to,
                                    .image = image,
                                    .subresourceRange = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1}};
    vkCmdPipelineBarrier(gpu->commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                         VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0, NULL, 0, NULL, 1, &barrier);
}

static VkBufferImageCopy whole_image(VkExtent2D extent)
{
    return (VkBufferImageCopy){.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
                               .imageExtent = {extent.width, extent.height, 1}};
}

VkImageView gpu_texture(Gpu *gpu, const uint8_t *rgba, uint32_t size)
{
    const VkImageLayout copying = VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
    VkExtent2D extent = {size, size};
    VkBufferImageCopy region = whole_image(extent);
    const Allocation *staging = gpu_buffer(gpu, VK_BUFFER_USAGE_TRANSFER_SRC_BIT, 4 * size * size);
    const Allocation *texture =
        create_image(gpu, COLOR_FORMAT, VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT, extent);
    memcpy(staging->bytes, rgba, 4 * size * size);
    change_layout(gpu, texture->image, VK_IMAGE_LAYOUT_UNDEFINED, copying);
    vkCmdCopyBufferToImage(gpu->commands, staging->buffer, texture->image, copying, 1, &region);
    change_layout(gpu, texture->image, copying, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
    return texture->view;
}

static void create_frame(Gpu *gpu)
{
    const VkAttachmentReference color = {0, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL};
    const VkAttachmentReference depth = {1, VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL};
    VkAttachmentDescription attachments[] = {{.format = COLOR_FORMAT, .finalLayout = color.layout},
                                             {.format = DEPTH_FORMAT, .finalLayout = depth.layout}};
    for (int i = 0; i < 2; i++) {
        attachments[i].samples = VK_SAMPLE_COUNT_1_BIT;
        attachments[i].loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR;
    }
    VkSubpassDescription subpass = {
        .colorAttachmentCount = 1, .pColorAttachments = &color, .pDepthStencilAttachment = &depth};
    VkRenderPassCreateInfo pass = {.sType = VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO,
                                   .attachmentCount = 2,
                                   .pAttachments = attachments,
                                   .subpassCount = 1,
                                   .pSubpasses = &subpass};
    CHECK(vkCreateRenderPass(gpu->device, &pass, NULL, &gpu->render_pass));

    gpu->color =
        create_image(gpu, COLOR_FORMAT, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT,
                     gpu->extent);
    VkImageView views[] = {
        gpu->color->view,
        create_image(gpu, DEPTH_FORMAT, VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT, gpu->extent)->view};
    VkFramebufferCreateInfo framebuffer = {.sType = VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO,
                                           .renderPass = gpu->render_pass,
                                           .attachmentCount = 2,
                                           .pAttachments = views,
                                           .width = gpu->extent.width,
                                           .height = gpu->extent.height,
                                           .layers = 1};
    CHECK(vkCreateFramebuffer(gpu->device, &framebuffer, NULL, &gpu->framebuffer));
}

static void start_recording(Gpu *gpu, uint32_t family)
{
    VkCommandPoolCreateInfo pool = {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                    .queueFamilyIndex = family};
    CHECK(vkCreateCommandPool(gpu->device, &pool, NULL, &gpu->command_pool));
    VkCommandBufferAllocateInfo commands = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                            .commandPool = gpu->command_pool,
                                            .commandBufferCount = 1};
    CHECK(vkAllocateCommandBuffers(gpu->device, &commands, &gpu->commands));
    VkCommandBufferBeginInfo begin = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    CHECK(vkBeginCommandBuffer(gpu->commands, &begin));
}

void gpu_open(Gpu *gpu, const char *name, VkExtent2D extent)
{
    *gpu = (Gpu){.extent = extent};
    VkInstanceCreateInfo instance = {.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO};
    CHECK(vkCreateInstance(&instance, NULL, &gpu->instance));
    const float priority = 1;
    VkDeviceQueueCreateInfo queue = {.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                     .queueFamilyIndex = choose_device(gpu, name),
                                     .queueCount = 1,
                                     .pQueuePriorities = &priority};
    VkDeviceCreateInfo device = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                 .queueCreateInfoCount = 1,
                                 .pQueueCreateInfos = &queue};
    CHECK(vkCreateDevice(gpu->physical, &device, NULL, &gpu->device));
    vkGetDeviceQueue(gpu->device, queue.queueFamilyIndex, 0, &gpu->queue);

    const VkDescriptorPoolSize sizes[] = {{VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, MAX_ALLOCATIONS},
                                          {VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, MAX_ALLOCATIONS}};
    VkDescriptorPoolCreateInfo pool = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                       .maxSets = MAX_ALLOCATIONS,
                                       .poolSizeCount = 2,
                                       .pPoolSizes = sizes};
    CHECK(vkCreateDescriptorPool(gpu->device, &pool, NULL, &gpu->descriptor_pool));
    VkSamplerCreateInfo sampler = {.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
                                   .magFilter = VK_FILTER_LINEAR,
                                   .minFilter = VK_FILTER_LINEAR};
    CHECK(vkCreateSampler(gpu->device, &sampler, NULL, &gpu->sampler));
    create_frame(gpu);
    start_recording(gpu, queue.queueFamilyIndex);
}

void gpu_begin_frame(const Gpu *gpu)
{
    const VkClearValue clear[] = {{.color = {{0, 0, 0, 0}}}, {.depthStencil = {1, 0}}};
    VkRenderPassBeginInfo begin = {.sType = VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO,
                                   .renderPass = gpu->render_pass,
                                   .framebuffer = gpu->framebuffer,
                                   .renderArea = {.extent = gpu->extent},
                                   .clearValueCount = 2,
                                   .pClearValues = clear};
    vkCmdBeginRenderPass(gpu->commands, &begin, VK_SUBPASS_CONTENTS_INLINE);
}

const uint8_t *gpu_end_frame(Gpu *gpu)
{
    const VkImageLayout copying = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
    VkBufferImageCopy region = whole_image(gpu->extent);
    const Allocation *picture =
        gpu_buffer(gpu, VK_BUFFER_USAGE_TRANSFER_DST_BIT, (size_t)4 * gpu->extent.width * gpu->extent.height);
    vkCmdEndRenderPass(gpu->commands);
    change_layout(gpu, gpu->color->image, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL, copying);
    vkCmdCopyImageToBuffer(gpu->commands, gpu->color->image, copying, picture->buffer, 1, &region);
    VkMemoryBarrier to_host = {.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                               .srcAccessMask = VK_ACCESS_TRANSFER_WRITE_BIT,
                               .dstAccessMask = VK_ACCESS_HOST_READ_BIT};
    vkCmdPipelineBarrier(gpu->commands, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0, 1,
                         &to_host, 0, NULL, 0, NULL);
    CHECK(vkEndCommandBuffer(gpu->commands));
    VkSubmitInfo submit = {
        .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &gpu->commands};
    CHECK(vkQueueSubmit(gpu->queue, 1, &submit, VK_NULL_HANDLE));
    CHECK(vkQueueWaitIdle(gpu->queue));
    return picture->bytes;
}

void gpu_close(const Gpu *gpu)
{
    vkDestroyCommandPool(gpu->device, gpu->command_pool, NULL);
    vkDestroyDescriptorPool(gpu->device, gpu->descriptor_pool, NULL);
    vkDestroyFramebuffer(gpu->device, gpu->framebuffer, NULL);
    vkDestroyRenderPass(gpu->device, gpu->render_pass, NULL);
    vkDestroySampler(gpu->device, gpu->sampler, NULL);
    for (size_t i = 0; i < gpu->allocation_count; i++) {
        const Allocation *allocation = &gpu->allocations[i];
        vkDestroyBuffer(gpu->device, allocation->buffer, NULL);
        vkDestroyImageView(gpu->device, allocation->view, NULL);
        vkDestroyImage(gpu->device, allocation->image, NULL);
        vkFreeMemory(gpu->device, allocation->memory, NULL);
    }
    vkDestroyDevice(gpu->device, NULL);
    vkDestroyInstance(gpu->instance, NULL);
}
