#version 450
void a() {} void a() {}                 // error[redefinition]: defined twice
int b(); float b();                     // error[redefinition]: only in its return type
void c(in int x); void c(out int x) {}  // error[redefinition]: qualifiers
float d; void d() {}                    // error[redefinition]: 'd'
void e(void x) {}                       // error[invalid-type]: cannot be 'void'
void f(float list[]) {}                 // error[invalid-array-size]: must have a size
void g(const out int x) {}              // error[invalid-qualifier]: 'const'
void h(out sampler2D image) {}          // error[invalid-qualifier]: cannot be an output
void i(flat int x) {}                   // error[invalid-qualifier]: 'flat'
void j(int x, int x) {}                 // error[redefinition]: 'x'
sampler2D k();                          // error[invalid-function]: cannot return
float[] l();                            // error[invalid-function]: cannot return
in float m();                           // error[invalid-qualifier]: a function
float n() {}                            // error[invalid-return]: no return statement
void o(const int x) { x = 1; }          // error[not-assignable]: a constant
void ping(); void pong() { ping(); }    // error[recursion]:
void ping() { pong(); }
void absent();

int main() // error[invalid-entry-point]: 'void main()'
{
    void inner();  // error[invalid-function]: inside another
    absent();      // error[undefined-function]: 'absent'
    return 0;
}
