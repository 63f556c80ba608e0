// flags: -fsyntax-only
struct Light { float3 color; float color; }; // error[redefinition]: 'color'
struct Bad { Bad inner; }; // error[invalid-type]: not yet defined
static void nothing; // error[invalid-type]: cannot be void
static float open[]; // error[invalid-type]: needs a size
static row_major float4 line_of_four; // error[invalid-qualifier]: only for matrices
static flaot4 typo; // error[undeclared-name]: did you mean 'float4'?
static float sized[1.5]; // error[type-mismatch]: must be an integer
static float16_t narrow; // error[unavailable]: -enable-16bit-types
static vector<float, 5> wide; // error[invalid-type]: from 1 to 4
float late(float a = 1, float b) { return a; } // error[invalid-function]: needs a default
float silent() {} // error[invalid-return]: must return
int twice(int a) { return a; }
int twice(int b) { return b; } // error[redefinition]: 'twice'
float twice(int c); // error[redefinition]: only in its result

void locals()
{
    const float fixed; // error[invalid-initializer]: needs an initializer
    uniform float outside; // error[invalid-qualifier]: 'uniform' cannot be used on a local
    float3 few = {1, 2}; // error[invalid-initializer]: needs 3 values, but there are 2
    float2 pairs[] = {1, 2, 3}; // error[invalid-initializer]: whole number
    float4x4 matrix = 0;
    float sample = matrix._11, point = sample;
}
