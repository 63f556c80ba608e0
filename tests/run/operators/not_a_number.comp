// Every comparison with a NaN is false, but for !=.
// also: -DLITERAL
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

void main()
{
    precise float nan = uintBitsToFloat(RT(0x7fc00000u));
    precise float one = RT(1.0);
    SHOW(bvec4(nan < one, nan <= one, nan > one, nan >= one)); // = bvec4(false)
    SHOW(bvec2(nan == one, nan != one));                       // = false, true
    SHOW(notEqual(vec2(nan, one), vec2(one)));                 // = true, false
}
