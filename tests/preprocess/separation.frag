#version 450
// Tokens that were apart must not read back as one.
#define same(x) x
#define minus -
#define nothing
-minus 1; same(a)same(b); same(1)same(.5); same(<)same(<)=; /nothing/; /nothing*; same(.)5; same(1e)+2;
a=-b; f(x)[0].y;
