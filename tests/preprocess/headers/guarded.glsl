// A guard.
#ifndef GUARDED
#define GUARDED
guarded;
#endif
