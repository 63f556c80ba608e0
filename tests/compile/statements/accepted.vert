// spirv: OpSwitch
#version 450
void main()
{
    int key = gl_VertexIndex;
    switch (key) {}
    switch (key) {
    case 1: int shared_by_cases = 1;
    default: shared_by_cases = 2;
    case 2u: { key += shared_by_cases; break; }
    case 3:
    }
    do int unused; while (false);
    if (key > 0) int y; else int y;
    for (struct { int i; } s; bool go = key < 3; key++) {}
    for (int i = 0; i < 2; i++) { { int i = 5; key += i; } }
    for (;;)
        switch (key++) { case 0: continue; default: gl_Position = vec4(key); return; }
}
