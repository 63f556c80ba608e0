// Samplers picked by a loop's index, which GLSL ES 3.00 only allows once the loop is unrolled.
precision highp float;
varying vec2 position;
uniform float time;
uniform sampler2D images[3];

vec4 shifted(sampler2D image, float by)
{
    return texture2D(image, position + by);
}

void main()
{
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 3; i++) {
        sum += shifted(images[2 - i], time) * 0.25;
        if (time * float(i) > 0.5)
            break;
    }
    for (float f = 0.0; f < 2.0; f += 1.0)
        sum.b += texture2D(images[int(f)], position.yx).g * 0.125;
    gl_FragColor = sum;
}
