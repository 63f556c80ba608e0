// flags: --dialect=gl
#version 430
layout(local_size_x = 2) in;
layout(local_size_x = 2, local_size_y = 1) in;
layout(local_size_x = 2, local_size_z = 4) in; // error[invalid-layout]: local_size_z was already set to 1

void main() {}
