#version 450
#include no_quotes // error[include-failed]: expected "file" or <file>

void main() {}
