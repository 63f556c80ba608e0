#version 450
layout(triangles) in;
layout(points) out;
void main() {} // error[missing-layout]: max_vertices
