#include "slot.glsl"
layout(binding = SLOT) uniform Look { vec4 tint; };
