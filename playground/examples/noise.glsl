// A library: the other files import or include it, with your changes.
#pragma once

float hash(vec2 p)
{
    vec2 q = fract(p * vec2(0.3183, 0.3679) + vec2(0.71, 0.13)) * 41.0;
    return fract(q.x * q.y * (q.x + q.y) * 0.037);
}

// Smooth, from 0 to 1.
float noise(vec2 p)
{
    vec2 cell = floor(p), f = fract(p);
    f = f * f * (3.0 - 2.0 * f);
    float below = mix(hash(cell), hash(cell + vec2(1, 0)), f.x);
    float above = mix(hash(cell + vec2(0, 1)), hash(cell + 1.0), f.x);
    return mix(below, above, f.y);
}

// Layers of noise, each twice as fine and half as strong.
float fractal(vec2 p, int layers)
{
    float sum = 0.0, strength = 0.5;
    for (int i = 0; i < layers; i++) {
        sum += strength * noise(p);
        p = mat2(1.6, 1.2, -1.2, 1.6) * p + 7.3;
        strength *= 0.5;
    }
    return sum;
}
