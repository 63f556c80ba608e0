/* Opens the device with every feature that it has, and submits work to it. */

#include "vkrun.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEVICES = 16, MAX_QUEUE_FAMILIES = 16 };

_Noreturn void fail(const char *what)
{
    fprintf(stderr, "vkrun: %s\n", what);
    _Exit(1);
}

void check_result(VkResult result, const char *call)
{
    if (result < VK_SUCCESS) {
        fprintf(stderr, "vkrun: error %d\n", (int)result);
        fail(call);
    }
}

uint32_t next_slot(uint32_t *count, uint32_t capacity)
{
    if (*count == capacity)
        fail("the job is too large");
    return (*count)++;
}

static VkPhysicalDevice choose_device(VkInstance instance)
{
    const char *wanted = getenv("VKRUN_DEVICE");
    VkPhysicalDevice devices[MAX_DEVICES];
    uint32_t count = MAX_DEVICES;
    CHECK(vkEnumeratePhysicalDevices(instance, &count, devices));
    for (uint32_t i = 0; i < count; i++) {
        VkPhysicalDeviceProperties properties;
        vkGetPhysicalDeviceProperties(devices[i], &properties);
        if (strstr(properties.deviceName, wanted ? wanted : "llvmpipe"))
            return devices[i];
    }
    fail(wanted ? "no device's name contains VKRUN_DEVICE" : "lavapipe is missing (mesa-vulkan-drivers)");
}

static uint32_t choose_queue_family(VkPhysicalDevice physical)
{
    const VkQueueFlags needed = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
    VkQueueFamilyProperties families[MAX_QUEUE_FAMILIES];
    uint32_t count = MAX_QUEUE_FAMILIES;
    vkGetPhysicalDeviceQueueFamilyProperties(physical, &count, families);
    for (uint32_t i = 0; i < count; i++) {
        if ((families[i].queueFlags & needed) == needed)
            return i;
    }
    fail("no queue does both graphics and compute");
}

static bool has_extension(VkPhysicalDevice physical, const char *name)
{
    uint32_t count = 0;
    CHECK(vkEnumerateDeviceExtensionProperties(physical, NULL, &count, NULL));
    VkExtensionProperties *extensions = calloc(count + 1, sizeof *extensions);
    if (!extensions)
        fail("out of memory");
    CHECK(vkEnumerateDeviceExtensionProperties(physical, NULL, &count, extensions));
    bool found = false;
    for (uint32_t i = 0; i < count && !found; i++)
        found = strcmp(extensions[i].extensionName, name) == 0;
    free(extensions);
    return found;
}

static VkDevice create_device(VkPhysicalDevice physical, uint32_t family)
{
    VkPhysicalDeviceVulkan13Features core13 = {.sType =
                                                   VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES};
    VkPhysicalDeviceVulkan12Features core12 = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES,
                                               .pNext = &core13};
    VkPhysicalDeviceVulkan11Features core11 = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES,
                                               .pNext = &core12};
    VkPhysicalDeviceFeatures2 features = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2,
                                          .pNext = &core11};
    VkPhysicalDeviceShaderAtomicFloatFeaturesEXT atomic_float = {
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT};
    VkPhysicalDeviceShaderAtomicFloat2FeaturesEXT atomic_float2 = {
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_ATOMIC_FLOAT_2_FEATURES_EXT};

    const char *extensions[3];
    uint32_t extension_count = 0;
    if (has_extension(physical, VK_EXT_SHADER_VIEWPORT_INDEX_LAYER_EXTENSION_NAME))
        extensions[extension_count++] = VK_EXT_SHADER_VIEWPORT_INDEX_LAYER_EXTENSION_NAME;
    if (has_extension(physical, VK_EXT_SHADER_ATOMIC_FLOAT_EXTENSION_NAME)) {
        extensions[extension_count++] = VK_EXT_SHADER_ATOMIC_FLOAT_EXTENSION_NAME;
        core13.pNext = &atomic_float;
    }
    if (has_extension(physical, VK_EXT_SHADER_ATOMIC_FLOAT_2_EXTENSION_NAME)) {
        extensions[extension_count++] = VK_EXT_SHADER_ATOMIC_FLOAT_2_EXTENSION_NAME;
        atomic_float.pNext = &atomic_float2;
    }
    vkGetPhysicalDeviceFeatures2(physical, &features);

    const float priority = 1.0F;
    VkDeviceQueueCreateInfo queue = {.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                     .queueFamilyIndex = family,
                                     .queueCount = 1,
                                     .pQueuePriorities = &priority};
    VkDeviceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                               .pNext = &features,
                               .queueCreateInfoCount = 1,
                               .pQueueCreateInfos = &queue,
                               .enabledExtensionCount = extension_count,
                               .ppEnabledExtensionNames = extensions};
    VkDevice device;
    CHECK(vkCreateDevice(physical, &info, NULL, &device));
    return device;
}

