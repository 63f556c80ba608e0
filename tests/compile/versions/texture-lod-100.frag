#version 100
#extension GL_EXT_shader_texture_lod : require
#extension GL_EXT_shadow_samplers : require
precision mediump float;
uniform lowp sampler2DShadow depths;
uniform sampler2D image;

void main()
{
    gl_FragColor = texture2DLodEXT(image, vec2(0), 1.0) + texture2DProjGradEXT(image, vec3(1), vec2(0), vec2(1));
    gl_FragColor.a = shadow2DEXT(depths, vec3(0.5)) * shadow2DProjEXT(depths, vec4(1));
}
