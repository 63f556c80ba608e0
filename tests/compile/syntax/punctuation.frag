#version 450
layout(location = 0) in vec3 normal // error[syntax]: expected ';'
layout(location = 0 out vec4 color; // error[syntax]: expected ')' before 'out'
layout(early_fragment_tests) in     // error[syntax]: expected ';'
layout(binding = 0) uniform Scene { mat4 view; vec4 tint } scene; // error[syntax]: expected ';'
struct Light { vec3 direction; }    // error[syntax]: expected ';'
Light sun;

float shade vec3 n, vec3 l) // error[syntax]: expected '(' before 'vec3'
{
    return dot(n, l) + missing; // error[undeclared-name]: 'missing'
}

void main()
{
    float a = 1.0                       // error[syntax]: expected ';'
    float b = a * (a + 1.0;             // error[syntax]: expected ')' before ';'
    vec3 c = normalize normal);         // error[syntax]: expected ';' before 'normal'
    vec4 d = scene.view scene.tint;     // error[syntax]: expected ';' before 'scene'
    vec4 e = scene tint;                // error[syntax]: expected ';' before 'tint'
    float f = max(dot(c, normal, 0.0);  // error[syntax]: expected ')' before ';'
    float g = d[1 + e.x;                // error[syntax]: expected ']' before ';'
    float h = a > b ? f g;              // error[syntax]: expected ':' before 'g'
    float i = min(a; b);                // error[syntax]: expected ')' before ';'
    a = unknown + b * ;                 // error[undeclared-name]: 'unknown' // error[syntax]: expected an expression
    int narrow = 1.5                    // error[type-mismatch]: // error[syntax]: expected ';'
    if (a > b                           // error[syntax]: expected ')'
        a = true;                       // error[type-mismatch]:
    if a > b) {                         // error[syntax]: expected '(' before 'a'
        a = true;                       // error[type-mismatch]:
    }
    for (int k = 0 k < 3; k++)          // error[syntax]: expected ';' before 'k'
        a = vec2(k);                    // error[type-mismatch]:
    for (int k = 0; k < 3) {}           // error[syntax]: expected ';' before ')'
    do a++; while (a < b)               // error[syntax]: expected ';'
    color = vec4(shade(c, sun.direction), h, i, narrow);
}
