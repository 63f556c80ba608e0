#version 450
struct Light { vec3 colour; float range; };
layout(binding = 0) uniform texture2D picture;

void main()
{
    vec2 v; mat2 m; Light light; float list[2];
    v.z;                // error[invalid-swizzle]: no component 'z'
    v.xg;               // error[invalid-swizzle]: mixes
    v.xxxxx;            // error[invalid-swizzle]: more than four
    m.x;                // error[no-such-member]:
    light.color;        // error[no-such-member]: did you mean 'colour'?
    list.length;        // error[no-such-member]: 'length()'
    list.size();        // error[no-such-member]: no method 'size'
    light.length();     // error[no-such-member]: no length()
    light[0];           // error[invalid-subscript]: takes no subscript
    v[1.0];             // error[invalid-subscript]: must be an integer
    m[2][0];            // error[invalid-subscript]: out of range
    ligth.range + 1.0;  // error[undeclared-name]: did you mean 'light'?
    vec3(v);            // error[invalid-constructor]: too few
    vec2(v, 1.0);       // error[invalid-constructor]: too many
    vec2();             // error[invalid-constructor]: too few
    mat3(m, 1.0);       // error[invalid-constructor]: no other argument
    float(light);       // error[invalid-constructor]: from 'Light'
    vec2(list);         // error[invalid-constructor]: from 'float[2]'
    Light(vec3(1));     // error[invalid-constructor]: too few
    Light(1.0, 1.0);    // error[type-mismatch]: 'float' to 'vec3'
    float[2](1, 2, 3);  // error[invalid-constructor]: too many
    void(1);            // error[invalid-constructor]:
    sampler2D(picture); // error[invalid-constructor]: 'texture2D' and a 'sampler'
}
