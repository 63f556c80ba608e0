#version 450
layout(location = 0) in float given;
layout(binding = 0) uniform Scene { float time; } scene;
layout(binding = 1) buffer Data { readonly float source; writeonly float sink; };
layout(binding = 2) uniform sampler2D first, second;
const float pi = 3.14;
float get() { return 1.0; }

void main()
{
    float a, b; vec2 v;
    given = 1.0;       // error[not-assignable]: an input // note@2: declared here
    scene.time = 1.0;  // error[not-assignable]: a uniform
    source++;          // error[not-assignable]: 'readonly'
    a = sink;          // error[not-readable]: 'writeonly'
    sink += 1.0;       // error[not-readable]: 'writeonly'
    pi = 3.0;          // error[not-assignable]: a constant
    gl_FragCoord.x = 0.0; // error[not-assignable]: an input
    first = second;    // error[not-assignable]: a whole 'sampler2D'
    v.xx = v;          // error[not-assignable]: repeats
    get() = 1.0;       // error[not-assignable]: not a variable
    (a, b) = 1.0;      // error[not-assignable]: not a variable
    (a = b) = 1.0;     // error[not-assignable]: not a variable
    +a = 1.0;          // error[not-assignable]: not a variable
    float(a) = 1.0;    // error[not-assignable]: not a variable
    ++a++;             // error[not-assignable]: not a variable
    a = scene;         // error[not-readable]: select a member
    a = Scene.time;    // error[invalid-type]: names a block
    a = get;           // error[invalid-type]: is a function
}
