// flags: --hlsl-profile=ps_3_0 -fsyntax-only
enum Mode { OFF }; // error[unavailable]: enums need
struct Pair { float a, b; };
static DWORD legacy = 1;

int check(int n)
{
    for (int i = 0; i < 2; i++) {}
    for (int i = 0; i < 3; i++) {}
    float both[2] = {1, 2};
    Pair pair = both;
    return i << n; // error[unavailable]: needs shader model 4.0
}
