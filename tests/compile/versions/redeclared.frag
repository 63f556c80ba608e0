#version 150
layout(origin_upper_left) in vec4 gl_FragCoord;
layout(origin_upper_left) in vec4 gl_FragCoord;
layout(pixel_center_integer) in vec4 gl_FragCoord; // error[invalid-layout]: redeclared with another layout
out float gl_FragDepth; // error[unavailable]: redeclaring 'gl_FragDepth' needs '#version 420'
out vec4 color;

void main()
{
    color = gl_FragCoord;
    gl_FragColor = color; // error[not-assignable]: 'gl_FragColor' or 'color', but not both
}
