/* The sanitizer build asks for each object on its own, and the sanitizer's malloc would take most of the
 * time. Small blocks come from one region instead, with poisoned gaps, and are not reused until all are back.
 */
#include "fuzz.h"

#include <sanitizer/asan_interface.h>

enum { REGION_SIZE = 64 << 20, LARGEST_SMALL = 16 << 10, GAP = 32 };

static char *region;
static size_t used, live_blocks, live_bytes;

static void *allocate(void *user, size_t size)
{
    (void)user;
    if (!region) {
        region = malloc(REGION_SIZE);
        ASAN_POISON_MEMORY_REGION(region, REGION_SIZE);
    }
    used = live_blocks++ ? used : 0;
    live_bytes += size;
    if (size > LARGEST_SMALL || used + size + GAP > REGION_SIZE)
        return malloc(size);
    char *block = region + used;
    used += (size + GAP) / 16 * 16;
    ASAN_UNPOISON_MEMORY_REGION(block, size);
    return memset(block, 0xa5, size);
}

static void release(void *user, void *block, size_t size)
{
    (void)user;
    live_blocks--;
    live_bytes -= size;
    if ((uintptr_t)block - (uintptr_t)region < REGION_SIZE)
        ASAN_POISON_MEMORY_REGION(block, size);
    else
        free(block);
}

const shale_allocator fuzz_heap = {allocate, release};

bool heap_is_empty(void)
{
    return !live_blocks && !live_bytes;
}
