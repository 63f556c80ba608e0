// also: --hlsl-profile=vs_5_0
#include "show.hlsl"
struct Inner { float2 a; int b[2]; };
struct Varyings {
    float4 position : SV_Position;
    Inner inner[2] : INNER;
    float2x3 by_columns : FIRST;
    row_major int3x2 by_rows : SECOND;
    bool2 flags : FLAGS;
    nointerpolation float first : FLAT;
    noperspective float screen : SCREEN;
    float2 far : SV_ClipDistance1;
    float near : SV_ClipDistance0;
};

#pragma stage vertex
Varyings main(uint id : SV_VertexID)
{
    Varyings v = {0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6, false, true, id + 9, id == 1, 2, 3, 1};
    v.position = 4 * float4(id == 1 ? 3 : -1, id == 2 ? 3 : -1, 0.5, 1);
    return v;
}

#pragma stage fragment
float4 main(Varyings v) : SV_Target
{
    SHOW(v.position);            // ~ 0.5, 0.5, 0.5, 4.0
    SHOW(v.inner[1].a);          // ~ 5.0, 6.0
    SHOW(v.inner[RT(0)].b[1]);   // = 4
    SHOW(v.by_columns);          // ~ float(1, 2, 3, 4, 5, 6)
    SHOW(v.by_rows);             // = 1, 2, 3, 4, 5, 6
    SHOW(v.flags);               // = false, true
    SHOW(v.first);               // = 9.0
    SHOW(v.screen);              // ~ 0.25
    SHOW(float3(v.near, v.far)); // ~ 1.0, 2.0, 3.0
    return 0;
}
