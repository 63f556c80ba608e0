/* Buffers, images and samplers, and the copying of their contents. Images stay in the general layout. */

#include "vkrun.h"

#include <stdio.h>
#include <string.h>

Resource *resource_at(Job *job, uint32_t index)
{
    if (index >= job->resource_count)
        fail("no such resource");
    return &job->resources[index];
}

static Resource *new_resource(Job *job)
{
    return &job->resources[next_slot(&job->resource_count, MAX_RESOURCES)];
}

static void create_buffer(const Device *device, Resource *resource, const Command *contents)
{
    VkBufferCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
        .size = contents->size,
        .usage = VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT |
                 VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT |
                 VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT |
                 VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT};
    CHECK(vkCreateBuffer(device->handle, &info, NULL, &resource->buffer));
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(device->handle, resource->buffer, &needs);
    resource->buffer_memory = device_allocate(
        device, needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
    CHECK(vkBindBufferMemory(device->handle, resource->buffer, resource->buffer_memory, 0));

    void *mapped;
    CHECK(vkMapMemory(device->handle, resource->buffer_memory, 0, VK_WHOLE_SIZE, 0, &mapped));
    resource->bytes = memcpy(mapped, contents->payload, contents->size);
    resource->size = contents->size;
}

void add_buffer(Job *job, const Command *command)
{
    Resource *resource = new_resource(job);
    create_buffer(job->device, resource, command);
    VkBufferViewCreateInfo view = {.sType = VK_STRUCTURE_TYPE_BUFFER_VIEW_CREATE_INFO,
                                   .buffer = resource->buffer,
                                   .format = (VkFormat)command->arguments[0],
                                   .range = VK_WHOLE_SIZE};
    if (view.format != VK_FORMAT_UNDEFINED)
        CHECK(vkCreateBufferView(job->device->handle, &view, NULL, &resource->texel_view));
}

static VkImageSubresourceRange whole_image(const Resource *image)
{
    bool is_depth = image->shape.format == VK_FORMAT_D32_SFLOAT;
    return (VkImageSubresourceRange){is_depth ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT, 0,
                                     image->shape.mipLevels, 0, image->shape.arrayLayers};
}

static uint32_t level_size(uint32_t size, uint32_t level)
{
    return size >> level ? size >> level : 1;
}

typedef enum Direction { TO_IMAGE, TO_BUFFER } Direction;

static void copy_texels(VkCommandBuffer commands, const Resource *image, Direction direction)
{
    const VkExtent3D base = image->shape.extent;
    VkDeviceSize offset = 0;
    for (uint32_t level = 0; level < image->shape.mipLevels; level++) {
        VkExtent3D extent = {level_size(base.width, level), level_size(base.height, level),
                             level_size(base.depth, level)};
        VkBufferImageCopy region = {
            .bufferOffset = offset,
            .imageSubresource = {whole_image(image).aspectMask, level, 0, image->shape.arrayLayers},
            .imageExtent = extent};
        offset += (VkDeviceSize)image->texel_size * extent.width * extent.height * extent.depth *
                  image->shape.arrayLayers;
        if (offset > image->size)
            fail("too few texels for the image");
        if (direction == TO_IMAGE)
            vkCmdCopyBufferToImage(commands, image->buffer, image->image, VK_IMAGE_LAYOUT_GENERAL, 1,
                                   &region);
        else
            vkCmdCopyImageToBuffer(commands, image->image, VK_IMAGE_LAYOUT_GENERAL, image->buffer, 1,
                                   &region);
    }
}

static void fill_image(const Device *device, const Resource *image)
{
    VkCommandBuffer commands = device_begin(device);
    VkImageMemoryBarrier to_general = {.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                       .dstAccessMask = VK_ACCESS_TRANSFER_WRITE_BIT,
                                       .newLayout = VK_IMAGE_LAYOUT_GENERAL,
                                       .image = image->image,
                                       .subresourceRange = whole_image(image)};
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT, VK_PIPELINE_STAGE_TRANSFER_BIT, 0, 0,
                         NULL, 0, NULL, 1, &to_general);
    if (image->shape.samples == VK_SAMPLE_COUNT_1_BIT) {
        copy_texels(commands, image, TO_IMAGE);
    } else {
        /* Vulkan cannot copy to a multisampled image, so every sample gets the first texel. */
        VkClearColorValue color = {0};
        memcpy(&color, image->bytes, image->size < sizeof color ? image->size : sizeof color);
        vkCmdClearColorImage(commands, image->image, VK_IMAGE_LAYOUT_GENERAL, &color, 1,
                             &to_general.subresourceRange);
    }
    device_submit_and_wait(device);
}

static VkImageType image_type(VkImageViewType view)
{
    if (view == VK_IMAGE_VIEW_TYPE_1D || view == VK_IMAGE_VIEW_TYPE_1D_ARRAY)
        return VK_IMAGE_TYPE_1D;
    return view == VK_IMAGE_VIEW_TYPE_3D ? VK_IMAGE_TYPE_3D : VK_IMAGE_TYPE_2D;
}

static void create_image(const Device *device, Resource *image)
{
    CHECK(vkCreateImage(device->handle, &image->shape, NULL, &image->image));
    VkMemoryRequirements needs;
    vkGetImageMemoryRequirements(device->handle, image->image, &needs);
    image->image_memory = device_allocate(device, needs, 0);
    CHECK(vkBindImageMemory(device->handle, image->image, image->image_memory, 0));
}

