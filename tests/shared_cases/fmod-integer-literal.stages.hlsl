// Point N lands on pixel N.
// target r32f 2x1:
// draw points: 2
// expect color0: 1.5, -1.5
#pragma stage vertex
struct Point
{
    float phase : TEXCOORD0;
    float4 position : SV_Position;
    [[vk::builtin("PointSize")]] float size : PSIZE;
};

Point main(uint number : SV_VertexID)
{
    Point result = {number == 0 ? 7.5 : -7.5, float4(number - 0.5, 0, 0, 1), 1.0};
    return result;
}
