// flags: -Iheaders
#version 450
#include "headers/once.glsl"
#include "headers/once.glsl"
#include <guarded.glsl>
#include <guarded.glsl>
#undef GUARDED
#define NAME "headers/guarded.glsl"
#include NAME
#include "headers/half-guarded.glsl"
#include "headers/half-guarded.glsl"
main_again __LINE__;
