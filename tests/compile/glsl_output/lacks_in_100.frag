// flags: --emit=glsl --glsl-version=100
#version 330
uniform sampler2DArray layers; // error[target-too-old]: GLSL ES 1.00 has no array textures; the lowest versions that do are 300es and 130
uniform float scale = 2.0;     // error[target-too-old]: initializers of uniforms; the lowest version that does is 120
uniform sampler2D image;
noperspective in vec2 uv;      // error[target-too-old]: 300es with GL_NV_shader_noperspective_interpolation and 130
uniform int a, b;
out vec4 color;

void main()
{
    color = texture(layers, vec3(uv, scale));
    color += texelFetch(image, ivec2(uv), 0); // error[target-too-old]: has no 'texelFetch'
    color += texelFetch(image, ivec2(0), 0);
    color.x += float(a ^ b);                  // error[target-too-old]: operators on bits
}
