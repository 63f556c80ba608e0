#version 100
precision mediump float;
uniform sampler2D image;

void main()
{
    dFdx(1.0); // error[unavailable]: '#extension GL_OES_standard_derivatives : enable'
    texture2DLod(image, vec2(0), 0.0); // error[wrong-stage]: not available in fragment shaders
    texture2DLodEXT(image, vec2(0), 0.0); // error[unavailable]: '#extension GL_EXT_shader_texture_lod : enable'
    noise1(1.0); // error[unavailable]: not available in GLSL ES
    gl_FragDepthEXT = 0.5; // error[unavailable]: '#extension GL_EXT_frag_depth : enable'
    gl_FragData[1] = vec4(0); // error[invalid-subscript]: out of range for 'vec4[1]'
}
