// An operation has the highest precision among its operands.
// spirv: (?s)OpDecorate (%\d+) RelaxedPrecision.* \1 = OpFMul
// spirv: (?s)OpDecorate (%\d+) RelaxedPrecision.* \1 = OpImageSampleImplicitLod
// spirv-not: (?s)OpDecorate (%\d+) RelaxedPrecision.* \1 = Op(FAdd|ImageQuerySizeLod)
// spirv: OpMemberDecorate %Tints 0 RelaxedPrecision
// spirv-not: OpMemberDecorate %Tints 1 RelaxedPrecision
#version 310 es
precision mediump float;
layout(binding = 0) uniform mediump sampler2D map;
layout(binding = 1) uniform Tints { vec4 rough; highp vec4 fine; };
layout(location = 0) out vec4 color;

void main() { color = texture(map, vec2(textureSize(map, 0))) * rough + fine; }
