// flags: --dialect=webgl1 --enable-extension=GL_EXT_draw_buffers --limit=gl_MaxDrawBuffers=8
// outputs: glsl
// glsl: gl_FragData\[1\] = vec4\(0\.0\)
// glsl-not: gl_FragData\[3\]
#extension GL_EXT_draw_buffers : require
void main()
{
    gl_FragData[2] = vec4(1.0);
}
