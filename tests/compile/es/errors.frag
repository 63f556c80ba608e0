#version 310 es
#pragma STDGL invariant(all) // error[invalid-qualifier]: fragment shaders
float first, second;         // error[invalid-precision]: no default precision
precision mediump float;
layout(binding = 0) uniform sampler3D volume;        // error[invalid-precision]: 'sampler3D'
layout(binding = 1) uniform sampler2D images[2];
layout(binding = 2, rgba8) uniform highp image2D both; // error[invalid-layout]: 'readonly' or 'writeonly'
layout(binding = 3) writeonly uniform highp image2D plain; // error[invalid-layout]: needs a format
layout(location = 0) in float grid[2][2];            // error[invalid-interface]: 'float[2][2]'
layout(location = 4) invariant in float steady;      // error[invalid-qualifier]: 'invariant'
layout(location = 5) in Block { float member; };     // error[unavailable]: GL_EXT_shader_io_blocks
out vec4 color;                                      // error[missing-layout]: not the only output
layout(location = 1) out vec4 more[2];
float copied = first;                                // error[not-constant]:
float open[];                                        // error[invalid-array-size]: needs a size
double wide;                                         // error[unavailable]: 'double'
float sin(int x) { return 0.0; }                     // error[redefinition]: built-in

void main()
{
    int i = 0;
    int patch;                      // error[reserved-name]: 'patch'
    float real = 1;                 // error[type-mismatch]:
    real * i;                       // error[invalid-operands]: converts nothing implicitly
    float list[2] = {1.0, 2.0};     // error[unavailable]: initializer list
    const float late = real;        // error[not-constant]:
    real.x;                         // error[unavailable]: swizzle of a scalar
    more[i] = vec4(0);              // error[not-constant]: fragment outputs
    texture(images[i], vec2(0));    // error[not-constant]: samplers
    switch (i) { case 1u: break; }  // error[type-mismatch]:
    switch (i) { case 1: }          // error[invalid-switch]: followed by a statement
}
