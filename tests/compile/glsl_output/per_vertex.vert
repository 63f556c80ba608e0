// Stages only link if they redeclare the same members, used or not.
// flags: --emit=glsl
// glsl: out gl_PerVertex \{\n +vec4 gl_Position;\n +float gl_PointSize;\n +float gl_ClipDistance\[\];\n\};
#version 150
out gl_PerVertex {
    vec4 gl_Position;
    float gl_PointSize;
    float gl_ClipDistance[];
};

void main()
{
    gl_Position = vec4(1.0);
}
