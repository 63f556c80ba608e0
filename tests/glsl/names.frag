// write: --glsl-version=100
// write: --glsl-version=300es
#version 100
precision mediump float;
uniform sampler2D texture;
uniform float sample;
varying vec2 smooth;
uniform vec4 fragColor;
struct layout { float uint; };

float round(float x) { return floor(x + 0.5); }
vec2 round(vec2 x) { return floor(x + 0.5); }
float scale(float sample) { return sample * 2.0; }

void main()
{
    layout centroid = layout(round(sample));
    float t0 = scale(centroid.uint);
    {
        float t0 = 3.0;
        gl_FragColor = texture2D(texture, round(smooth)) * t0;
    }
    gl_FragColor += fragColor * t0;
}
