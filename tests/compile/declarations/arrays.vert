#version 450
float none[0];         // error[invalid-array-size]: must be positive
float real[1.0];       // error[type-mismatch]: must be an integer
int count = 2;
float varying_size[count];   // error[not-constant]: constant expression
float inner[2][];      // error[invalid-array-size]: needs a size
void voids[2];         // error[invalid-type]: no array of 'void'
float huge[1 << 15][1 << 15]; // error[limit-exceeded]: components
float late[];
void use() { late[4] = 1.0; }
float late[3];         // error[invalid-array-size]: subscript 4
float sized[2]; float sized[2]; // error[redefinition]: 'sized'

void main()
{
    float open[];
    open[count] = 1.0;               // error[invalid-subscript]: only constant subscripts
    int n = open.length();           // error[invalid-array-size]: not known
    float copy[2] = open;            // error[not-readable]: without a size
    float empty[] = float[]();       // error[invalid-constructor]: too few
    float few[3] = float[](1., 2.);  // error[type-mismatch]: 'float[2]' to 'float[3]'
    float ragged[][] = {{1}, {2, 3}}; // error[type-mismatch]: 'float[2]' to 'float[1]'
    float scalar = {1.0};            // error[invalid-initializer]: with a list
    vec2 many = {1, 2, 3};           // error[invalid-constructor]: too many
    float converted[1] = int[](1);   // error[type-mismatch]: 'int[1]' to 'float[1]'
    sized[2] = sized[-1];            // error[invalid-subscript]: subscript 2 // error[invalid-subscript]: subscript -1
}
