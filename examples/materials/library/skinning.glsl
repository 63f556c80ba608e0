// Bends a mesh with a skeleton.

import mesh;

// How many bones move a vertex, up to 4. With 0 the mesh stays at rest.
layout(constant_id = auto) const int influences = 4;

#pragma stage vertex

uniform Skeleton { mat4 bones[8]; };

in vec4 joints;  // Numbers of bones, the strongest first. WebGL 1 has no integer attributes.
in vec4 weights;

mat4 pose() override
{
    if (influences == 0)
        return mat4(1.0);
    mat4 blend = mat4(0.0);
    float total = 0.0;
    for (int i = 0; i < influences; i++) {
        blend += bones[int(joints[i])] * weights[i];
        total += weights[i];
    }
    return blend / total;
}
