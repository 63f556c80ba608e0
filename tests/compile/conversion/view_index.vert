// flags: --emit=glsl --glsl-version=300es
// glsl: uniform int shale_ViewIndex;
// glsl: gl_InstanceID \+ shale_BaseInstance
#version 450
#extension GL_EXT_multiview : require

void main()
{
    gl_Position = vec4(gl_ViewIndex, gl_InstanceIndex, 0, 1);
}
