// flags: --hlsl-profile=vs_5_0 --export=main
struct Vertex { float2 place : POSITION; float size : SIZE; };

float4 main(Vertex v) : SV_Position
{
    return float4(v.place * v.size, 0, 1);
}
