// flags: --dialect=gl
#version 320 es
in vec4 early[]; // error[invalid-array-size]: before it
in vec4 three[3];
in vec4 two[2];  // error[invalid-array-size]: as 'three' has
struct Nested { float values[2]; };
out Nested loose; // error[invalid-interface]:
out Block { Nested allowed[2]; } block;
out Grid { float x; } grid[2][2]; // error[invalid-interface]: arrays of arrays of blocks

void main() {} // error[missing-layout]: its input primitive
