// spirv: OpFConvert %double
#version 450
void declared(); void declared(void); void declared() {} void declared();
void never_defined(); void never_called() { never_defined(); }
void unnamed(int[2], const in highp float) {}
void fill(out float x) { x = float(gl_VertexIndex); }
void fill(out int x) { x = 2; }
void update(in out float x) { x++; }
float sin(float x) { return x; }
struct Made { float x; } make() { return Made(1.0); }
float[2] pair() { return float[](1, 2); }

void main()
{
    double wide;
    float narrow = 0.0;
    declared(void);
    unnamed(int[](1, 2), 1);
    fill(wide);
    update(narrow);
    gl_Position = vec4(wide, sin(narrow) + sin(vec2(1)).x, make().x, pair()[1]);
}
