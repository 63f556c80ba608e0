// flags: --dialect=webgl1 -fsyntax-only
#define UNUSED 1 // error@+1[webgl-restriction]: without a declaration
