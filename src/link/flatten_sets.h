#ifndef SHALE_LINK_FLATTEN_SETS_H
#define SHALE_LINK_FLATTEN_SETS_H

#include "ir/ir.h"

/* Turns Vulkan's sets and bindings into OpenGL's bindings, for one stage or for the stages of a program. A
 * second call changes nothing. */
bool link_flatten_sets(Module *const *modules, size_t count);

#endif
