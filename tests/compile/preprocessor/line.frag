#version 450
// error@100[error-directive]: first
// error@7:20[error-directive]: second
// error@other.glsl:30[error-directive]: third
#line 100
#error first
#line 20 7
#error second
#line 30 "other.glsl"
#error third

void main() {}
