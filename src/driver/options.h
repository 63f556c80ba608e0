#ifndef SHALE_DRIVER_OPTIONS_H
#define SHALE_DRIVER_OPTIONS_H

#include "base/context.h"
#include "core/target.h"

/* Copies as much as the caller's header knows of. False if the caller's sets what this library does not know.
 */
bool options_read(shale_options *options, const shale_options *given, size_t size);
/* NULL if they make sense. */
const char *options_problem(const shale_options *options);
Limits options_limits(const shale_options *options);
size_t options_memory_limit(const shale_options *options);
Target options_target(const shale_options *options);

#endif
