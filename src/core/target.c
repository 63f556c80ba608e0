#include "core/target.h"

enum { V = 1, O = 2, E = 4 };

typedef struct CapabilityRow {
    uint16_t versions[2];
    uint8_t others;
} CapabilityRow;

#define CAPABILITY_ROW(id, desktop, es, others) [HAS_##id] = {{desktop, es}, others},
static const CapabilityRow rows[CAPABILITY_COUNT] = {CAPABILITIES(CAPABILITY_ROW)};

_Static_assert(CAPABILITY_COUNT <= 64, "a target has a bit for each capability");

uint32_t capability_version(Capability capability, bool is_es)
{
    return rows[capability].versions[is_es];
}

uint64_t capabilities_of_spirv(bool is_opengl)
{
    uint64_t set = 0;
    for (uint32_t i = 0; i < CAPABILITY_COUNT; i++)
        set |= (uint64_t)((rows[i].others & (is_opengl ? O : V)) != 0) << i;
    return set;
}

uint64_t capabilities_of_wasm(void)
{
    return (capabilities_of_spirv(false) & ~((uint64_t)1 << HAS_SPECIALIZATION)) | (uint64_t)1
                                                                                       << HAS_LONG_EXITS;
}

uint64_t capabilities_of_glsl(uint32_t version, bool is_es, bool has_extensions)
{
    uint64_t set = 0;
    for (uint32_t i = 0; i < CAPABILITY_COUNT; i++) {
        uint32_t first = rows[i].versions[is_es];
        set |= (uint64_t)((first && version >= first) || (has_extensions && rows[i].others & E)) << i;
    }
    return set;
}
