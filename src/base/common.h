/* Small definitions that every part of the library uses. */
#ifndef SHALE_BASE_COMMON_H
#define SHALE_BASE_COMMON_H

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

#ifdef __MINGW32__ /* Where plain `printf` means that of Windows 95. */
#include <stdio.h>
#define PRINTF_FORMAT __MINGW_PRINTF_FORMAT
#else
#define PRINTF_FORMAT printf
#endif

#ifdef __GNUC__
#define PRINTF_LIKE(string, first) __attribute__((cold, format(PRINTF_FORMAT, string, first)))
#define NOINLINE __attribute__((noinline))
#else
#define PRINTF_LIKE(string, first)
#define NOINLINE
#endif

#if defined __GNUC__ && (defined __OPTIMIZE_SIZE__ || !defined __OPTIMIZE__)
#define PREFERS_SIZE
#endif

/* For a function in a header that most files include. Where size counts, the calls that are not inlined share
 * the copy in driver/inline_functions.c, instead of each file having its own. It may use nothing static. */
#if defined DEFINES_INLINE_FUNCTIONS
#define SHARED_INLINE extern inline
#elif defined PREFERS_SIZE && !defined SHALE_IN_ONE_FILE
#define SHARED_INLINE inline
#else
#define SHARED_INLINE static inline
#endif

SHARED_INLINE uint64_t round_up(uint64_t value, uint64_t power_of_two)
{
    return (value + power_of_two - 1) & ~(power_of_two - 1);
}

SHARED_INLINE uint32_t saturate_u32(uint64_t value)
{
    return (uint32_t)MIN(value, UINT32_MAX);
}

SHARED_INLINE bool is_power_of_two(uint64_t value)
{
    return value && !(value & (value - 1));
}

#endif
