// flags: --dialect=gl
#version 450
layout(set = 0, binding = 0) uniform sampler2D inSet;        // error[unavailable]: 'set' is not available in OpenGL
layout(push_constant) uniform Push { float p; };             // error[unavailable]: 'push_constant'
layout(constant_id = 0) const int special = 1;               // error[unavailable]: 'constant_id'
layout(binding = 0) uniform float plain;                     // error[invalid-layout]: takes no binding
layout(binding = 1000) uniform sampler2D far;                // error[limit-exceeded]: gl_MaxCombinedTextureImageUnits
layout(location = 2) uniform vec4 four[4];
layout(location = 5) uniform float inside;                   // error[layout-overlap]: overlaps 'four'
layout(shared) uniform Loose { layout(offset = 0) float a; }; // error[invalid-layout]: only for 'std140' and 'std430'
layout(std140) uniform Back { layout(offset = 16) float b; layout(offset = 0) float c; }; // error[layout-overlap]: must lie after
invariant in vec4 steady;                                    // error[invalid-qualifier]:
layout(index = 1) out vec4 second;                           // error[missing-layout]: needs a location

layout(binding = 1) uniform atomic_uint first[2];
layout(binding = 1, offset = 4) uniform atomic_uint clash;   // error[layout-overlap]: overlaps 'first'
layout(binding = 1, offset = 0) uniform atomic_uint;
layout(binding = 1) uniform atomic_uint atDefault;           // error[layout-overlap]: at offset 0
uniform atomic_uint unbound;                                 // error[missing-layout]:
layout(binding = 0, offset = 2) uniform atomic_uint odd;     // error[invalid-layout]: multiple of 4
layout(binding = 1000) uniform atomic_uint high;             // error[limit-exceeded]: gl_MaxAtomicCounterBindings
layout(binding = 0) uniform atomic_uint unsized[];           // error[invalid-array-size]:
layout(binding = 0, location = 9) uniform atomic_uint named; // error[invalid-layout]: takes no location
struct Holder { atomic_uint counter; };                      // error[invalid-type]:

const float sequence = (1.0, 2.0); // error[not-constant]:

void main() {}
