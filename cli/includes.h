/* Finds and reads included files. */
#ifndef SHALE_CLI_INCLUDES_H
#define SHALE_CLI_INCLUDES_H

#include "platform.h"

/* Serves one thread, and keeps its buffers from one compile to the next. */
typedef struct Includer {
    const char *const *folders;
    size_t folder_count;
    Buffer known_files, known_names; /* This compile's files, each under the name that it first had. */
    size_t input_count;              /* The first of them. */
    Buffer path, text;
} Includer;

void includer_start(Includer *includer);
void includer_add_input(Includer *includer, const char *name, FileId id);
/* A shale_include_callback; `user` is an Includer. */
bool includer_read(void *user, shale_include *include);
/* Whether the compile since includer_start read what `path` names. */
bool includer_has_included(const Includer *includer, const char *path);
void includer_free(Includer *includer);

#endif
