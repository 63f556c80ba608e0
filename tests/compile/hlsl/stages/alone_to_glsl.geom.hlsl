// flags: --emit=glsl
// glsl: layout\(location = 1\) in vec4 var_TEXCOORD1\[\];
// glsl: layout\(location = 1\) out vec4 out_var_TEXCOORD1;
// glsl: \nflat out uvec4 var_KIND0;
struct Input { float2 uv[2] : TEXCOORD; float own : OWN; };
struct Output {
    float2 uv : TexCoord1;
    int kind : KIND;
    float own : OWN; // warning[inexpressible]: use --link
};

[maxvertexcount(1)]
void main(point Input v[1], inout PointStream<Output> stream)
{
    Output result = {v[0].uv[1], 1, v[0].own};
    stream.Append(result);
}
