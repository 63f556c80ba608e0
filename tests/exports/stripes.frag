// flags: --export=stripe --export=slope --export=only_here
#version 300 es
precision highp float;
uniform float width;
uniform sampler2D unset;
out vec4 color;

float stripe(float x) { return step(width, mod(x, 2.0 * width)); }
vec4 only_here() { return texture(unset, vec2(0)); }
float slope(float k) { return dFdx(k * gl_FragCoord.x); }

void main()
{
    color = vec4(stripe(gl_FragCoord.x), 0, 0, 1);
}
