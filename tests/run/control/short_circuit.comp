// also: -DLITERAL
#version 450
#include "show.glsl"
layout(local_size_x = 1) in;

int trace = 0;
bool note(int digit, bool result) { trace = trace * 10 + digit; return result; }
int take() { int seen = trace; trace = 0; return seen; }

void main()
{
    bool yes = RT(true), no = RT(false);
    SHOW(note(1, no) && note(2, yes));                 // = false
    SHOW(note(3, yes) || note(4, yes));                // = true
    SHOW(note(5, yes) && note(6, no) || note(7, yes)); // = true
    SHOW(take());                                      // = 13567
    SHOW(note(1, yes) ^^ note(2, yes));                // = false
    SHOW(note(3, no) ? note(4, yes) : note(5, no));    // = false
    SHOW((note(6, no), note(7, yes)));                 // = true
    SHOW(take());                                      // = 123567

    // A result that is known does not excuse the operand's effect.
    SHOW(note(1, yes) && false);     // = false
    SHOW(int(note(2, yes)) * 0);     // = 0
    SHOW(vec2(1.0, note(3, yes)).x); // = 1.0
    yes ? take() : 0;
    SHOW(trace);                     // = 0

    int a = 0, b = 0;
    SHOW(no ? a++ : yes ? ++b : a--); // = 1
    no && ++a > 0;
    SHOW(ivec2(a, b));                // = 0, 1
}
