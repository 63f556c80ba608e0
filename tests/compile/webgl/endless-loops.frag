#version 300 es
// flags: --dialect=webgl2
uniform int n;
bool always = true, changed = true;

void main()
{
    for (;;) {}                                  // error[webgl-restriction]: this loop never ends
    while (1 < 2) { if (n > 0) discard; }        // error[webgl-restriction]: never ends
    while (true) { switch (n) { default: break; } } // error[webgl-restriction]: never ends
    while (true) { while (true) break; }         // error[webgl-restriction]: never ends
    while (always) {}                            // error[webgl-restriction]: never ends
    while (changed) changed = n > 0;
    while (true) { if (n > 1) {} else if (n > 0) break; }
    while (true) { for (int i = 0; i < n; i++) return; }
}
