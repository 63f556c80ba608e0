// outputs: vulkan opengl
// spirv: OpTypeImage %float 2D
#version 100
#extension GL_OES_EGL_image_external : require
uniform samplerExternalOES camera;
uniform sampler2D overlay;

void main()
{
    gl_FragColor = texture2D(camera, vec2(0.5)) + texture2D(overlay, vec2(0.5));
}