void add_image(Job *job, const Command *command)
{
    enum { VIEW_TYPE, FORMAT, TEXEL_SIZE, WIDTH, HEIGHT, DEPTH, LAYERS, LEVELS, SAMPLES, USAGE };
    const uint32_t *arguments = command->arguments;
    const Device *device = job->device;
    VkImageViewType view_type = (VkImageViewType)arguments[VIEW_TYPE];
    bool is_cube = view_type == VK_IMAGE_VIEW_TYPE_CUBE || view_type == VK_IMAGE_VIEW_TYPE_CUBE_ARRAY;

    Resource *image = new_resource(job);
    create_buffer(device, image, command);
    image->texel_size = arguments[TEXEL_SIZE];
    image->shape = (VkImageCreateInfo){.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                                       .flags = is_cube ? VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT : 0,
                                       .imageType = image_type(view_type),
                                       .format = (VkFormat)arguments[FORMAT],
                                       .extent = {arguments[WIDTH], arguments[HEIGHT], arguments[DEPTH]},
                                       .mipLevels = arguments[LEVELS],
                                       .arrayLayers = arguments[LAYERS],
                                       .samples = (VkSampleCountFlagBits)arguments[SAMPLES],
                                       .usage = arguments[USAGE] | VK_IMAGE_USAGE_TRANSFER_SRC_BIT |
                                                VK_IMAGE_USAGE_TRANSFER_DST_BIT};
    create_image(device, image);

    VkImageViewCreateInfo view = {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                  .image = image->image,
                                  .viewType = view_type,
                                  .format = image->shape.format,
                                  .subresourceRange = whole_image(image)};
    CHECK(vkCreateImageView(device->handle, &view, NULL, &image->view));
    fill_image(device, image);
}

void add_sampler(Job *job, const Command *command)
{
    VkFilter filter = (VkFilter)command->arguments[0];
    VkSamplerAddressMode address_mode = (VkSamplerAddressMode)command->arguments[1];
    VkCompareOp compare = (VkCompareOp)command->arguments[2];
    VkSamplerCreateInfo info = {.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
                                .magFilter = filter,
                                .minFilter = filter,
                                .mipmapMode = filter == VK_FILTER_LINEAR ? VK_SAMPLER_MIPMAP_MODE_LINEAR
                                                                         : VK_SAMPLER_MIPMAP_MODE_NEAREST,
                                .addressModeU = address_mode,
                                .addressModeV = address_mode,
                                .addressModeW = address_mode,
                                .compareEnable = compare != VK_COMPARE_OP_NEVER,
                                .compareOp = compare,
                                .maxLod = VK_LOD_CLAMP_NONE};
    CHECK(vkCreateSampler(job->device->handle, &info, NULL, &new_resource(job)->sampler));
}

static void store(Resource *buffer, size_t offset, const void *bytes, size_t size)
{
    if (offset + size > buffer->size)
        fail("write past the end of a buffer");
    memcpy(buffer->bytes + offset, bytes, size);
}

void write_buffer(Job *job, const Command *command)
{
    store(resource_at(job, command->arguments[0]), 0, command->payload, command->size);
}

void write_address(Job *job, const Command *command)
{
    VkBufferDeviceAddressInfo info = {.sType = VK_STRUCTURE_TYPE_BUFFER_DEVICE_ADDRESS_INFO,
                                      .buffer = resource_at(job, command->arguments[2])->buffer};
    VkDeviceAddress address = vkGetBufferDeviceAddress(job->device->handle, &info);
    store(resource_at(job, command->arguments[0]), command->arguments[1], &address, sizeof address);
}

static void read_image(const Device *device, const Resource *image)
{
    copy_texels(device_begin(device), image, TO_BUFFER);
    device_submit_and_wait(device);
}

/* Gives the mean of each texel's samples, through a second image with the same buffer. */
static void read_resolved_image(const Device *device, const Resource *image)
{
    Resource resolved = *image;
    resolved.shape.samples = VK_SAMPLE_COUNT_1_BIT;
    create_image(device, &resolved);
    fill_image(device, &resolved);
    VkImageSubresourceLayers layers = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, image->shape.arrayLayers};
    VkImageResolve region = {
        .srcSubresource = layers, .dstSubresource = layers, .extent = image->shape.extent};
    vkCmdResolveImage(device_begin(device), image->image, VK_IMAGE_LAYOUT_GENERAL, resolved.image,
                      VK_IMAGE_LAYOUT_GENERAL, 1, &region);
    device_submit_and_wait(device);
    read_image(device, &resolved);
    vkDestroyImage(device->handle, resolved.image, NULL);
    vkFreeMemory(device->handle, resolved.image_memory, NULL);
}

void read_resource(Job *job, const Command *command)
{
    const Resource *resource = resource_at(job, command->arguments[0]);
    if (resource->image && resource->shape.samples != VK_SAMPLE_COUNT_1_BIT)
        read_resolved_image(job->device, resource);
    else if (resource->image)
        read_image(job->device, resource);
    printf("%zu\n", resource->size);
    fwrite(resource->bytes, 1, resource->size, stdout);
}

void destroy_resources(const Job *job)
{
    VkDevice device = job->device->handle;
    for (uint32_t i = 0; i < job->resource_count; i++) {
        const Resource *resource = &job->resources[i];
        vkDestroySampler(device, resource->sampler, NULL);
        vkDestroyImageView(device, resource->view, NULL);
        vkDestroyImage(device, resource->image, NULL);
        vkFreeMemory(device, resource->image_memory, NULL);
        vkDestroyBufferView(device, resource->texel_view, NULL);
        vkDestroyBuffer(device, resource->buffer, NULL);
        vkFreeMemory(device, resource->buffer_memory, NULL);
    }
}
