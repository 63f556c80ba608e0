// flags: -std=100
#version 101 // error[invalid-version]: no such version
void main() {}
