// flags: --emit=glsl --glsl-version=100
#version 120
uniform mat4x3 bone; // error[target-too-old]: non-square matrices, which 'bone' needs

void main()
{
    gl_Position = vec4(bone * vec4(1), 1);
}
