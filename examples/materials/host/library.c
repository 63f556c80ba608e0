#include "library.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_PATH_SIZE = 4096 };

typedef struct File {
    char path[MAX_PATH_SIZE];
    char *text;
    size_t size;
} File;

typedef struct Imports {
    const char *folder;
    File latest;
} Imports;

static bool read_file(File *file)
{
    FILE *stream = fopen(file->path, "rb");
    if (!stream)
        return false;
    long size = fseek(stream, 0, SEEK_END) == 0 ? ftell(stream) : -1;
    rewind(stream);
    free(file->text);
    file->text = size >= 0 ? malloc(size + 1) : NULL;
    file->size = file->text ? fread(file->text, 1, size, stream) : 0;
    fclose(stream);
    return file->text && file->size == (size_t)size;
}

/* `import NAME;` asks for "NAME.glsl", which is another material or a module of the library. */
static bool find_import(void *user, shale_include *include)
{
    static const char *const subfolders[] = {"", "library/"};
    Imports *imports = user;
    File *file = &imports->latest;
    for (size_t i = 0; i < sizeof subfolders / sizeof *subfolders; i++) {
        snprintf(file->path, sizeof file->path, "%s/%s%s", imports->folder, subfolders[i],
                 include->requested);
        if (read_file(file)) {
            include->name = file->path;
            include->text = (shale_bytes){file->text, file->size};
            return true;
        }
    }
    return false;
}

shale_result *library_compile(const shale_options *options)
{
    shale_result *result = shale_compile(options);
    fputs(shale_result_messages(result), stderr);
    if (shale_result_status(result) == SHALE_OK)
        return result;
    shale_result_free(result);
    return NULL;
}

shale_result *library_check(shale_compiler *compiler, const char *folder, const char *material)
{
    Imports imports = {.folder = folder};
    File file = {.text = NULL};
    shale_result *checked = NULL;
    snprintf(file.path, sizeof file.path, "%s/%s.glsl", folder, material);
    if (read_file(&file)) {
        checked = library_compile(&(shale_options){
            .source = {file.text, file.size},
            .name = file.path,
            .include = find_import,
            .include_user = &imports,
            .emit = SHALE_EMIT_CHECKED,
            .compiler = compiler,
        });
    } else {
        perror(file.path);
    }
    free(file.text);
    free(imports.latest.text);
    return checked;
}
