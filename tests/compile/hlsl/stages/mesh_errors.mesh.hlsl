// flags: --target-env=vulkan1.2
struct Vertex { float4 position : SV_Position; };
struct Primitive { float depth : SV_Depth; }; // error[invalid-semantic]: cannot be an output of a mesh shader

[numthreads(16, 16, 1)] // error[invalid-attribute]: at most 128 threads
[outputtopology("line")]
void main(out vertices Vertex vertices[300], // error[invalid-interface]: at most 256 elements
          out indices uint3 lines[4],        // error[invalid-interface]: 'uint2'
          out primitives Primitive primitives[4],
          out float4 color : COLOR)          // error[invalid-interface]: say 'vertices'
{
    DispatchMesh(1, 1, 1, vertices[0]); // error[wrong-stage]: 'DispatchMesh'
}
