#version 450
#define ONE 1
#define HAS_ONE defined(ONE)
#if defined ONE && defined(ONE) && !defined TWO && HAS_ONE && UNKNOWN == 0
defined_works;
#endif
#if 0
#if 1 / 0 garbage
#else garbage
#error skipped
#endif garbage
/*
#else
*/
"/*"
x #else
#elif ONE
elif_taken;
#elif 1 / 0
#else
wrong;
#endif
  /* Before. */ # /* Between. */ ifndef ONE
wrong;
#else // After.
else_taken;
#endif
#
