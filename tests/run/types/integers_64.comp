// also: -DCONSTANT
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#define SHOW_SIZED_TYPES
#include "show.glsl"
layout(local_size_x = 1) in;

void main()
{
    SHOW(RT(0x100000001l) * RT(3));                    // = int64_t(0x300000003)
    SHOW(RT(0ul) - RT(1u));                            // = uint64_t(2**64 - 1)
    SHOW(RT(-10000000000l) / RT(3l));                  // = int64_t(-3333333333)
    SHOW(RT(0xfffffffffffffffful) % RT(1000ul));       // = uint64_t(615)
    SHOW(RT(1l) << RT(40));                            // = int64_t(2**40)
    SHOW(RT(i64vec2(-1024, 1024)) >> RT(4u));          // = i64vec2(-64, 64)
    SHOW(uint64_t(RT(-2)));                            // = uint64_t(2**64 - 2)
    SHOW(int64_t(RT(0xfffffffeu)));                    // = int64_t(2**32 - 2)
    SHOW(int(RT(0x1fffffffful)));                      // = -1
    SHOW(double(RT(0x20000000000001l) - 2));           // = double(2**53 - 1)
    SHOW(int64_t(RT(-1e15lf)));                        // = int64_t(-10**15)
    SHOW(bool(RT(0x100000000l)));                      // = true
    SHOW(bvec2(RT(-1l) < RT(1l), RT(~0ul) < RT(1ul))); // = true, false
    SHOW(max(abs(RT(-5000000000l)), RT(7l)));          // = int64_t(5000000000)
}
