// Each mistake gives one error, and what keeps its type is still checked.
float4 main() : sv_target
{
    int p = foo;                  // error[undeclared-name]: foo
    undeclared_fun();             // error[undeclared-name]: undeclared_fun
    int x = (int2)bogus;          // error[undeclared-name]: bogus // warning[implicit-truncation]:
    float y = p + x + other * 2;  // error[undeclared-name]: other
    return y.qq;                  // error[invalid-swizzle]:
}
