uniform float scale = 1.0; // error[unavailable]: a uniform's initializer needs '#version 120'
attribute int number;      // error[unavailable]: an integer input or output
attribute vec4 bones[2];   // error[unavailable]: an array as a vertex input
in vec4 position;          // error[unavailable]: a global 'in' variable needs '#version 130'
struct Pair { float a, b; };
varying Pair pair; // error[unavailable]: a struct between stages
float[2] early;    // error[unavailable]: an array's size after its type
const float sine = sin(1.0); // error[not-constant]:

void fills(out float values[2]) {} // error[unavailable]: an array as an output parameter
void hides(float x) { float x; }   // error[redefinition]:
float length(int x) { return 0.0; }

void main()
{
    float a[2], b[2];
    a = b;              // error[unavailable]: '=' on an array
    bool same = a == b; // error[unavailable]: '==' on an array
    a.length();         // error[unavailable]: length() needs '#version 120'
    float x = 1;        // error[type-mismatch]:
    int i = 5 % 2;      // error[unavailable]: '%' needs '#version 130'
    i <<= 1;            // error[unavailable]: '<<='
    i = ~i;             // error[unavailable]: '~'
    mat2(mat3(1.0));    // error[unavailable]: a matrix made from a matrix
    length(vec2(1.0));  // error[no-matching-overload]:
    void local() {}     // error[invalid-function]: cannot be defined inside another
}
