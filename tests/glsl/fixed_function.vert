// write: --glsl-version=120
// write: --glsl-version=330
#version 120
uniform sampler2DShadow shadows;

vec4 lit(gl_LightSourceParameters light) { return light.diffuse * gl_Color; }

void main()
{
    gl_FrontColor = lit(gl_LightSource[0]) * shadow2D(shadows, gl_Normal);
    gl_TexCoord[1] = gl_MultiTexCoord0;
    gl_Position = ftransform();
}
