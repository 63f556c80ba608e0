// flags: --dialect=webgl1
precision mediump float;
float webgl_a, _webgl_b; // error[reserved-name]: 'webgl_' // error[reserved-name]: '_webgl_'
struct Named { float two__lines; }; // error[reserved-name]: '__'
struct One { float x; };
struct Two { One x[2]; };
struct Three { Two x; };
struct Four { Three x; };
struct Five { Four x; }; // error[webgl-restriction]: 4 levels
void stray() {};         // error[webgl-restriction]: extra ';'
void hides(float x) { float x; } // error[redefinition]:
void absent();
void unused() { absent(); } // error[undefined-function]:

uniform float u;
uniform sampler2D image;
varying float v;
float f() { return 1.0; }
float legacy = sin(u) + 1.0;                  // warning[not-constant]: only WebGL allows
float fromVarying = v;                        // error[not-constant]:
float fromCall = u + f();                     // error[not-constant]:
float assigns = legacy++;                     // error[not-constant]:
vec4 sampled = texture2D(image, vec2(0.0));   // error[not-constant]:
vec4 builtin = gl_FragCoord;                  // error[not-constant]:

void main()
{
    One a, b;
    true ? a : b; // error[webgl-restriction]: '?:' does not apply to 'One'
}
