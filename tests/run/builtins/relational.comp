// also: -DCONSTANT
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

void main()
{
    SHOW(lessThan(RT(vec3(1, 2, 3)), vec3(2)));                // = true, false, false
    SHOW(lessThanEqual(RT(ivec3(-1, 2, 3)), ivec3(2)));        // = true, true, false
    SHOW(greaterThan(RT(uvec3(1, 2, 0xffffffffu)), uvec3(2))); // = false, false, true
    SHOW(greaterThanEqual(RT(vec3(1, 2, 3)), vec3(2)));        // = false, true, true
    SHOW(equal(RT(ivec2(1, 2)), ivec2(2)));                    // = false, true
    SHOW(equal(RT(bvec2(true, false)), bvec2(false)));         // = false, true
    SHOW(notEqual(RT(vec2(0.0, 2.0)), vec2(-0.0)));            // = false, true
    SHOW(notEqual(RT(bvec2(true, false)), bvec2(false)));      // = true, false
    SHOW(any(RT(bvec3(false, true, false))));                  // = true
    SHOW(any(RT(bvec2(false))));                               // = false
    SHOW(all(RT(bvec4(true, true, true, false))));             // = false
    SHOW(all(RT(bvec2(true))));                                // = true
    SHOW(not(RT(bvec2(true, false))));                         // = false, true
}
