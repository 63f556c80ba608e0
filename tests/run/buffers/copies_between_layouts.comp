// also: --target-env=vulkan1.2
// uniform 0: float(range(28))
// buffer 1: float([-1] * 20)
// expect 1: float(0, 4, 8, 9, 12, 13, 16, 17), float(0, 40, 8, 9, 12, 13, 16, 17), float(20, 24, 24, 20)
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

struct Inner { vec2 v; };
struct Record { float f[2]; mat2 m; Inner inner; };
layout(binding = 0, std140) uniform Source { Record record; float list[2]; } source;
layout(binding = 1, std430) buffer Target { Record records[2]; float list[2]; float swapped[2]; } target;
shared Record common_copy;

float second(Record record) { return record.f[1]; }
void swap(inout float pair[2]) { pair = float[](pair[1], pair[0]); }

void main()
{
    target.records[RT(0)] = source.record;
    Record local = source.record;
    local.f[1] *= 10.0;
    common_copy = local;
    target.records[1] = common_copy;
    target.swapped = target.list = source.list;
    swap(target.swapped);
    SHOW(vec2(second(source.record), second(target.records[1])));            // = 4.0, 40.0
    SHOW(bvec2(target.records[0] == source.record, local == source.record)); // = true, false
    SHOW((RT(false) ? source.record : target.records[1]).f[1]);              // = 40.0
}
