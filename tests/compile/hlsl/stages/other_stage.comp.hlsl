[shader("pixel")] // error[unknown-stage]: this is a fragment shader, but a compute shader is asked for
float4 main() : SV_Target { return 0; }
