// Reads what has no value and what is out of range. Chromium, too, gives zeros and clamps.
precision highp float;
varying vec2 position;
uniform float time;
uniform vec4 colors[4];

struct Bag {
    vec2 pair;
    float many[40];
};
Bag global;

void sometimes(out float x)
{
    if (position.x > time)
        x = 0.25;
}

void main()
{
    float local[6], given;
    for (int i = -2; i < 9; i++) {
        float fresh;
        local[i] += colors[i].x * 0.125 + fresh + global.many[i * 9];
        fresh = 0.5;
    }
    sometimes(given);
    gl_FragColor.xyz = vec3(local[0] + global.pair.y, local[5], given);
}
