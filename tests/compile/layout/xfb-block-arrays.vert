#version 450
layout(location = 0, xfb_buffer = 0) out A { layout(xfb_offset = 0) vec2 a; } pairs[2];
layout(location = 2, xfb_buffer = 1, xfb_offset = 4) out float b; // error[layout-overlap]: overlaps 'a' in transform feedback buffer 1
layout(location = 3, xfb_buffer = 1, xfb_offset = 8) out float c;
layout(location = 4, xfb_buffer = 2) out D { layout(xfb_offset = 0) float d; } many[3]; // error[invalid-layout]: only 4
layout(location = 7, xfb_buffer = 3) out E { float e; } not_captured[3];
void main() {}
