RWBuffer<float> values;

[numthreads(3, 2, 1)]
void main(uint i : SV_GroupIndex)
{
    values[i] = ddx(values[i]); // error[wrong-stage]: width and height are even
}
