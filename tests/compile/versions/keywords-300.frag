#version 300 es
precision highp float;
float packed, buffer, shared, precise;
float resource; // error[reserved-name]: 'resource' is a reserved word
float sample; // error[reserved-name]: 'sample' is a reserved word
varying vec2 uv; // error[unavailable]: 'varying' is not available in GLSL ES 3.00
uniform highp sampler2DMS samples; // error[unavailable]: 'sampler2DMS' needs '#version 310 es'
uniform sampler2D image;

void main()
{
    gl_FragColor = vec4(1); // error[unavailable]: not available in GLSL ES 3.00 // note: use an 'out' variable
    texture2D(image, vec2(0)); // error[unavailable]: not available in GLSL ES 3.00
    packUnorm4x8(vec4(0)); // error[unavailable]: needs '#version 310 es'
    gl_MaxVaryingVectors; // error[unavailable]: not available in GLSL ES 3.00
}
