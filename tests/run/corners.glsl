// The vertex stage of tests that have none, under their own #version. The harness supplies the corners
// of one triangle that covers the target.
#ifdef VULKAN
layout(location = 0) in vec2 corner;
layout(location = 0) out vec2 uv;
#elif __VERSION__ >= 130
in vec2 corner;
out vec2 uv;
#else
attribute vec2 corner;
varying vec2 uv;
#endif

void main()
{
    uv = corner;
    gl_Position = vec4(corner * 2.0 - 1.0, 0.5, 1.0);
}
