// flags: -fvk-use-dx-layout
// also: --hlsl-profile=cs_5_0
// uniform 0: float(range(40)), int(range(40, 64))
// buffer 1: int(range(30))
// buffer 2: float(range(9))
// expect 1: int(range(15)), -1, 1, 4, 2, 9, 3, 6, 1, 0, 6, 7, 8, 9, 10, 11
// expect 2: float(0, 1, 2, 3, 7, 8, 6, 7, 8)
#include "show.hlsl"

struct Pair { float a, b; };

cbuffer Scene : register(b0) {
    float weights[2];
    float after_array;
    Pair pair;
    float after_struct;
    row_major float2x2 by_rows;
    float2 after_rows;
    float1x2 wide;
    float3x2 by_columns;
    float after_columns;
    float4 last_float;
    int2x2 square;
    row_major int2x1 tall;
    bool flag;
}

struct Record {
    int first;
    int2x3 by_columns;
    bool2 flags;
    row_major int3x2 by_rows;
};

RWStructuredBuffer<Record> records : register(u1);
RWStructuredBuffer<float3> points : register(u2);

[numthreads(1, 1, 1)]
void main()
{
    SHOW(float2(weights[RT(1)], after_array)); // = vec2(4, 5)
    SHOW(float2(pair.b, after_struct));        // = vec2(9, 10)
    SHOW(by_rows);                             // = float(12, 13, 16, 17)
    SHOW(after_rows);                          // = vec2(18, 19)
    SHOW(float2(wide[RT(0)][RT(1)], wide._11)); // = vec2(24, 20)
    SHOW(by_columns[RT(2)]);                   // = vec2(30, 34)
    SHOW(after_columns);                       // = 35.0
    SHOW(square);                              // = 40, 44, 41, 45
    SHOW(square[RT(1)].yx);                    // = 45, 41
    SHOW(int2(tall));                          // = 48, 52
    SHOW(flag);                                // = true
    SHOW(records[0].by_columns);               // = 1, 3, 5, 2, 4, 6

    Record record = {-1, 1, 2, 3, 4, 5, 6, true, false, 6, 7, 8, 9, 10, 11};
    records[RT(1)] = record;
    records[1].by_columns[RT(1)][RT(1)] += 4;
    points[RT(1)].yz = points[2].yz;
}
