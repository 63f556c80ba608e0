#ifndef SHALE_LINK_ASSIGN_H
#define SHALE_LINK_ASSIGN_H

#include "ir/ir.h"

/* Give what has no location or binding the lowest free one, in the order of declaration. Each returns
 * whether there was any. */
bool link_assign_locations(Module *module);
bool link_assign_bindings(Module *module, const shale_binding_base *bases, size_t base_count);

#endif
