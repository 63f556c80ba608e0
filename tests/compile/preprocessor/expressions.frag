#version 450
#if  // error[invalid-conditional]: expected an expression
#endif
#if 1 + // error[invalid-conditional]: expected an expression
#endif
#if (1 // error[invalid-conditional]: expected ')'
#endif
#if 1 2 // error[invalid-conditional]: found '2'
#endif
#if 1 ? 2 : 3 // error[invalid-conditional]: found '?'
#endif
#if 1.5 // error[invalid-conditional]: '1.5' is not an integer
#endif
#if 09 // error[invalid-conditional]: '09' is not an integer
#endif
#if 99999999999999999999 // error[invalid-conditional]: does not fit
#endif
#if 1 / 0 // error[invalid-conditional]: division by zero
#endif
#if 1 << 64 // error[invalid-conditional]: shift count
#endif
#if defined // error[invalid-conditional]: a macro name after 'defined'
#endif
#if defined(A // error[invalid-conditional]: expected ')'
#endif

void main() {}
