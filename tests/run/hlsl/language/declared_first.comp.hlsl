// Functions, templates and structs that are used between their declaration and their definition.
#include "show.hlsl"

struct Colour {
    struct Packed {
        uint bits;
        Colour unpack();
    };
    uint red, green;
};

Colour Colour::Packed::unpack()
{
    Colour colour = {bits & 0b1111, bits >> 0B100u};
    return colour;
}

float area(struct Box box);
struct Box { float width, height; };
float area(struct Box box) { return box.width * box.height; }

template <bool doubles = true> float scale(float x, float extra = 1);
template <typename T> T join(const T, vector<T, 2> pair);
template <typename T> T join(const T, T);
template <typename T> T same(T x, float2 unused);
template <> int join<int>(const int a, int b) { return -1; }

float early(float x) { return scale(x) + join(x, x); }

template <typename U> U join(const U a, U b) { return a * b; }
template <typename U> U join(const U a, vector<U, 2> b) { return a + b.y; }
template <bool twice> float scale(float value, float added) { return (twice ? 2 : 1) * value + added; }
template <typename T> T same(T x, vector<float, 2> unused) { return x; }
template <typename T> T same(T x, float2 unused);

[numthreads(1, 1, 1)]
void main(uint3 id : SV_DispatchThreadID, uint3 again : SV_DispatchThreadID)
{
    Colour::Packed packed = {RT(0x5au)};
    SHOW(packed.unpack().red); // = 10u
    SHOW(packed.unpack().green); // = 5u
    Box box = {RT(2.0), 4};
    SHOW(area(box)); // = 8.0
    SHOW(early(RT(3.0f))); // = 16.0
    SHOW(scale<false>(RT(3.0f))); // = 4.0
    SHOW(join(RT(2u), uint2(3, 4))); // = 6u
    SHOW(join(int(2), int(3))); // = -1
    SHOW(same(RT(7u), float2(0, 0))); // = 7u
    SHOW(id.x + again.y); // = 0u
#if 0b10 != 2
#error
#endif
}
