// Folding, forwarding and selects must not need arithmetic on types that may only be stored.
// flags: -O
// spirv-not: OpCapability (Float16|Int16|Int8)$
#version 450
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_8bit_storage : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { float16_t h[4]; f16vec4 v; f16vec2 w; uint16_t s; uint8_t b[2]; float f; int n; };

void main()
{
    float one = 1.0;
    uint seven = 7u;
    h[0] = float16_t(one);
    s = uint16_t(seven);
    b[0] = uint8_t(seven);
    v = f16vec4(vec4(one));
    f = float(h[0]) + vec4(v).y + float(v.z) + float(uint(b[0]));
    h[1] = float16_t(n > 0 ? float(h[2]) : 2.0);
    w = f16vec2(vec2(float(w.y), float(w.x)));
}
