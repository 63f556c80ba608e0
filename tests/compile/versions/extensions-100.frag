// flags: --emit=glsl
// glsl: gl_FragDepthEXT
#version 100
#extension GL_OES_standard_derivatives : require
#extension GL_EXT_frag_depth : require
#extension GL_EXT_draw_buffers : require
#extension GL_OES_texture_3D : require
#extension GL_OES_EGL_image_external : require
precision mediump float;
uniform sampler2D image;
uniform lowp sampler3D volume;
uniform samplerExternalOES video;
varying vec3 at;

void main()
{
    gl_FragDepthEXT = at.z * gl_DepthRange.diff;
    gl_FragData[0] = texture2D(image, dFdx(at.xy)) + texture2DProj(video, at);
    gl_FragData[gl_MaxDrawBuffers - 1] = texture3D(volume, at);
}
