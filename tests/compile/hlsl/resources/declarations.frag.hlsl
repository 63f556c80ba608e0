struct Pair { float a, b; };
struct Holder { Texture2D t; };

Texture2D<float4x4> wide;           // error[invalid-type]: at most four
StructuredBuffer<Holder> nested;    // error[invalid-type]: only numbers
ConstantBuffer<float> scalar;       // error[invalid-type]: holds a struct
StructuredBuffer bare;              // error[invalid-type]: takes one type
SamplerState<float> typed;          // error[invalid-type]: no template arguments
float open[];                       // error[invalid-type]: needs a size
SubpassInput input;                 // error[invalid-type]: input_attachment_index
float outside : packoffset(c0);     // error[invalid-register]: only for the members of a cbuffer
float lettered : register(t0);      // error[invalid-register]: that letter
Texture2D twice : register(t1) : register(t2); // error[invalid-register]: contradicts

cbuffer Placed {
    float4 a : packoffset(c0);
    float b : packoffset(c0.y);     // error[layout-overlap]: 'b' overlaps 'a'
    float3 c : packoffset(c1.z);    // error[invalid-layout]: would not fit
    Pair d : packoffset(c3.y);      // error[invalid-layout]: must start a register
}

[[vk::push_constant]] float pushed;  // error[invalid-attribute]: must be a struct
[[vk::push_constant]] Pair first;
[[vk::push_constant]] Pair second;   // error[invalid-attribute]: only one
[[vk::constant_id(0)]] const int one = 1;
[[vk::constant_id(0)]] const int two = 2; // error[layout-overlap]: already taken by 'one'
[[vk::constant_id(1)]] const int none;    // error[invalid-attribute]: a constant value
Texture2D<Unknown> broken;                // error[undeclared-name]:

float4 main() : SV_Target
{
    return wide.Load(0) + nested[0].t[0] + scalar.x + open[1] + broken.Sample(typed, pushed + none);
}
