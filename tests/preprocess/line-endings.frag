#version 450
#define A 1 \
 + 2
A __LINE__#define B 3 \ + 4B __LINE__ // Comment.#if 0no#else
__LINE__
#endiflast