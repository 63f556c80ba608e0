struct A { float4 position : SV_Position; };
TriangleStream<A> global; // error[invalid-type]: cannot be a uniform

[maxvertexcount(300)]
float main( // error[invalid-interface]: has no result; use a stream // error[limit-exceeded]: 300 vertices of 4 components
    triangle A v[2],                 // error[invalid-interface]: an array of 3 vertices
    float4 loose : COLOR,            // error[invalid-semantic]: cannot be an input of a geometry shader
    inout TriangleStream<A> stream,
    out LineStream<A> other)         // error[invalid-qualifier]: must be 'inout'
{
    stream.Push(v[0]);   // error[no-such-member]: only 'Append' and 'RestartStrip'
    stream.Append(nope); // error[undeclared-name]: nope
    return 0;
}
