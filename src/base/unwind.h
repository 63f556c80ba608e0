/* Leaves a step of a compile from any depth. Nothing on the way needs cleaning up: the arena holds it all.
 * Where libc has no longjmp, a build puts a file of its own in the place of unwind.c, as js/compiler does. */
#ifndef SHALE_BASE_UNWIND_H
#define SHALE_BASE_UNWIND_H

/* Why a step was left early. */
typedef enum Exit { EXIT_NONE, EXIT_OUT_OF_MEMORY, EXIT_MEMORY_LIMIT, EXIT_FATAL_ERROR } Exit;

typedef struct Landing Landing;

/* Sets `*landing`, and calls `step`. Gives what that passes to unwind_to, or EXIT_NONE if it returns. */
Exit unwind_attempt(Landing **landing, void (*step)(void *), void *argument);
_Noreturn void unwind_to(Landing *landing, Exit exit);

#endif
