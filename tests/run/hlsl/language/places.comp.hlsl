// also: --hlsl-profile=cs_5_0
#include "show.hlsl"

static int steps;

int next() { return steps++; }

void halve(inout float2 value) { value /= 2; }

void fill(out float4 wide, float by = 2) { wide = by; }

int counter()
{
    static int count = RT(10);
    return count++;
}

[numthreads(1, 1, 1)]
void main()
{
    float2x2 grids[2] = {1, 2, 3, 4, 5, 6, 7, 8};
    grids[next()]._21_12 += float2(10, 20);
    SHOW(grids[0]); // = float(1, 22, 13, 4)
    halve(grids[next()]._m00_m11);
    SHOW(grids[1]); // = 2.5, 6.0, 7.0, 4.0
    grids[1]._11_22.y = 9;
    SHOW(grids[1][RT(1)]); // = float(7, 9)
    SHOW(steps); // = 2

    int2 whole = RT(int2(5, 9));
    halve(whole);
    SHOW(whole); // = 2, 4
    float4 wide;
    fill(wide.wzyx);
    (float2)wide = 3;
    SHOW(wide); // = float(3, 3, 2, 2)

    float1x3 row = {1, 2, 3};
    row[RT(0)][RT(2)] = 7;
    float3x1 column = {1, 2, 3};
    column[RT(1)] = row._13;
    SHOW(float3(column)); // = float(1, 7, 3)
    counter();
    SHOW(counter()); // = 11
}
