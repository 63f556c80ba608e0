#version 100
float centroid, smooth, uint, mat2x2, patch, sample, resource, sampler2DArray, image2D, noperspective;
float superp; // error[reserved-name]: 'superp' is a reserved word
uniform lowp sampler3D volume; // error[unavailable]: '#extension GL_OES_texture_3D : enable'
uniform lowp sampler1D line; // error[unavailable]: 'sampler1D' is not available in GLSL ES
layout(location = 0) attribute vec4 position; // error[unavailable]: 'layout' needs '#version 300 es'
#extension GL_OES_standard_derivatives : enable // error[invalid-extension]: must come before all code

void main()
{
    int count = int(1u); // error[unavailable]: the suffix 'u' needs '#version 300 es'
    count = abs(count); // error[unavailable]: 'abs(int)' needs '#version 300 es'
    gl_Position = vec4(gl_MaxVaryingVectors, gl_MaxVertexOutputVectors, 0, 1); // error[unavailable]: 'gl_MaxVertexOutputVectors'
}
