// flags: --export=edge --export=lift
float edge(float x) { return x + dFdx(x); }

#pragma stage vertex
vec4 lift(vec2 p) { return vec4(p, 0, 1); }
void main() { gl_Position = lift(vec2(0)); }

#pragma stage fragment
uniform sampler2D backdrop;
out vec4 color;
void main() { color = texture(backdrop, vec2(0)); }
