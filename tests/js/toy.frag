#version 330
uniform float time;
uniform vec2 resolution;
uniform int steps;
uniform sampler2D albedo;
out vec4 color;

void main()
{
    color = texture(albedo, gl_FragCoord.xy / resolution);
    for (int i = 0; i < steps; i++)
        color.rgb = fract(color.gbr * 1.5 + gl_FragCoord.xyx / 64.0 + dFdy(color.r));
    color.a -= time;
}
