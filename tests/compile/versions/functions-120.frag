#version 120
uniform sampler2D image;
uniform mat3 basis;
const float sine = sin(1.0);
const float noisy = noise1(1.0); // error[not-constant]:

void main()
{
    int whole = abs(-1); // error[type-mismatch]: 'float'
    transpose(basis);
    inverse(basis); // error[unavailable]: needs '#version 140'
    round(sine); // error[unavailable]: needs '#version 130'
    texture(image, vec2(0)); // error[unavailable]: needs '#version 130'
    texture2DLod(image, vec2(0), 0.0); // error[unavailable]: '#extension GL_ARB_shader_texture_lod : enable'
    ftransform(); // error[wrong-stage]: not available in fragment shaders
#pragma optimize(off) // error[invalid-directive]: must be outside all functions
    gl_FragColor = gl_TexCoord[8]; // error[limit-exceeded]: 9 elements, and gl_MaxTextureCoords is 8
    gl_FragData[1] = gl_Color; // error[not-assignable]: 'gl_FragColor' or 'gl_FragData', but not both
}
