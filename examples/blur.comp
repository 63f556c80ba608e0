// One pass of a separable Gaussian blur. A workgroup loads a run of texels into shared memory once, and
// blurs it from there. Dispatch (ceil(length / 128), lines), along the rows and then along the columns.
#version 450

const int GROUP_SIZE = 128;
layout(local_size_x = GROUP_SIZE) in;

// Set when the pipeline is made, or fixed now with --specialize RADIUS=4.
layout(constant_id = 0) const int RADIUS = 8;

layout(binding = 0, rgba16f) uniform readonly image2D source;
layout(binding = 1, rgba16f) uniform writeonly image2D target;

layout(push_constant) uniform Pass {
    float sigma;
    bool is_vertical;
};

shared vec4 run[GROUP_SIZE + 2 * RADIUS];

ivec2 texel_at(int along)
{
    ivec2 texel = ivec2(along, gl_WorkGroupID.y);
    return is_vertical ? texel.yx : texel;
}

void main()
{
    int first = int(gl_WorkGroupID.x) * GROUP_SIZE;
    int lane = int(gl_LocalInvocationID.x);
    ivec2 size = imageSize(source);

    for (int i = lane; i < GROUP_SIZE + 2 * RADIUS; i += GROUP_SIZE)
        run[i] = imageLoad(source, clamp(texel_at(first + i - RADIUS), ivec2(0), size - 1));
    barrier();

    vec4 sum = vec4(0.0);
    float total = 0.0;
    for (int offset = -RADIUS; offset <= RADIUS; offset++) {
        float weight = exp(-0.5 * float(offset * offset) / (sigma * sigma));
        sum += weight * run[lane + RADIUS + offset];
        total += weight;
    }

    ivec2 texel = texel_at(first + lane);
    if (all(lessThan(texel, size)))
        imageStore(target, texel, sum / total);
}
