/* vkrun executes SPIR-V on a Vulkan device, for tests. It reads commands from standard input and
 * stays alive between jobs, because starting a driver costs more than most tests do.
 *
 * A command is a line "NAME COUNT ARGUMENT... SIZE" and then SIZE bytes. Arguments are unsigned
 * numbers; enumerants are Vulkan's. The table in main.c lists the commands. A job is one pipeline
 * with its resources, and lasts until "end". Every failure ends the process with a message, and
 * the caller starts a new one. */

#ifndef VKRUN_H
#define VKRUN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <vulkan/vulkan.h>

enum {
    MAX_ARGUMENTS = 12,
    MAX_ATTACHMENTS = 8,
    MAX_ATTRIBUTES = 32,
    MAX_BINDINGS = 128,
    MAX_CONSTANTS = 64,
    MAX_PUSH_BYTES = 128,
    MAX_RESOURCES = 256,
    MAX_SETS = 4,
    MAX_STAGES = 5,
    MAX_VIEWPORTS = 4,
};

typedef struct Device {
    VkInstance instance;
    VkPhysicalDevice physical;
    VkDevice handle;
    VkQueue queue;
    VkCommandPool pool;
    VkCommandBuffer commands;
} Device;

/* A buffer, an image or a sampler. An image also has a buffer, through which its texels travel. */
typedef struct Resource {
    VkBuffer buffer;
    VkDeviceMemory buffer_memory;
    VkBufferView texel_view;
    unsigned char *bytes;
    size_t size;

    VkImage image;
    VkDeviceMemory image_memory;
    VkImageView view;
    VkImageCreateInfo shape;
    uint32_t texel_size;

    VkSampler sampler;
} Resource;

typedef struct Binding {
    uint32_t set, binding, element;
    VkDescriptorType type;
    const Resource *resource, *sampler;
} Binding;

typedef struct Attachments {
    const Resource *images[MAX_ATTACHMENTS];
    uint32_t count;
} Attachments;

/* Counts only if it has a viewport. */
typedef struct Raster {
    VkViewport viewports[MAX_VIEWPORTS];
    uint32_t viewport_count;
    VkFrontFace front_face;
    VkCompareOp depth_compare;
    VkSampleMask sample_mask;
} Raster;

typedef struct Job {
    const Device *device;

    Resource resources[MAX_RESOURCES];
    uint32_t resource_count;
    Binding bindings[MAX_BINDINGS];
    uint32_t binding_count;
    const Resource *push;

    VkPipelineShaderStageCreateInfo stages[MAX_STAGES];
    uint32_t stage_count;
    VkSpecializationMapEntry constants[MAX_CONSTANTS];
    uint64_t constant_values[MAX_CONSTANTS];
    uint32_t constant_count;

    VkVertexInputAttributeDescription attributes[MAX_ATTRIBUTES];
    VkVertexInputBindingDescription streams[MAX_ATTRIBUTES];
    VkBuffer stream_buffers[MAX_ATTRIBUTES];
    uint32_t attribute_count;
    Attachments colors, inputs, depth;
    Raster raster;

    /* Made by the first dispatch or draw, and used again by later ones. */
    VkDescriptorSetLayout set_layouts[MAX_SETS];
    VkDescriptorPool descriptor_pool;
    VkDescriptorSet sets[MAX_SETS];
    VkPipelineLayout layout;
    VkRenderPass render_pass;
    VkFramebuffer framebuffer;
    VkPipeline pipeline;
} Job;

typedef struct Command {
    uint32_t arguments[MAX_ARGUMENTS];
    const void *payload;
    size_t size;
} Command;

/* device.c */
_Noreturn void fail(const char *what);
void check_result(VkResult result, const char *call);
#define CHECK(call) check_result(call, #call)
/* Takes the next free index of a fixed array. */
uint32_t next_slot(uint32_t *count, uint32_t capacity);
void device_open(Device *device);
void device_close(const Device *device);
VkDeviceMemory device_allocate(const Device *device, VkMemoryRequirements needs, VkMemoryPropertyFlags flags);
VkCommandBuffer device_begin(const Device *device);
void device_submit_and_wait(const Device *device);

/* resources.c */
Resource *resource_at(Job *job, uint32_t index);
void add_buffer(Job *job, const Command *command);
void add_image(Job *job, const Command *command);
void add_sampler(Job *job, const Command *command);
void write_buffer(Job *job, const Command *command);
void write_address(Job *job, const Command *command);
void read_resource(Job *job, const Command *command);
void destroy_resources(const Job *job);

/* descriptors.c */
void add_binding(Job *job, const Command *command);
void set_push_constants(Job *job, const Command *command);
void create_descriptors(Job *job);
void bind_descriptors(const Job *job, VkCommandBuffer commands, VkPipelineBindPoint point);
void destroy_descriptors(const Job *job);

/* pipeline.c */
void add_shader(Job *job, const Command *command);
void add_constant(Job *job, const Command *command);
void add_attribute(Job *job, const Command *command);
void add_color_target(Job *job, const Command *command);
void add_depth_target(Job *job, const Command *command);
void add_input_attachment(Job *job, const Command *command);
void set_raster(Job *job, const Command *command);
VkRect2D render_area(const Job *job);
void create_compute_pipeline(Job *job);
void create_graphics_pipeline(Job *job, VkPrimitiveTopology topology, uint32_t patch_size);
void destroy_pipeline(const Job *job);

/* job.c */
void dispatch(Job *job, const Command *command);
void draw(Job *job, const Command *command);
void end_job(Job *job, const Command *command);

#endif
