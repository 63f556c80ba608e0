#version 300 es // error[invalid-version]: --dialect=webgl2 has it
// flags: --dialect=webgl1
void main() {}
