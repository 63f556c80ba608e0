[shader("pixel")] float4 main() : SV_Target { return SHADE; }
