// A location that is assigned later does not count.
// flags: -fauto-map-locations
#version 450
layout(component = 2) out vec4 spills; // error[missing-layout]: needs a location beside its 'component'

void main() {}
