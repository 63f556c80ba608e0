#version 450
int choose(int key, uint bits, float real)
{
    if (key) {}                     // error[type-mismatch]: must be 'bool'
    while (real) {}                 // error[type-mismatch]: must be 'bool'
    do {} while (vec2(1));          // error[type-mismatch]: must be 'bool'
    for (int i = 0; i < 2; i++) { int i; } // error[redefinition]: 'i'
    while (bool go = false) { int go; }    // error[redefinition]: 'go'
    int key;                        // error[redefinition]: 'key'
    break;                          // error[invalid-jump]: not in a loop or a switch
    discard;                        // error[wrong-stage]: 'discard'
    case 1:                         // error[invalid-switch]: directly in a switch
    switch (real) { case 1: break; } // error[invalid-switch]: needs an integer
    switch (bits) {
        bits++;                     // error[invalid-switch]: must start with
    case -1:
    case 0xffffffffu:               // error[invalid-switch]: duplicate // note@-1: earlier
    case 1.0:                       // error[type-mismatch]: must be an integer
    case bits:                      // error[not-constant]:
    default:
    default:                        // error[invalid-switch]: only one 'default'
        { case 2: break; }          // error[invalid-switch]: directly in a switch
        continue;                   // error[invalid-jump]: not in a loop
    }
    if (real > 0.0)
        return;                     // error[invalid-return]: must return a 'int'
    return real;                    // error[type-mismatch]: in a return
}

void main()
{
    return 1; // error[invalid-return]: is void
}
