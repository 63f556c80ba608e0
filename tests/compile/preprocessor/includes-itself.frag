#version 450
// error@itself.glsl:1[limit-exceeded]: includes are nested
#include "itself.glsl"

void main() {}
