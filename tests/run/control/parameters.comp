#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

int global = 1;
struct Span { int ends[2]; };

void overwrite(int copy) { copy = 99; }
int writesLate(inout int x) { x = 5; return global; }
int readsEarly(int x) { global = 7; return x; }
int separate(inout int a, int b) { a += 10; return b; }
void swap(inout float a, inout float b) { float old = a; a = b; b = old; }
void widen(inout Span span, const in int by) { span.ends[0] -= by; span.ends[1] += by; }
void produce(out int x) { x = -3; }
void fill(out vec2 v) { v = vec2(8.0, 9.0); }
int which(int x) { return 1; }
int which(uint x) { return 2; }
int which(float x) { return 3; }
int nearest(float x) { return 1; }
int nearest(double x) { return 2; }

void main()
{
    // Parameters are copies, whatever they were copied from.
    overwrite(global);
    SHOW(writesLate(global));       // = 1
    SHOW(readsEarly(global));       // = 5
    SHOW(separate(global, global)); // = 7
    SHOW(global);                   // = 17

    vec4 v = RT(vec4(1, 2, 3, 4));
    swap(v.x, v[RT(3)]);
    fill(v.zy);
    SHOW(v); // = vec4(4, 9, 8, 1)

    Span spans[2] = Span[](Span(int[](1, 2)), Span(int[](3, 4)));
    widen(spans[RT(1)], 2);
    SHOW(ivec3(spans[0].ends[1], spans[1].ends[0], spans[1].ends[1])); // = 2, 1, 6

    float converted;
    produce(converted);
    SHOW(converted);                                          // = -3.0
    SHOW(ivec4(which(1), which(1u), which(1.0), nearest(1))); // = 1, 2, 3, 1
}
