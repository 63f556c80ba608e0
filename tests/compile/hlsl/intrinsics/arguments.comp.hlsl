struct S { float x; };
groupshared float real;
groupshared uint2 pair;
StructuredBuffer<uint> source;

[numthreads(1, 1, 1)]
void main()
{
    S s;
    float2 v = 0;
    float2x2 m = 0;
    double d = 0;
    uint u = 0;
    const float c = 0;
    sin();           // error[no-matching-overload]: takes 1 argument
    sin(s);          // error[no-matching-overload]: a number here, not 'S'
    max(v, m);       // error[no-matching-overload]: a vector here
    dot(m, m.x);     // error[invalid-swizzle]:
    length(m);       // error[no-matching-overload]: a vector here
    transpose(v);    // error[no-matching-overload]: a matrix here
    cross(v, 1);     // error[no-matching-overload]: a vector of three
    lit(v, 1, 1);    // error[no-matching-overload]: a scalar
    asfloat(d);      // error[no-matching-overload]: 32 bits
    asuint16(u);     // error[unavailable]: -enable-16bit-types
    fma(c, c, c);    // error[no-matching-overload]: doubles
    AddUint64(u, u); // error[no-matching-overload]: two or four
    mul(s, 1);       // error[no-matching-overload]: a number
    noise(v);        // error[unavailable]: 'noise'
    modf(1.5, c);    // error[not-assignable]: const
    cos(d);          // warning[implicit-truncation]: works on floats
    min(v, v.xyx);   // warning[implicit-truncation]: 'float3' is truncated
    printf(u);       // error[no-matching-overload]: a constant string
    clip(c);         // error[wrong-stage]: 'clip'
    Barrier(u, 0);   // error[not-constant]:

    InterlockedAdd(u, 1);         // error[invalid-argument]: groupshared
    InterlockedAdd(real, 1);      // error[no-matching-overload]: an integer scalar
    InterlockedAdd(pair, 1);      // error[no-matching-overload]: an integer scalar
    InterlockedAdd(source[0], 1); // error[not-assignable]:
    InterlockedExchange(pair.x, 1); // error[no-matching-overload]: takes 3 arguments
    InterlockedCompareStoreFloatBitwise(real, 1, 2); // error[unsupported]: asuint

    v = lerp(v, unknown, m) + saturate(sqrt(missing)); // error[undeclared-name]: unknown // error[undeclared-name]: missing
    s = any(absent); // error[undeclared-name]: absent // error[type-mismatch]: 'bool' to 'S'
}
