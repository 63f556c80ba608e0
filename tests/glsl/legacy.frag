// write: --glsl-version=110
// write: --glsl-version=100
#version 330
uniform sampler2D image;
uniform mat2 basis;
in vec2 uv;
layout(location = 0) out vec3 color;
layout(location = 1) out vec4 extra;
const float weights[2] = float[](0.25, 0.75);

void main()
{
    float copy[2] = weights;
    copy = float[](copy[1], copy[0]);
    for (int i = 0; i < 2; i++)
        color += textureProj(image, vec3(transpose(basis) * uv, 2.0)).rgb * weights[i] * copy[i];
    extra = trunc(dFdx(uv).xyxy);
    gl_FragDepth = 0.5;
}
