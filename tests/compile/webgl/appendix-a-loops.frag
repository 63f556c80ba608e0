// flags: --dialect=webgl1
precision mediump float;
uniform int n;
uniform vec4 a[4];
void set(out int x) { x = 1; }
void change(inout float x) {}

void never_called()
{
    while (n > 0) {}     // error[appendix-a]: only 'for' loops are allowed, not 'while' (GLSL ES 1.00, Appendix A.4)
    do {} while (false); // error[appendix-a]: not 'do'
}

void main()
{
    int outside, other;
    for (outside = 0; outside < 4; outside++) a[outside]; // error[appendix-a]: must declare its index
    for (; ; ) break;                         // error[appendix-a]: must declare its index
    for (int i = 0, j = 0; i < 4; i++) a[j];  // error[appendix-a]: only one index
    for (bool b = true; b != false; ) {}      // error[appendix-a]: must be 'int' or 'float', not 'bool'
    for (int i; i < 4; i++) {}                // error[appendix-a]: must have an initializer
    for (int i = n; i < 4; i++) a[i];         // error[appendix-a]: must start from a constant expression
    for (int i = 0; ; i++) break;             // error[appendix-a]: must compare its index with a constant
    for (int i = 0; 4 > i; i++) {}            // error[appendix-a]: as in 'i < N'
    for (int i = 0; +i < 4; i++) {}           // error[appendix-a]: as in 'i < N'
    for (int i = 0; i < 4 && n > 0; i++) {}   // error[appendix-a]: as in 'i < N'
    for (int i = 0; bool b = i < 4; i++) {}   // error[appendix-a]: as in 'i < N'
    for (int i = 0; i < (true ? 4 : n); i++) {} // error[appendix-a]: must be compared with a constant expression
    for (int i = 0; i < 4; ) break;           // error[appendix-a]: must step its index 'i'
    for (int i = 1; i < 4; i *= 2) {}         // error[appendix-a]: must step its index 'i'
    for (int i = 0; i < 4; other++) {}        // error[appendix-a]: must step its index 'i'
    for (int i = 0; i < 4; i += n) {}         // error[appendix-a]: must be stepped by a constant expression
    for (int i = 0; i < missing; i++) {}      // error[undeclared-name]: missing
    for (int i = 0; i < 4; i++) {
        i = 1;  // error[appendix-a]: may not change its index: cannot assign to 'i'
        a[i++]; // error[appendix-a]: cannot modify 'i'
        set(i); // error[appendix-a]: cannot pass as an output 'i'
        for (float f = 0.0; f < 1.0; f += 0.5)
            change(f); // error[appendix-a]: 'f'
        { int i; i = 2; }
    }
}
