#version 450
// error@inner.glsl:1[error-directive]: from the inner file
// error@inner.glsl:2[unterminated]: #if without #endif
// note@outer.glsl:1: in the file included here
#include "outer.glsl" // note: in the file included here

void main() {}
