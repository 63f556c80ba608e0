#version 450
layout(local_size_x = 2, local_size_y = 3) in;
layout(binding = 0, std430) buffer Counts { uint counts[]; };
layout(binding = 1, rg32f) uniform writeonly image2D places;

void main()
{
    uvec3 size = gl_NumWorkGroups * gl_WorkGroupSize, at = gl_GlobalInvocationID;
    counts[(at.z * size.y + at.y) * size.x + at.x] += 1;
    imageStore(places, ivec2(at), vec4(at, 0));
}
