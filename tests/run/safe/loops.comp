// flags: -fsafe-output
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

// Each loop only just fails to prove that its subscripts are in range.
void bump(inout int i) { i += 2; }

void main()
{
    int a[4] = int[](RT(1), 2, 3, 4);
    for (int i = 3; i <= 4; i++) SHOW(a[i]);         // = 4, 4
    for (int i = 0; i >= -1; i--) SHOW(a[i]);        // = 1, 1
    for (int i = 2; i < 4; i++) SHOW(a[i + 1]);      // = 4, 4
    for (int i = 0; i < 2; i++) SHOW(a[0 - i]);      // = 1, 1
    for (int i = 1; i < 3; i++) SHOW(a[i * 2]);      // = 3, 4
    for (int i = 0; i != 6; i += 2) SHOW(a[i]);      // = 1, 3, 4
    for (int i = 7; i < 9; i++) SHOW(a[i / 2]);      // = 4, 4
    for (int i = 3; i < 5; i++) SHOW(a[i % 5]);      // = 4, 4
    for (int i = 3; i < 5; i++) SHOW(a[i & 4]);      // = 1, 4
    for (int i = 0; i < 4; i++) { i += 2; SHOW(a[i]); }  // = 3, 4
    for (int i = 0; i < 4; i++) { bump(i); SHOW(a[i]); } // = 3, 4
    for (int i = 0; i < 4; i--) { SHOW(a[i]); if (i < 0) break; }      // = 1, 1
    for (int i = 0; i != 3; i += 2) { SHOW(a[i]); if (i > 3) break; }  // = 1, 3, 4
    for (uint i = 0u; i >= 0u; i--) { SHOW(a[i]); if (i > 0u) break; } // = 1, 4
    int after = 0;
    for (; after < 4; after++) {}
    SHOW(a[after]); // = 4
    for (int i = 0; i < 4; i++) { if (i == 1) continue; SHOW(a[3 - i]); } // = 4, 2, 1
}
