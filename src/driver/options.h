#ifndef SHALE_DRIVER_OPTIONS_H
#define SHALE_DRIVER_OPTIONS_H

#include "core/shader.h"
#include "core/target.h"
#include "driver/parts.h"

#define OR_DEFAULT(value, fallback) ((value) ? (value) : (fallback))

typedef struct GlslVersion {
    uint32_t number;
    bool is_es;
} GlslVersion;

/* Copies as much as the caller's header has. False if the caller sets what this library does not know. */
bool options_read(shale_options *options, const shale_options *given, size_t size);
/* Gives them a name and a language. */
void options_complete(shale_options *options);
/* NULL if they make sense. */
const char *options_problem(const shale_options *options, bool links);
/* What `file` says of its source, and what `first` says of everything else. */
shale_options options_of_linked_file(const shale_options *first, const shale_options *file);
Limits options_limits(const shale_options *options);
size_t options_memory_limit(const shale_options *options);
/* Number 0 if there is no such version. */
GlslVersion options_glsl_version(const char *text);
Target options_target(const shale_options *options, const SourceLanguage *source);

static inline bool options_are_for_wat(const shale_options *options)
{
    return options->language == SHALE_LANGUAGE_WAT && !options->checked;
}

static inline bool options_emit_spirv(const shale_options *options)
{
    return options->emit == SHALE_EMIT_SPIRV || options->emit == SHALE_EMIT_SPIRV_ASSEMBLY;
}

static inline bool options_emit_wasm(const shale_options *options)
{
    return options->emit == SHALE_EMIT_WASM || options->emit == SHALE_EMIT_WAT;
}

#endif
