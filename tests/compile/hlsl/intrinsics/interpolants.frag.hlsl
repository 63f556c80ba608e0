float centred(float value)
{
    return EvaluateAttributeCentroid(value); // error[invalid-argument]: only ever holds one input
}

float4 main(float a : A, float b : B) : SV_Target
{
    float changed = a;
    changed += 1;
    return centred(a) + centred(b) + EvaluateAttributeAtSample(changed, 0) // error[invalid-argument]: an input
           + EvaluateAttributeAtSample(a * 2, 1);                          // error[invalid-argument]: an input
}
