// flags: --emit=glsl --glsl-version=300es
#version 450
#extension GL_EXT_demote_to_helper_invocation : require

void main()
{
    demote; // error[target-too-old]: 310es with GL_EXT_demote_to_helper_invocation
}
