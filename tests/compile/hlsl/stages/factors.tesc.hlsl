void constants(out float edges[3] : SV_TessFactor, // error[invalid-semantic]: has 4 of 'SV_TessFactor'
               out float inside[2] : SV_InsideTessFactor)
{
    edges = (float[3])1;
    inside = (float[2])1;
}

[domain("quad")] [partitioning("integer")] [outputtopology("point")]
[outputcontrolpoints(1)] [patchconstantfunc("constants")]
float main() : VALUE { return 0; }
