// flags: --dialect=webgl2
#version 300 es // error[invalid-version]: must be on the first line
void main() {}
