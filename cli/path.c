#include "path.h"

#include <string.h>

bool path_is_standard_stream(const char *path)
{
    return strcmp(path, "-") == 0;
}

bool path_is_absolute(const char *path)
{
    return *path == '/';
}

const char *path_base(const char *path)
{
    const char *separator = strrchr(path, '/');
    return separator ? separator + 1 : path;
}

const char *path_extension(const char *path)
{
    const char *dot = strrchr(path_base(path), '.');
    return dot ? dot + 1 : path + strlen(path);
}

void path_add_simplified(Buffer *buffer, const char *path)
{
    if (path_is_absolute(path))
        buffer_add(buffer, "/");
    size_t floor = buffer->size; /* No ".." removes what is before this. */
    for (const char *base = path_base(path); path < base; path = strchr(path, '/') + 1) {
        bool is_parent = strncmp(path, "../", 3) == 0;
        if (is_parent && buffer->size > floor) {
            do
                buffer->size--;
            while (buffer->size > floor && buffer->data[buffer->size - 1] != '/');
        } else if (*path != '/' && strncmp(path, "./", 2) != 0) {
            buffer_append(buffer, path, strcspn(path, "/") + 1);
            floor = is_parent ? buffer->size : floor;
        }
    }
    buffer_add(buffer, path);
}
