// flags: --dialect=gl
#version 430
subroutine float Shade(float x);
subroutine void Other();
subroutine uniform Shade shade, shades[2];
subroutine uniform Shade open[];       // error[invalid-array-size]:
subroutine uniform Missing missing;    // error[undeclared-name]: subroutine type
layout(location = 3) subroutine uniform Shade a;
layout(location = 3) subroutine uniform Shade b; // error[layout-overlap]:
layout(location = 3) uniform float elsewhere;

layout(index = 1) subroutine(Shade) float one(float x) { return x; }
layout(index = 1) subroutine(Shade) float two(float x) { return x; } // error[layout-overlap]: already taken by 'one'
subroutine(Shade, Other) float three(float x) { return x; }          // error[invalid-subroutine]: does not fit 'void Other()'
subroutine(Shade) float bodiless(float x);                           // error[invalid-subroutine]: needs its body
float one(int x) { return 0.0; }                                     // error[invalid-subroutine]: cannot be overloaded
subroutine(Shade) float again(float x) { return shade(x); }          // error[recursion]:

void main()
{
    shade(1.0, 2.0);    // error[no-matching-overload]:
    shades(1.0);        // error[invalid-subroutine]: call one of its elements
    shades[2](1.0);     // error[invalid-subscript]:
    bool same = a == 1; // error[invalid-subroutine]: can only be called
    subroutine uniform Shade local; // error[invalid-type]: not a type // error[invalid-qualifier]:
}
