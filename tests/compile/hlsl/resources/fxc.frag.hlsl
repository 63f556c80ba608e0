// flags: --hlsl-profile=ps_5_0
RWTexture2D<float4> image;
Texture2D maps[2];
Texture2D all[];                   // error[invalid-type]: before shader model 5.1
int index;
int derived = index + 1;           // error[invalid-type]: another uniform
float a : register(c1);
float b : register(c1);            // error[layout-overlap]: 'b' overlaps 'a'
sampler any;
Texture2D first : register(t4);
Texture2D second : register(t4);   // error[layout-overlap]: in a register of 'first'
RWBuffer<int> low : register(u0);  // error[layout-overlap]: a render target

cbuffer Placed {
    float placed : packoffset(c1);
    float unplaced;                // error[invalid-layout]: needs 'packoffset'
}

float4 main() : SV_Target
{
    image[uint2(0, 0)].xy = 1;                       // error[not-assignable]: as a whole
    low[0] = tex2D(any, 0).x + tex3D(any, 0).x;      // error[invalid-argument]: another number of dimensions
    return maps[1 - index].Load(0) + a + first.Load(0) + second.Load(0); // error[unavailable]: at run time
}
