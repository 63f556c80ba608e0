// spirv: OpTypeArray %float %uint_3
#version 450
struct Pair { int Pair; vec2 b[2]; };
struct { int a; } unnamed;
int;
;
float late[];
void early() { late[1] = 1.0; }
float late[3];
float sum(float values[3]) { return values[0] + values[1]; }
layout(binding = 0) uniform sampler2D images[];
layout(binding = 0) uniform sampler2D images[2];
vec4 pick(sampler2D from[2]) { return textureLod(from[1], vec2(0), 0.0); }
float from_call = sum(late);
float sin;

void main()
{
    early();
    float copy[3] = late;
    late = copy;
    float implicit[];
    implicit[5] = 2.0;
    float[] one = float[](1), two = float[](1, 2);
    float grid[][] = {{1, 2}, {3, 4}, {5, 6},};
    float[2] rows[3] = grid;
    mat2 m = {{1, 2}, vec2(3, 4)};
    Pair pair = {1, {{1, 2}, vec2(3)}};
    Pair Pair = Pair(pair.Pair, pair.b);
    int x = 1;
    { int x = x + 1; sin = float(x); }
    const float fixed_now = sum(copy);
    gl_Position = pick(images) * (implicit[5] + one[0] + two[1] + rows[2][1] + m[1].x + Pair.b[0].x + sin) +
                  fixed_now + from_call + unnamed.a;
}
