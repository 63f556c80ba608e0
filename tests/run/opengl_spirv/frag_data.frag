// target:
// target:
// expect color0: vec4(1, 2, 3, 4)
// expect color1: vec4(2, 4, 6, 9)
#version 110

void main()
{
    gl_FragData[0] = vec4(1, 2, 3, 4);
    gl_FragData[1] = 2.0 * gl_FragData[0];
    gl_FragData[1].w += 1.0;
}
