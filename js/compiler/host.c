/* What the library needs from JavaScript: the include callback, and unwinding, which wasi-libc lacks.
 * instance.mjs is the other side. */
#include "base/unwind.h"
#include "shale.h"

#define IMPORT(name) __attribute__((import_module("host"), import_name(name)))
#define EXPORT(name) __attribute__((export_name(name)))

IMPORT("include") bool host_include(void *user, shale_include *include);
/* Calls run_step, and catches what host_throw throws. */
IMPORT("attempt") void host_attempt(Landing *landing);
IMPORT("throw") _Noreturn void host_throw(void);

EXPORT("include_callback") shale_include_callback include_callback(void)
{
    return host_include;
}

struct Landing {
    void (*step)(void *);
    void *argument;
    Exit exit;
};

EXPORT("run_step") void run_step(const Landing *landing)
{
    landing->step(landing->argument);
}

/* An exception leaves C's stack pointer where it was. This function has a frame, so returning resets it. */
__attribute__((noinline)) Exit unwind_attempt(Landing **landing, void (*step)(void *), void *argument)
{
    Landing here = {step, argument, EXIT_NONE};
    *landing = &here;
    host_attempt(&here);
    *landing = NULL;
    return here.exit;
}

void unwind_to(Landing *landing, Exit exit)
{
    landing->exit = exit;
    host_throw();
}
