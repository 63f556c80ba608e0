#version 330
layout(location = 0) in vec4 position;
layout(location = 1 + 1) in vec4 sum;               // error[unavailable]: an expression as a layout qualifier's value
layout(location = 3, location = 4) in vec4 twice;   // error[unavailable]: repeating a layout qualifier
layout(location = 5) layout(location = 5) in vec4 a; // error[unavailable]: a second 'layout'
layout(location = 6) attribute vec4 old;            // error[invalid-qualifier]: takes no layout
layout(location = 0) out vec4 located;              // error[unavailable]: '#version 410'
layout(location = 0) uniform vec4 tint;             // error[unavailable]: '#version 430'
layout(binding = 0) uniform sampler2D bound;        // error[unavailable]: '#version 420'
flat varying vec4 mixed;                            // error[invalid-qualifier]: takes no interpolation qualifier
centroid flat out vec4 misordered;                  // error[unavailable]: this late among qualifiers
flat out Flat { vec4 f; };                          // error[invalid-qualifier]: 'flat' is not allowed on this block
varying Old { vec4 o; };                            // error[invalid-interface]:
layout(std430) uniform Tight { float t; };          // error[unavailable]: --dialect=vulkan
layout(std140) uniform Placed { layout(offset = 16) float p; }; // error[unavailable]: '#version 440'
uniform Open { float x; } open[];                   // error[invalid-array-size]: needs a size
uniform Light { vec4 color; } lights[2];
struct Material { sampler2D map; float gloss; };
uniform Material materials[2];
uniform sampler2D maps[2];
uniform int n;

void both(in out float x) {}                   // error[invalid-qualifier]:
void changes(Material m) { m.gloss = 1.0; }    // error[not-assignable]: a struct with opaque members

void main()
{
    float gloss = materials[n].gloss;
    texture(materials[n].map, vec2(0)); // error[not-constant]: may lead to a sampler
    texture(maps[n], vec2(0));          // error[not-constant]: an array of samplers
    lights[n].color;                    // error[not-constant]: an array of uniform blocks
    switch (n) { case 0: }              // error[invalid-switch]: must be followed by a statement
}
