Texture2D t;
Texture2D<int> integers;
TextureCube cube;
SamplerState s;
SamplerComparisonState less;
sampler3D volume;
StructuredBuffer<float> fixed;
AppendStructuredBuffer<float> appended;
ByteAddressBuffer bytes;
Texture2D all[];
float uniform_value;

float4 main(float2 at : TEXCOORD) : SV_Target
{
    t.Sample(less, at);             // error[invalid-argument]: must be a 'SamplerState'
    t.SampleCmp(s, at, 0);          // error[invalid-argument]: must be a 'SamplerComparisonState'
    t.Sample(s);                    // error[no-matching-overload]: at least 2
    t.Sample(s, at, int2(8, 0));    // error[invalid-argument]: from -8 to 7
    t.GatherCmpBlue(less, at, 0);   // error[inexpressible]: first component
    integers.SampleCmp(less, at, 0); // error[invalid-type]: texture of floats
    cube.Load(0);                   // error[no-such-member]: no method 'Load'
    cube[uint3(0, 0, 0)];           // error[invalid-subscript]: no subscript
    t[at] = 1;                      // error[not-assignable]: read-only
    t.GetDimensions(1, at.y);       // error[not-assignable]:
    tex2D(volume, at);              // error[invalid-argument]: cannot sample a 'sampler3D'
    fixed[0] = 1;                   // error[not-assignable]: read-only
    fixed.IncrementCounter();       // error[no-such-member]:
    appended[0];                    // error[invalid-subscript]:
    bytes.Store(0, 1);              // error[no-such-member]:
    bytes.Load<Texture2D>(0);       // error[invalid-type]: cannot move
    uniform_value = 1;              // error[not-assignable]:
    t = all[0];                     // error[not-assignable]:

    t.Sample(a, at).xy;             // error[undeclared-name]:
    t.Load(b, int2(0, 0));          // error[undeclared-name]:
    t.mips[c][at];                  // error[undeclared-name]:
    all[d].GetDimensions(at.x, at.y); // error[undeclared-name]:
    bytes.Load2(e);                 // error[undeclared-name]:
    appended.Append(f);             // error[undeclared-name]:
    return tex3Dproj(volume, g);    // error[undeclared-name]:
}
