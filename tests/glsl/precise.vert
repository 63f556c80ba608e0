// write: -O0
// write: -O
#version 410
layout(location = 0) in vec4 a;
layout(location = 1) in vec4 b;
layout(location = 0) precise out vec4 exact;
layout(location = 1) out vec4 loose;

void main()
{
    precise vec4 product = a * b + a;
    loose = product * 2.0 + b;
    exact = a * 3.0 + b;
}
