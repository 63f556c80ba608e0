// flags: --target-env=opengl
#version 460
layout(constant_id = 0) const int N = 2;
uniform bool flags[N];
layout(location = 0) out vec4 color;

bool last(bool all_flags[N])
{
    return all_flags[N - 1];
}

void main()
{
    color = vec4(last(flags)); // error[inexpressible]: cannot be read whole
}
