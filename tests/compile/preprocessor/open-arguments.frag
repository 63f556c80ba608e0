#version 450
#define SAME(a) a

void main() {}

const int a = SAME(1; // error[unterminated]: missing ')'
