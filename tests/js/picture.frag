#version 430
#ifdef UPPER_LEFT
layout(origin_upper_left) in vec4 gl_FragCoord;
#endif
struct Range { float low; vec2 high; };
uniform Range ranges[2] = Range[](Range(1, vec2(2, 3)), Range(4, vec2(5, 6)));
uniform float __proto__ = 7;
uniform int hole = -1;
uniform sampler2D never_read;
in vec2 uv;
in float shade;
flat in int number;
layout(location = 0) out vec4 places;
layout(location = 1) out vec3 others;
layout(location = 2) out ivec2 whole;

void main()
{
    others = vec3(shade, dFdy(gl_FragCoord.y * gl_FragCoord.y), ranges[1].high.x + __proto__);
    if (int(gl_FragCoord.x) == hole)
        discard;
    places = vec4(gl_FragCoord.xy / 255.0, uv);
    whole = ivec2(number, gl_FrontFacing);
    gl_FragDepth = gl_FragCoord.z / 2.0;
}
