struct Input { float value : FIRST : SECOND; };

float4 main(Input input) : COLOR : SV_Target // error[invalid-semantic]: only one semantic
{
    return input.value;
}
