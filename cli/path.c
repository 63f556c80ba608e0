#include "path.h"

#include <string.h>

#ifdef _WIN32
enum { HAS_DRIVES = true };
static const char separators[] = "/\\";
#else
enum { HAS_DRIVES = false };
static const char separators[] = "/";
#endif

/* Of "/", or on Windows also of "C:\" and of the two separators before a server's name. */
static size_t root_length(const char *path)
{
    size_t drive = HAS_DRIVES && *path && path[1] == ':' ? 2 : 0, count = strspn(path + drive, separators);
    size_t most = HAS_DRIVES && !drive ? 2 : 1;
    return drive + (count < most ? count : most);
}

bool path_is_standard_stream(const char *path)
{
    return strcmp(path, "-") == 0;
}

bool path_is_absolute(const char *path)
{
    return root_length(path);
}

const char *path_base(const char *path)
{
    const char *start = path + root_length(path), *base = start + strlen(start);
    while (base > start && base[-1] != '/' && !(HAS_DRIVES && base[-1] == '\\'))
        base--;
    return base;
}

const char *path_extension(const char *path)
{
    const char *dot = strrchr(path_base(path), '.');
    return dot ? dot + 1 : path + strlen(path);
}

bool path_has_extension(const char *path, const char *extension)
{
    return strcmp(path_extension(path), extension) == 0;
}

bool path_has_any_extension(const char *path, const char *const *extensions)
{
    const char *extension = path_extension(path);
    while (*extensions && strcmp(extension, *extensions) != 0)
        extensions++;
    return *extensions;
}

void path_add_simplified(Buffer *buffer, const char *path)
{
    const char *base = path_base(path);
    size_t length = root_length(path);
    buffer_append(buffer, path, length);
    size_t floor = buffer->size; /* No ".." removes what is before this. */
    for (path += length; path < base; path += length + 1) {
        length = strcspn(path, separators);
        bool is_parent = length == 2 && strncmp(path, "..", 2) == 0;
        if (is_parent && buffer->size > floor) {
            do
                buffer->size--;
            while (buffer->size > floor && buffer->data[buffer->size - 1] != '/');
        } else if (length > (*path == '.')) {
            buffer_append(buffer, path, length);
            buffer_add(buffer, "/");
            floor = is_parent ? buffer->size : floor;
        }
    }
    buffer_add(buffer, path);
}
