// flags: -fsafe-output
#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2D images[];
layout(location = 0) flat in int n;
layout(location = 0) out vec4 color;

void main()
{
    color = texture(images[n], vec2(0)); // error[unsupported]: an array whose length is not known
}
