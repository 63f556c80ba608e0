#include <stdio.h>
#include <string.h>

#define CHECK(holds) \
    if (!(holds))    \
    return fputs(#holds, stderr), 1

#define CHECK_STORE(block, member, offset) \
    (block).member = (offset) + 0.5f;      \
    CHECK(float_at(&(block), offset) == (offset) + 0.5f)

/* To standard output, without the last `zeros` bytes. Gives an exit status. */
#define WRITE(code, zeros) (fwrite(code, sizeof(code) - (zeros), 1, stdout) != 1)

static inline float float_at(const void *block, size_t offset)
{
    float value;
    memcpy(&value, (const char *)block + offset, sizeof value);
    return value;
}
