#version 310 es
#if UNKNOWN // error[invalid-conditional]: 'UNKNOWN' has no value
#endif
#if GL_ES || UNKNOWN
#endif
#undef __LINE__ // error[invalid-macro]: predefined
#define __VERSION__ 1 // error[invalid-macro]: predefined
#define JOIN(a, b) a##b
const int JOIN(a, b) = 1; // error[invalid-paste]: GLSL ES has no '##'

void main() {}
