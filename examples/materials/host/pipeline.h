/* A Vulkan pipeline for a compiled material. Every location, binding, format and offset is from reflection.
 */
#ifndef PIPELINE_H
#define PIPELINE_H

#include "gpu.h"
#include "scene.h"

#include <shale.h>

enum { MAX_SETS = 4 };

typedef struct Pipeline {
    const shale_interface *interface; /* Belongs to the result that the pipeline was made from. */
    VkDescriptorSetLayout set_layouts[MAX_SETS];
    uint32_t set_count;
    VkPipelineLayout layout;
    VkPipeline handle;
} Pipeline;

/* The program must have been compiled with `reflect`. */
Pipeline pipeline_create(const Gpu *gpu, const shale_result *program);
void pipeline_destroy(const Gpu *gpu, const Pipeline *pipeline);

/* Gives the program what it asks for by name, from the object or else from the scene. */
void pipeline_draw(Gpu *gpu, const Pipeline *pipeline, const Scene *scene, const Object *object,
                   VkImageView texture);

#endif
