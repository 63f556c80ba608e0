// also: -DLITERAL
#include "show.hlsl"

enum Mode : uint { OFF, DIM = 3, BRIGHT };
enum class Side { LEFT = -1, RIGHT = 1 };

struct Packed
{
    uint low : 4;
    int offset : 6;
    Mode mode : 3;
    uint rest : 20;
};

[numthreads(1, 1, 1)]
void main()
{
    Packed packed = {RT(17), -3, BRIGHT, 5};
    SHOW(int4(packed.low, packed.offset, packed.mode, packed.rest)); // = 1, -3, 4, 5
    packed.low += 14;
    packed.offset = RT(33);
    packed.low++;
    SHOW(int4(packed.low, packed.offset, packed.mode, packed.rest)); // = 0, -31, 4, 5
    SHOW(sizeof(Packed)); // = 8u
    SHOW((int)Side::LEFT + Mode::DIM); // = 2u
    switch (packed.mode) {
    case DIM: SHOW(1u); break;
    case BRIGHT: SHOW(2u); break; // = 2u
    }
}
