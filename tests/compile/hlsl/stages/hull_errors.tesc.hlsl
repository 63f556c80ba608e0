struct Point { float4 position : SV_Position; };

void constants(OutputPatch<Point, 4> points, // error[invalid-interface]: a patch of 3 'Point'
               uint id : SV_OutputControlPointID, // error[invalid-semantic]: cannot be an input
               out float edges[2] : SV_TessFactor)
{
    edges[0] = edges[1] = 1;
}

[domain("isoline")]
[partitioning("odd")]           // error[invalid-attribute]: "fractional_odd"
[outputtopology("triangle_cw")] // error[invalid-attribute]: cannot give triangles
[outputcontrolpoints(3)] [patchconstantfunc("constants")]
[earlydepthstencil]             // error[invalid-attribute]: does not apply
Point main(InputPatch<Point, 33> points) // error[invalid-template]: from 1 to 32
{
    return points[0];
}
