#version 450
#define join(a, b) a ## b
#define join3(a, b, c) a##b##c
#define join_values(a, b) join(a, b)
#define N 4
#define vec4 pasted_and_expanded
#define OBJECT ab ## cd
join(vec, N); join_values(vec, N); OBJECT;
join(sampler, 2D); join(1, .5); join(1e, 3); join(2, u); join(<<, =); join(+, +);
join(, right); join(left, ); [join(, )]; join3(a, , c); join3(, , c); join3(, b, );
join(a b, c d); join(jo, in)(x, y);
