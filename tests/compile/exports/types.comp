// flags: --emit=wasm --export=held --export=sized --export=loops --export=calls
#version 450
layout(constant_id = 0) const int COUNT = 2;
struct Material { sampler2D albedo; float gain; };

float held(Material m) { return m.gain; } // error[unsupported]: a host cannot pass a 'Material'
float sized(float a[COUNT]) { return a[0]; } // error[unsupported]: 'sized' cannot be exported
int loops(int x) { return loops(x); } // error[recursion]:
float absent();
float calls() { return absent(); } // error[undefined-function]: 'absent'
