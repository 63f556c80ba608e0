#version 450
layout(binding = 0) uniform samplerCubeArrayShadow depths;

void main()
{
    texture(depths, vec4(0.0), 0.5);
    textureSize(depths, 0);
    texelFetch(depths, ivec3(0), 0); // error[no-matching-overload]: does not apply to 'samplerCubeArrayShadow'
    textureProj(depths, vec4(1.0));  // error[no-matching-overload]: does not apply to 'samplerCubeArrayShadow'
}
