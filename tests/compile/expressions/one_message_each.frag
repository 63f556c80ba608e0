#version 450
#define SQUARE(x) ((x) * (x))
layout(binding = 0) uniform sampler2D image;
layout(location = 0) out vec4 color;
const float RADIUS = 2.0;

void main()
{
    color.x = SQUARE(unknown);                 // error[undeclared-name]: 'unknown'
    color.y = radius;                          // error[undeclared-name]: did you mean 'RADIUS'?
    color = texture2D(image, vec2(0.5)) * 2.0; // error[invalid-constructor]: call 'texture'
}
