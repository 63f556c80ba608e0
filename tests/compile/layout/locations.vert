#version 450
layout(location = 0) in mat2 two;
layout(location = 1) in float second;                 // error[layout-overlap]: overlaps 'two'
layout(location = 2) in dvec4 wide;
layout(location = 3) in float rest;                   // error[layout-overlap]: overlaps 'wide'
layout(location = 4, component = 2) in vec3 spills;   // error[invalid-layout]: leaves no room
layout(location = 5, component = 1) in double odd;    // error[invalid-layout]: 0 or 2
layout(location = 6, component = 1) in mat2 matrix;   // error[invalid-layout]: scalars and vectors
layout(location = 8) in vec2 reals;
layout(location = 8, component = 2) in int whole;     // error[layout-overlap]: differ in component type
out Partly { layout(location = 0) float a; float b; }; // error[missing-layout]: 'b' needs a location
layout(location = 4) out float grows[];               // error[layout-overlap]: overlaps 'next'
layout(location = 5) out float next;
void main() { grows[1] = 1.0; }
