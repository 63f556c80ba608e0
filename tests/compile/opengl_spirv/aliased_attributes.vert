#version 330
layout(location = 0) in mat2 basis;
layout(location = 1) in vec4 position; // error[layout-overlap]: 'position' overlaps 'basis' at location 1
uniform bool is_flat;

void main()
{
    gl_Position = is_flat ? vec4(basis[0], basis[1]) : position;
}
