// specialize 0: false
// specialize 1: -5
// specialize 2: 0x80000000u
// specialize 3: 2.5
// specialize 40: double(0.1)
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

layout(constant_id = 0) const bool flag = true;
layout(constant_id = 1) const int count = 1;
layout(constant_id = 2) const uint mask = 1u;
layout(constant_id = 3) const float scale = 1.0;
layout(constant_id = 40) const double wide = 1.0;
layout(constant_id = 5) const int left_alone = 17;

void main()
{
    SHOW(flag);                       // = false
    SHOW(ivec2(count, left_alone));   // = -5, 17
    SHOW(mask);                       // = 0x80000000u
    SHOW(scale * 2.0 + float(count)); // = 0.0
    SHOW(sqrt(scale * 10.0));         // ~ 5.0
    SHOW(wide);                       // = double(0.1)
    if (flag)
        SHOW(1);
    for (int i = 0; i > count; i -= 2)
        SHOW(i);                      // = 0, -2, -4
    switch (count) {
    case 1: SHOW(1); break;
    case -5: SHOW(2); break;          // = 2
    }
}
