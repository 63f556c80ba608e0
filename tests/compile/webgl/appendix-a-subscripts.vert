// flags: --dialect=webgl1
struct Light { vec4 colors[2]; };
uniform Light lights[2];
uniform mat4 bones[4];
uniform vec4 plain;
uniform sampler2D images[2];
attribute vec4 weights;

void main()
{
    int n = int(weights.x);
    vec4 v = bones[n][0] * plain[n] + lights[n].colors[1];
    v = bones[0][n];          // error[appendix-a]: does not follow a uniform's name
    v = lights[0].colors[n];  // error[appendix-a]: does not follow a uniform's name
    v.x = weights[n];         // error[appendix-a]: not 'n'
    v = texture2D(images[n], vec2(0)); // error[appendix-a]: picks a sampler
}
