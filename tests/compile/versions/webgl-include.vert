// flags: --dialect=webgl1
#include "other.glsl" // error[webgl-restriction]: WebGL has no #include
