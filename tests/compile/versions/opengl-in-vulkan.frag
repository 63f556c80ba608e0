#version 450
layout(binding = 0) uniform sampler2D image;

void main()
{
    texture2D(image, vec2(0)); // error[invalid-constructor]: call 'texture', or pass --dialect=gl
    texture2DProj(image, vec3(1)); // error[unavailable]: not available in Vulkan; --dialect=gl has it
    gl_DepthRange; // error[unavailable]: not available in Vulkan; --dialect=gl has it
}
