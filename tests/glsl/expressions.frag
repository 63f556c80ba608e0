// write: -O0
#version 330
uniform vec4 a, b;
uniform mat4 m;
uniform int i, j;
uniform bool p, q;
out vec4 color;
float counter;

float next()
{
    return counter += 1.0;
}

void main()
{
    vec4 grouped = (a + b) * (a - (b - a)) / (a * b) + (a * b) - -(-a);
    int bits = (i & j) + (i << 2 | j >> 1) * (i % (j + 1)) ^ ~i;
    bool logic = (p || q) && !(a.x < b.x) || (p ^^ q) == (a == b);
    float chosen = (p ? a.x : q ? a.y : a.z) + (p && sin(a.w) > 0.0 ? 1.0 : -1.0);
    vec3 spread = max(a.xyz, 0.0) + clamp(b.xyz, -1.0, chosen) / chosen + vec3(a.w) * mat3(m)[1];
    spread.zx = a.xy;
    spread.xy *= 2.0;
    spread[i]++;
    // The first value of counter is taken before the call changes it.
    float ordered = counter + next();
    vec4 numbers = vec4(0.1, 16777216.0, 1.0e-10, 3.4028235e38) * a + vec4(-0.0, 1.0 / 3.0, 123456.79, 1.0e39);
    color = grouped + numbers * float(logic) + vec4(spread, ordered) * float(bits + int(0x80000000u));
    color.wz = a.xy;
}
