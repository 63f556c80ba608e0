// also: --hlsl-profile=cs_5_0
#include "show.hlsl"

namespace shapes
{
static const int corners = 4;
typedef float2 Size;

class Box
{
    Size size;

    float area() { return width() * size.y; }
    float width() { return size.x; }
    void grow(float by = 1) { size += by; }
    static Box unit();
};

Box Box::unit()
{
    Box box = {1, 1};
    return box;
}
}

struct Crate : shapes::Box
{
    float depth;

    float volume() { return area() * depth; }
};

float area_of(shapes::Box box) { return box.area(); }
int kind(float value) { return 1; }
int kind(uint value) { return 2; }
int kind(float3 value) { return 3; }

[numthreads(1, 1, 1)]
void main()
{
    Crate crates[2] = {RT(2), 3, 4, 5, 6, 7};
    crates[RT(1)].grow();
    SHOW(crates[1].volume()); // = 294.0
    SHOW(area_of(crates[0])); // = 6.0
    SHOW(shapes::Box::unit().area() * shapes::corners); // = 4.0
    SHOW(int4(kind(1.0), kind(RT(1)), kind(int3(1, 2, 3)), kind(half(1)))); // = 1, 2, 3, 1
}
