#version 450
#extension GL_EXT_mesh_shader : require
layout(location = 0) perprimitiveEXT in vec4 face; // error[target-too-old]: mesh shading needs SPIR-V 1.4

void main() {}
