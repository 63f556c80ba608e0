// set is_on: 1
// set flags: 0, 1
// expect color0: vec4(1, 0, 1, 3)
#version 330
struct Choice { bool is_made; float value; };
uniform bool is_on;
uniform bvec2 flags;
uniform Choice choice = Choice(true, 3.0);
out vec4 color;

void main()
{
    Choice copy = choice;
    color = vec4(is_on, flags, copy.is_made ? copy.value : 0.0);
}
