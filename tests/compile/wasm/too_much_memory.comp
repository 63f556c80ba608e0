// flags: --emit=wasm
#version 450
layout(binding = 0) buffer Data { int at; float value; };

void main()
{
    float values[100000000]; // error[limit-exceeded]: more than 1024 MB
    values[at] = value;
    value = values[at + 1];
}
