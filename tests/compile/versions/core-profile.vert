#version 330
#if !defined(GL_core_profile) || defined(GL_compatibility_profile) || defined(VULKAN) || defined(GL_ES)
#error the wrong macros
#endif
#extension GL_EXT_buffer_reference : require // error[invalid-extension]: --dialect=vulkan has it
#define QUOTE(x) #x // error[invalid-macro]: --dialect=vulkan has it
#define ANY(...) 1 // error[invalid-macro]: expected a parameter name
uniform texture2D bare; // error[unavailable]: the type 'texture2D' is not available in OpenGL; --dialect=vulkan has it
out vec4 gl_Position; // error[redefinition]: cannot be redeclared

void main()
{
    gl_Vertex; // error[unavailable]: needs '#version 330 compatibility'
    gl_VertexIndex; // error[unavailable]: --dialect=vulkan has it // note: use 'gl_VertexID'
    gl_VertexID + gl_InstanceID;
}
