// spirv: %out_var_B Stream 1
// spirv: OpEmitStreamVertex %int_2
// spirv: OpEndStreamPrimitive %int_1
// spirv: InputLinesAdjacency
struct A { float4 position : SV_Position; };
struct B { float value : B; };

void put(inout PointStream<B> stream, float value)
{
    stream.Append((B)value);
    stream.RestartStrip();
}

[maxvertexcount(3)]
void main(lineadj A v[4], inout PointStream<A> first, inout PointStream<B> second, inout PointStream<B> third)
{
    first.Append(v[3]);
    put(second, 1);
    put(third, 2);
}
