#version 450
layout(xfb_buffer = 4) out;                                    // error[invalid-layout]: less than 4
layout(location = 0, xfb_buffer = 9) out float a;              // error[invalid-layout]: less than 4
layout(location = 1, xfb_offset = 2) out float b;              // error[invalid-layout]: multiple of 4
layout(location = 2, xfb_offset = 16) out vec2 c;
layout(location = 3, xfb_offset = 20) out float d;             // error[layout-overlap]: overlaps 'c'
layout(location = 4, xfb_offset = 252) out vec2 e;             // error[invalid-layout]: greatest 'xfb_stride'
layout(location = 5, xfb_offset = 36) out F { float f; double g; }; // error[invalid-layout]: multiple of 8
layout(xfb_buffer = 1, xfb_stride = 8) out;
layout(xfb_buffer = 1, xfb_stride = 16) out;                   // error[invalid-layout]: already set to 8
layout(location = 7, xfb_offset = 4) out vec2 h;               // error[invalid-layout]: does not fit
layout(xfb_buffer = 2, xfb_stride = 260) out;                  // error[invalid-layout]: at most 256
layout(location = 8) out I { layout(xfb_buffer = 3) float i; }; // error[invalid-layout]: those of its block
void main() {}
