#version 100
// A Julia set in the GLSL of WebGL 1. Drag to change its shape.
precision highp float;

uniform float time;
uniform vec2 resolution;
uniform vec2 mouse;

void main()
{
    vec2 z = 0.95 * (2.0 * gl_FragCoord.xy - resolution) / resolution.y;
    vec2 c = vec2(-0.79, 0.155) + 0.012 * vec2(cos(0.4 * time), sin(0.4 * time));
    c += 0.6 * (mouse / resolution - 0.5);

    float steps = 0.0, nearest = 4.0;
    for (int i = 0; i < 200; i++) {
        z = vec2(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y) + c;
        nearest = min(nearest, dot(z, z));
        if (dot(z, z) > 256.0)
            break;
        steps += 1.0;
    }

    vec3 color = vec3(0.02, 0.03, 0.08) + vec3(0.9, 0.4, 0.1) * exp(-60.0 * nearest);
    if (steps < 200.0) {
        // Without the logarithms, the steps would show as bands.
        float depth = sqrt(max(steps - log2(log2(dot(z, z))) + 3.0, 0.0) / 200.0);
        vec3 hue = 0.5 + 0.5 * cos(7.0 * depth + vec3(2.2, 2.8, 3.6) - 0.6);
        color = mix(vec3(0.02, 0.03, 0.08), hue, smoothstep(0.05, 0.4, depth));
    }
    gl_FragColor = vec4(color, 1.0);
}
