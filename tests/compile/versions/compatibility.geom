// flags: --emit=glsl
// glsl: gl_in\[\w+\]\.gl_TexCoord\[1\]
#version 150 compatibility
#ifndef GL_compatibility_profile
#error the macro is missing
#endif
layout(points) in;
layout(points, max_vertices = 1) out;
in gl_PerVertex {
    vec4 gl_Position;
    vec4 gl_FrontColor;
    vec4 gl_TexCoord[2];
} gl_in[];

void main()
{
    gl_Position = gl_ProjectionMatrix * gl_in[0].gl_Position;
    gl_FrontColor = gl_in[0].gl_FrontColor * gl_LightSource[gl_MaxLights - 1].diffuse * gl_FrontMaterial.diffuse;
    gl_TexCoord[0] = gl_TextureMatrix[1] * gl_in[0].gl_TexCoord[1];
    EmitVertex();
}
