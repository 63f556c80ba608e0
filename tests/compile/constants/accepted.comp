// spirv: OpSpecConstantOp %int IAdd %size
// spirv: OpTypeArray %float %uint_14
#version 450
layout(local_size_x_id = 1) in;
layout(constant_id = 0) const int size = 3;
layout(constant_id = 2) const double scale = 2;
layout(binding = 0) buffer Data { float sized[size]; float result; };
const ivec2 pair = ivec2(size, 2) * 2;
const float real = float(size);
shared float cells[gl_WorkGroupSize.x * 2];
struct Shape { int sides[2]; };
const Shape shape = {{3, 4}};
float first(float list[size + 1]) { return list[0] + (size > 7 ? list[7] : 0.0); }

void main()
{
    float a[size + 1], b[pair.x];
    float folded[shape.sides[1] + int(pow(2.0, 3.0)) + mat2x3(0).length()];
    a[0] = b[0] = folded[size] = cells[0] = sized[0];
    result = first(a) + b[0] + folded[13] + real + float(scale) + a.length();
}
