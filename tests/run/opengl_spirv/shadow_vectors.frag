// texture depths depth shadow: 0.5
// expect color0: vec4(1, 1, 1, 11)
#version 110
uniform sampler2DShadow depths;

void main()
{
    gl_FragColor = shadow2D(depths, vec3(0.5, 0.5, 0.25)) + 10.0 * shadow2DProj(depths, vec4(1, 1, 1.5, 2));
}
