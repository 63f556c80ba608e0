/* The part of Vulkan that has nothing to do with shaders: a device, memory, and one frame to draw in. */
#ifndef GPU_H
#define GPU_H

#include <stddef.h>
#include <vulkan/vulkan.h>

enum { MAX_ALLOCATIONS = 128 };

/* A buffer, which is mapped, or an image. */
typedef struct Allocation {
    VkDeviceMemory memory;
    VkBuffer buffer;
    void *bytes;
    VkImage image;
    VkImageView view;
} Allocation;

typedef struct Gpu {
    VkInstance instance;
    VkPhysicalDevice physical;
    VkDevice device;
    VkQueue queue;
    VkCommandPool command_pool;
    VkCommandBuffer commands;
    VkDescriptorPool descriptor_pool;
    VkSampler sampler; /* Linear and repeating. */
    VkExtent2D extent;
    const Allocation *color;
    VkRenderPass render_pass;
    VkFramebuffer framebuffer;
    Allocation allocations[MAX_ALLOCATIONS];
    size_t allocation_count;
} Gpu;

/* Any failure ends the program. */
_Noreturn void fail(const char *what, const char *detail);
#define CHECK(call) ((call) < VK_SUCCESS ? fail("Vulkan failed in", #call) : (void)0)

/* Opens the first device whose name contains `name`, and starts recording into `commands`. */
void gpu_open(Gpu *gpu, const char *name, VkExtent2D extent);
void gpu_close(const Gpu *gpu);

/* What these make lasts until gpu_close. Textures come before the frame. */
const Allocation *gpu_buffer(Gpu *gpu, VkBufferUsageFlags usage, size_t size);
VkImageView gpu_texture(Gpu *gpu, const uint8_t *rgba, uint32_t size);

void gpu_begin_frame(const Gpu *gpu);
/* Runs all that was recorded, and returns the picture as RGBA, the top row first. */
const uint8_t *gpu_end_frame(Gpu *gpu);

#endif
