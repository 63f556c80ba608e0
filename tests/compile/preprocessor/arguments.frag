#version 450
#define ADD(a, b) a + b // note: 'ADD' is defined here
#define ZERO() 0
#define REST(a, b, ...) a
#define JOIN(a, b) a ## b // note: expanded from macro 'JOIN'
const int few = ADD(1); // error[macro-arguments]: takes 2 arguments, but is given 1
const int many = ADD(1, 2, 3); // error[macro-arguments]: is given 3
const int some = ZERO(1); // error[macro-arguments]: takes 0 arguments
const int rest = REST(1); // error[macro-arguments]: at least 2
const int pasted = JOIN(1, +); // error[invalid-paste]: pasting '1' and '+'

void main() {}
