#version 450
#endif // error[invalid-conditional]: #endif without #if
#else // error[invalid-conditional]: #else without #if
#endif
#if 1
#else // note: the #else is here
#elif 1 // error[invalid-conditional]: #elif after #else
#endif
#ifdef // error[invalid-macro]: expected a macro name
#endif
#ifndef A // error[unterminated]: #ifndef without #endif

void main() {}
