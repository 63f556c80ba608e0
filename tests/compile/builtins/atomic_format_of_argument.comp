#version 450
layout(binding = 0, rgba8i) uniform iimage2D colors;

void count(iimage2D image)
{
    imageAtomicAdd(image, ivec2(0), 1); // error[invalid-argument]: whose format is
}

void main() { count(colors); }
