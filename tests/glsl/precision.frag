// write: -O0
// write: -O
#version 300 es
precision mediump float;
uniform lowp sampler2D image;
uniform highp sampler2D depth;
uniform highp float time;
in vec2 uv;
in lowp vec4 tint;
out lowp vec4 color;
const highp float far = 100000.0;

highp float widen(highp float x) { return x * x; }

void main()
{
    // The constant and the parameter, which both fold away, are what make these products highp.
    highp float range = uv.x * far + widen(uv.y);
    vec2 moved = uv * uv + uv;
    lowp vec4 texel = texture(image, moved) * tint;
    color = texel * texel + texture(depth, moved) * sin(time + range);
}
