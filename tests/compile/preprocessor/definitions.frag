#version 450
#define // error[invalid-macro]: expected a macro name
#define 1 // error[invalid-macro]: found '1'
#define GL_MINE 1 // error[invalid-macro]: reserved
#undef GL_core_profile // error[invalid-macro]: reserved
#define defined // error[invalid-macro]: 'defined' is an operator
#undef __FILE__ // warning[invalid-macro]: predefined
#define TWINS(a, a) a // error[invalid-macro]: two parameters are named 'a'
#define OPEN(a // error[invalid-macro]: expected ',' or ')'
#define NUMBER(1) // error[invalid-macro]: expected a parameter name
#define REST(..., a) // error[invalid-macro]: after '...'
#define LEADING ## a // error[invalid-macro]: '##' needs a token on each side
#define TRAILING(a) a ## // error[invalid-macro]: '##' needs a token on each side
#define TEXT(a) #b // error[invalid-macro]: must be followed by a parameter

// Using a refused macro adds no message.
const int a = TWINS(1, 2) + LEADING + GL_MINE;

void main() {}
