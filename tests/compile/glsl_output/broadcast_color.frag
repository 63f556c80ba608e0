// With this extension gl_FragColor reaches every draw buffer, so the line matters though nothing names it.
// flags: --emit=glsl
// outputs: 330 450
// glsl: ^#extension GL_EXT_draw_buffers : enable$
#version 100
#extension GL_EXT_draw_buffers : require

void main()
{
    gl_FragColor = vec4(1.0);
}
