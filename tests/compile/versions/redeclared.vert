#version 150 compatibility
out gl_PerVertex {
    vec4 gl_Position;
    vec4 gl_ClipVertex;
    float gl_ClipDistance[];
};
out float gl_ClipDistance[2]; // error[redefinition]: outside the redeclared gl_PerVertex
uniform mat4 gl_ModelViewMatrix; // error[redefinition]: cannot be redeclared

void main()
{
    gl_FrontColor = gl_Color; // error[undeclared-name]: left out when gl_PerVertex was redeclared
    gl_ClipVertex = gl_Vertex;
    gl_ClipDistance[0] = 1.0; // error@-9[not-assignable]: 'gl_ClipVertex' or 'gl_ClipDistance', but not both
}
