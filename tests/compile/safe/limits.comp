// flags: -fsafe-output --max-expression-depth=4 --max-variable-size=64
#version 450
layout(local_size_x = 1) in;
layout(binding = 0) buffer Exempt { float many[1000]; };
float x;
mat4 fits;
shared float large[17]; // error[limit-exceeded]: variable 'large' takes 68 bytes; the limit is 64

void takes(dvec4 wide[3]) {} // error[limit-exceeded]: 'wide' takes 96 bytes
void declares() { mat4 local[2]; } // error[limit-exceeded]: 'local' takes 128 bytes

float shallow() { return x + x + x + x + (1.0 + 1.0 + 1.0 + 1.0 + 1.0 + 1.0); }
float deep() { return x + x + x + x + x + x; } // error[limit-exceeded]: deeper than the limit of 4 levels
void nested() { if (true) { if (true) { x = 1.0; } } } // error[limit-exceeded]: with the statements around it

void main() {}