void device_open(Device *device)
{
    VkApplicationInfo application = {.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                     .apiVersion = VK_API_VERSION_1_3};
    VkInstanceCreateInfo instance = {.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                     .pApplicationInfo = &application};
    CHECK(vkCreateInstance(&instance, NULL, &device->instance));
    device->physical = choose_device(device->instance);
    uint32_t family = choose_queue_family(device->physical);
    device->handle = create_device(device->physical, family);
    vkGetDeviceQueue(device->handle, family, 0, &device->queue);

    VkCommandPoolCreateInfo pool = {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                    .queueFamilyIndex = family};
    CHECK(vkCreateCommandPool(device->handle, &pool, NULL, &device->pool));
    VkCommandBufferAllocateInfo commands = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                            .commandPool = device->pool,
                                            .commandBufferCount = 1};
    CHECK(vkAllocateCommandBuffers(device->handle, &commands, &device->commands));
}

void device_close(const Device *device)
{
    vkDestroyCommandPool(device->handle, device->pool, NULL);
    vkDestroyDevice(device->handle, NULL);
    vkDestroyInstance(device->instance, NULL);
}

VkDeviceMemory device_allocate(const Device *device, VkMemoryRequirements needs, VkMemoryPropertyFlags flags)
{
    VkPhysicalDeviceMemoryProperties properties;
    vkGetPhysicalDeviceMemoryProperties(device->physical, &properties);
    for (uint32_t i = 0; i < properties.memoryTypeCount; i++) {
        if (!(needs.memoryTypeBits >> i & 1) || (properties.memoryTypes[i].propertyFlags & flags) != flags)
            continue;
        VkMemoryAllocateFlagsInfo addressable = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_FLAGS_INFO,
                                                 .flags = VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT};
        VkMemoryAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                     .pNext = &addressable,
                                     .allocationSize = needs.size,
                                     .memoryTypeIndex = i};
        VkDeviceMemory memory;
        CHECK(vkAllocateMemory(device->handle, &info, NULL, &memory));
        return memory;
    }
    fail("no suitable kind of memory");
}

VkCommandBuffer device_begin(const Device *device)
{
    VkCommandBufferBeginInfo info = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    CHECK(vkBeginCommandBuffer(device->commands, &info));
    return device->commands;
}

/* One barrier for everything: whatever comes next, on the device or the host, sees these writes. */
void device_submit_and_wait(const Device *device)
{
    VkMemoryBarrier barrier = {.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                               .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                               .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT};
    vkCmdPipelineBarrier(device->commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                         VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &barrier, 0,
                         NULL, 0, NULL);
    CHECK(vkEndCommandBuffer(device->commands));
    VkSubmitInfo submit = {.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                           .commandBufferCount = 1,
                           .pCommandBuffers = &device->commands};
    CHECK(vkQueueSubmit(device->queue, 1, &submit, VK_NULL_HANDLE));
    CHECK(vkQueueWaitIdle(device->queue));
    CHECK(vkResetCommandPool(device->handle, device->pool, 0));
}
