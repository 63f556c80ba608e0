/* The shared copies of the functions that headers mark SHARED_INLINE (base/common.h). */
#define DEFINES_INLINE_FUNCTIONS

#include "core/target.h"
#include "ir/map.h"
#include "tree/tree.h"
