#version 450

void main()
{
    gl_PointSize = 1.0;
}

out gl_PerVertex { vec4 gl_Position; }; // error[redefinition]: before 'gl_PointSize' is used
