#include "itself.glsl"
#include "itself.glsl"
