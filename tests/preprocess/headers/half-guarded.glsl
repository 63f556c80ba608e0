#ifndef HALF
#define HALF
inside;
#endif
outside;
