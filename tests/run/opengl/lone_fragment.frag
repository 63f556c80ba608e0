// outputs: vulkan opengl glsl 110 300es 450
// set tint: vec2(2, 3)
// texture image: vec4(1, 2, 3, 4)
// expect color0: vec4(2, 6, 1.5, 2)
#version 100
precision highp float;
uniform vec2 tint;
uniform highp sampler2D image;
varying vec2 uv;

void main()
{
    gl_FragColor = texture2D(image, uv) * vec4(tint, uv);
}
