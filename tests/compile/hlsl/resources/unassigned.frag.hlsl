float4 main() : SV_Target
{
    Texture2D t;
    return t.Load(0); // error[invalid-initializer]: has not been given one
}
