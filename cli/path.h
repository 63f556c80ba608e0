/* File names as text; nothing here asks the file system. */
#ifndef SHALE_CLI_PATH_H
#define SHALE_CLI_PATH_H

#include "buffer.h"

/* "-": standard input or output. */
bool path_is_standard_stream(const char *path);
bool path_is_absolute(const char *path);
/* What follows the last separator: empty for "folder/". */
const char *path_base(const char *path);
/* What follows the base's last dot, or the empty string at the path's end. */
const char *path_extension(const char *path);
bool path_has_extension(const char *path, const char *extension);
/* NULL ends the list. */
bool path_has_any_extension(const char *path, const char *const *extensions);
/* Appends `path` without its "./" and "folder/../". Past a symbolic link, that may name another file. */
void path_add_simplified(Buffer *buffer, const char *path);

#endif
