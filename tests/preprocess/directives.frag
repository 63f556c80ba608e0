// A comment may come first.
#version 450 core
#define enable disable
#define on off
#extension GL_EXT_control_flow_attributes : enable
#pragma optimize(on)
before;
#pragma parameter GAIN "Gain // in dB /*" 1.0 -2.0 2.0 0.05 // A comment.
after;
#if defined VULKAN && GL_EXT_control_flow_attributes && !defined GL_ES && !defined GL_NO_such_extension
VULKAN GL_NO_such_extension;
#endif
