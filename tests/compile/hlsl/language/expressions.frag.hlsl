// flags: -fsyntax-only
struct Light { float3 color; };
enum Mode { OFF };
void take(out float value) { value = 0; }
void pick(float2 a) {}
void pick(float3 a) {}

void check(float2 small, const float3 fixed, Light light, float2x2 grid)
{
    float3 large = small; // error[type-mismatch]: cannot convert 'float2' to 'float3'
    float2 cut = fixed; // warning[implicit-truncation]: 'float3' is truncated to 'float2'
    fixed.x = 1; // error[not-assignable]: 'fixed', which is const
    small.xx = 1; // error[not-assignable]: not an l-value
    take(small.x + 1); // error[not-assignable]: pass as 'out'
    pick(1.0); // error[ambiguous-call]: 'pick(float)'
    pick(light); // error[no-matching-overload]: no 'pick' takes (Light)
    take(); // error[no-matching-overload]: takes 1 argument, not 0
    light.colour = 0; // error[no-such-member]: did you mean 'color'?
    light = 0; // error[type-mismatch]: cannot convert 'int' to 'Light'
    light = (Light)small; // error[type-mismatch]: cannot cast
    small = small & 1; // error[invalid-operands]: 'float2' and 'int'
    small = small && small; // error[invalid-operands]: use and()
    small = small ? 1 : 2; // error[invalid-operands]: use select()
    small = grid._13_11; // error[invalid-swizzle]: no swizzle of 'float2x2'
    small = grid[2]; // error[invalid-subscript]: outside
    small = float2(1); // error[invalid-constructor]: needs 2 values
    Mode mode = 0; // error[type-mismatch]: to 'Mode'
    if (small) {} // error[type-mismatch]: use any() or all()
    [unroll] [loop] while (true) {} // error[invalid-attribute]: cannot be used together
}
