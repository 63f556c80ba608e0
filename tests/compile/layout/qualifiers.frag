#version 450
layout(locaton = 0) in float a;                    // error[invalid-layout]: did you mean 'location'?
layout(location) in float b;                       // error[invalid-layout]: needs a value
layout(location = -1) in float c;                  // error[invalid-layout]: cannot be -1
layout(location = 1.0) in float d;                 // error[type-mismatch]: must be an integer
layout(location = 4, binding = 0) in float e;      // error[invalid-layout]: on a variable that is 'in'
layout(binding = 0, std140 = 1) uniform A { float f; }; // error[invalid-layout]: takes no value
layout(binding = 0, std430) uniform B { float g; };     // error[unavailable]: GL_EXT_scalar_block_layout
layout(binding = 0, packed) uniform C { float h; };     // error[unavailable]: not available in Vulkan
layout(push_constant, binding = 0) uniform D { float i; }; // error[invalid-layout]: no set or binding
layout(local_size_x = 1) in;                       // error[wrong-stage]:
layout(binding = 1) uniform;                       // error[invalid-layout]: the default for 'uniform'
layout(binding = 0) uniform image2D j;             // error[invalid-layout]: needs a format
layout(binding = 0, r32i) uniform image2D k;       // error[invalid-layout]: does not match
layout(binding = 0, rgba8) uniform sampler2D l;    // error[invalid-layout]: takes no format
layout(binding = 0) uniform subpassInput m;        // error[invalid-layout]: input_attachment_index
layout(location = 0, index = 2) out vec4 n;        // error[invalid-layout]: 0 or 1
layout(location = 1, depth_less) out float o;      // error[invalid-layout]: only for a built-in
layout(binding = 0) uniform Offsets {
    layout(offset = 4) vec4 misaligned;            // error[invalid-layout]: multiple of 16
    layout(offset = 32) vec4 whole;
    layout(offset = 36) float inside;              // error[layout-overlap]: overlaps 'whole'
    layout(align = 3) float odd;                   // error[invalid-layout]: power of two
};
void main() {}
