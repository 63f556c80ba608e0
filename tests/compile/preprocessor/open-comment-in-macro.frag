#version 450

void main() {}
// error@+1[unterminated]: at the end of the comment
#define A 1 /* Never closed.
