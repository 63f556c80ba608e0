#include "includes.h"

#include "path.h"

#include <errno.h>
#include <string.h>

typedef struct KnownFile {
    FileId id;
    size_t name; /* Where it starts in known_names. */
} KnownFile;

static const char *known_name(const Includer *includer, FileId id)
{
    const KnownFile *files = (const void *)includer->known_files.data;
    for (size_t i = 0; i < includer->known_files.size / sizeof *files; i++)
        if (is_same_file(files[i].id, id))
            return includer->known_names.data + files[i].name;
    return NULL;
}

static const char *remember(Includer *includer, FileId id, const char *name)
{
    KnownFile file = {id, includer->known_names.size};
    buffer_append(&includer->known_files, &file, sizeof file);
    buffer_append(&includer->known_names, name, strlen(name) + 1);
    return includer->known_names.data + file.name;
}

void includer_start(Includer *includer)
{
    includer->known_files.size = includer->known_names.size = includer->input_count = 0;
}

void includer_add_input(Includer *includer, const char *name, FileId id)
{
    remember(includer, id, name);
    includer->input_count++;
}

/* "shaders/../common.glsl" is shown as "common.glsl", unless a symbolic link makes that another file. */
static const char *name_file(Includer *includer, FileId id, const char *path)
{
    const char *name = known_name(includer, id);
    if (name)
        return name;
    Buffer buffer = {0};
    path_add_simplified(&buffer, path);
    const char *simple = buffer_string(&buffer);
    bool is_same = !strstr(path, "..") || is_same_file(id, platform_file_id(simple));
    name = remember(includer, id, is_same ? simple : path);
    buffer_free(&buffer);
    return name;
}

static int read_from(Includer *includer, const char *folder, size_t folder_length, shale_include *include)
{
    Buffer *path = &includer->path;
    path->size = 0;
    buffer_append(path, folder, folder_length);
    if (*path_base(buffer_string(path)))
        buffer_add(path, "/");
    buffer_add(path, include->requested);

    FileId id;
    int error = platform_read_include(buffer_string(path), &includer->text, &id);
    if (!error) {
        include->name = name_file(includer, id, path->data);
        include->text = buffer_bytes(&includer->text);
    }
    return error;
}

static int search(Includer *includer, shale_include *include)
{
    if (path_is_absolute(include->requested))
        return read_from(includer, "", 0, include);
    const char *beside = include->includer;
    int error = include->is_system
                    ? ENOENT
                    : read_from(includer, beside, (size_t)(path_base(beside) - beside), include);
    for (size_t i = 0; error == ENOENT && i < includer->folder_count; i++)
        error = read_from(includer, includer->folders[i], strlen(includer->folders[i]), include);
    return error;
}

bool includer_read(void *user, shale_include *include)
{
    int error = search(user, include);
    if (error)
        include->error = strerror(error);
    return !error;
}

bool includer_has_included(const Includer *includer, const char *path)
{
    return includer->known_files.size > includer->input_count * sizeof(KnownFile) &&
           known_name(includer, platform_file_id(path));
}

void includer_free(Includer *includer)
{
    buffer_free(&includer->known_files);
    buffer_free(&includer->known_names);
    buffer_free(&includer->path);
    buffer_free(&includer->text);
}
