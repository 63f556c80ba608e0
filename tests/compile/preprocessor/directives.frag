#version 450
#defin A // error[invalid-directive]: unknown directive '#defin'; did you mean 'define'?
#42 // error[invalid-directive]: expected a directive
#error don't  do "this // error[error-directive]: #error don't do "this
#error // error[error-directive]: #error
#ifdef A B // error[invalid-directive]: unexpected 'B' at the end of #ifdef
#else C // error[invalid-directive]: at the end of #else
#endif D // error[invalid-directive]: at the end of #endif
#undef A B // error[invalid-directive]: at the end of #undef
#line // error[invalid-directive]: expected a line number
#line name // error[invalid-directive]: expected a line number, found 'name'
#line -1 // error[invalid-directive]: must be from 0
#line 1 2 3 // error[invalid-directive]: expected the end of #line
#version 450 // error[invalid-version]: must come first

void main() {}
