#version 450
float huge[1 << 19], other[1 << 19];

void main()
{
    gl_PointSize = float(huge == other); // error[limit-exceeded]: compared at once
}
