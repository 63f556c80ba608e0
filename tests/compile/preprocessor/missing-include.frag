#version 450
#include "no-such-file.glsl" // error[include-failed]: no-such-file.glsl

void main()
{
    declared_there();
}
