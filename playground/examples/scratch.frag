#version 300 es
// A place to start. The picture sets these three uniforms, and `uv` runs from 0 to 1.
precision highp float;

uniform float time;      // Seconds.
uniform vec2 resolution; // Pixels.
uniform vec2 mouse;      // Pixels from the bottom left.

in vec2 uv;
out vec4 color;

void main()
{
    float away = distance(gl_FragCoord.xy, mouse) / resolution.y;
    float ripple = 0.5 + 0.5 * cos(50.0 * away - 3.0 * time);
    vec3 dusk = mix(vec3(0.95, 0.45, 0.25), vec3(0.1, 0.15, 0.45), uv.y);
    color = vec4(dusk + 0.5 * ripple * exp(-6.0 * away), 1.0);
}
