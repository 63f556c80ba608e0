/* Runs a job's pipeline, and ends the job. */

#include "vkrun.h"

#include <stdio.h>

void dispatch(Job *job, const Command *command)
{
    if (!job->pipeline) {
        create_descriptors(job);
        create_compute_pipeline(job);
    }
    VkCommandBuffer commands = device_begin(job->device);
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, job->pipeline);
    bind_descriptors(job, commands, VK_PIPELINE_BIND_POINT_COMPUTE);
    vkCmdDispatch(commands, command->arguments[0], command->arguments[1], command->arguments[2]);
    device_submit_and_wait(job->device);
}

void draw(Job *job, const Command *command)
{
    enum { TOPOLOGY, PATCH_SIZE, VERTICES, INSTANCES, FIRST_VERTEX, FIRST_INSTANCE };
    const uint32_t *arguments = command->arguments;
    if (!job->pipeline) {
        create_descriptors(job);
        create_graphics_pipeline(job, (VkPrimitiveTopology)arguments[TOPOLOGY], arguments[PATCH_SIZE]);
    }
    VkCommandBuffer commands = device_begin(job->device);
    VkRenderPassBeginInfo pass = {.sType = VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO,
                                  .renderPass = job->render_pass,
                                  .framebuffer = job->framebuffer,
                                  .renderArea = render_area(job)};
    vkCmdBeginRenderPass(commands, &pass, VK_SUBPASS_CONTENTS_INLINE);
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, job->pipeline);
    bind_descriptors(job, commands, VK_PIPELINE_BIND_POINT_GRAPHICS);
    const VkDeviceSize offsets[MAX_ATTRIBUTES] = {0};
    if (job->attribute_count)
        vkCmdBindVertexBuffers(commands, 0, job->attribute_count, job->stream_buffers, offsets);
    vkCmdDraw(commands, arguments[VERTICES], arguments[INSTANCES], arguments[FIRST_VERTEX],
              arguments[FIRST_INSTANCE]);
    vkCmdEndRenderPass(commands);
    device_submit_and_wait(job->device);
}

void end_job(Job *job, const Command *command)
{
    (void)command;
    destroy_pipeline(job);
    destroy_descriptors(job);
    destroy_resources(job);
    *job = (Job){.device = job->device};
    puts("end");
    fflush(stdout);
}
