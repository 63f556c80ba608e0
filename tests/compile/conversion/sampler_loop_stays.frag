// flags: --emit=glsl
// glsl: for \(int i = 0; i < 3; i\+\+\)
// glsl: maps\[i\]
#version 100
uniform sampler2D maps[3];

void main()
{
    gl_FragColor = vec4(0);
    for (int i = 0; i < 3; i++)
        gl_FragColor += texture2D(maps[i], vec2(0));
}
