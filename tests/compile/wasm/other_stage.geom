// flags: --emit=wasm
#version 450
layout(points) in;
layout(points, max_vertices = 1) out;

void main() // error[wrong-stage]: not a geometry shader
{
    EmitVertex();
}
