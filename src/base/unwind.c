#include "base/unwind.h"

#include <setjmp.h>
#include <stddef.h>

struct Landing {
    jmp_buf place;
    volatile Exit exit;
};

Exit unwind_attempt(Landing **landing, void (*step)(void *), void *argument)
{
    Landing here;
    here.exit = EXIT_NONE;
    *landing = &here;
    if (!setjmp(here.place))
        step(argument);
    *landing = NULL;
    return here.exit;
}

void unwind_to(Landing *landing, Exit exit)
{
    landing->exit = exit;
    longjmp(landing->place, 1);
}
