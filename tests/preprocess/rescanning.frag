#version 450
// A name met inside its own expansion never expands again.
#define self self + 1
#define ping pong
#define pong ping
#define same(x) x
self; ping; pong; same(self); same(same)(1);
// A function-like name at the end of an expansion takes its arguments from what follows.
#define twice(x) x * 2
#define alias twice
#define left(x) x + right
#define right(x) left(x)
alias(3); twice; twice + 1; left(1)(2)(3);
#define nothing
#define opening twice(
twice nothing (4); same(twice nothing (4)); opening 5);
// A body means what its names mean where it is used.
#define early late
#define late 1
early;
#undef late
early;
