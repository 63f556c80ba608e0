struct Input {
    float2 uv : TEXCOORD0;
    float2 again : texcoord; // error[invalid-semantic]: 'TEXCOORD0' is already in use
    float bare;              // error[invalid-semantic]: 'bare' needs a semantic
    float face : SV_IsFrontFace; // error[invalid-semantic]: must have an integer type or bool
    uint id : SV_VertexID;   // error[invalid-semantic]: cannot be an input of a fragment shader
    uint2 index : SV_SampleIndex; // error[invalid-semantic]: must be a scalar
    nointerpolation centroid float both : BOTH; // error[invalid-qualifier]: contradicts 'centroid'
    [[vk::location(3)]] float2x2 wide : WIDE;
    [[vk::location(4)]] float inside : INSIDE; // error[layout-overlap]: location 4
    [[vk::location(nope)]] float unknown : UNKNOWN; // error[undeclared-name]: nope
};

float4 main(Input input, Missing missing, // error[undeclared-name]: Missing
            out float4 last : SV_Target8) // error[invalid-semantic]: the last index is 7
    : COLOR                               // error[invalid-semantic]: pass -Gec
{
    return last = 0;
}
