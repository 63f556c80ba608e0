#version 450
layout(binding = 0) uniform Scene {
    vec4 tint; // error[syntax]: expected '}' // note@-1: to match this '{'
scene;
layout(location = 0) out vec4 color;
const float weights[2] = {0.25, 0.75; // error[syntax]: expected '}'

float first(float x)
{
    if (x > 0.0) {
        x = -x; // error[syntax]: expected '}' // note@-1: to match this '{'
    float y = x;
    return y + weights[0];
}

float second(float x)
{
    return x + true; // error[invalid-operands]: // error[syntax]: expected '}'

const float scale = 2.0;

void main()
{
    color = scene.tint * first(scale) * second(1.0); // error[syntax]: expected '}'
