// flags: --dialect=webgl2
precision mediump float;
uniform int n;
uniform vec4 a[8];
uniform sampler2D images[2];
int same(int x) { return x; }
vec4 pick(const int x) { return a[x]; } // error[appendix-a]: not 'x'

void main()
{
    const ivec2 order = ivec2(1, 0);
    for (int i = 0; i < 2; i++) {
        int copy = i;
        vec4 v = a[i > 0 ? order[i] * 2 : int(max(float(i), 1.0))] + texture2D(images[1 - i], vec2(0));
        v = a[n];             // error[appendix-a]: may only use constants and loop indices, not 'n' (GLSL ES 1.00, Appendix A.5)
        v = a[1 + i + copy];  // error[appendix-a]: not 'copy'
        v = a[true ? 1 : n];  // error[appendix-a]: not 'n'
        v = a[(n, 1)];        // error[appendix-a]: not 'n'
        v = a[same(i)];       // error[appendix-a]: not a call of 'same'
        v[n] = 1.0;           // error[appendix-a]: in a fragment shader
        v = texture2D(images[n], vec2(0)); // error[appendix-a]: picks a sampler
    }
}
