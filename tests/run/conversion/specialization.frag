// outputs: vulkan 100 330
// expect color0: vec4(3, 6, 0.5, 1)
#version 450
layout(constant_id = 0) const int count = 3;
layout(constant_id = 1) const float weight = 0.5;
layout(constant_id = 2) const bool is_on = true;
layout(location = 0) out vec4 color;

void main()
{
    float values[count * 2];
    color = vec4(count, values.length(), weight, is_on);
}
