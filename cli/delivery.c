#include "delivery.h"

#include "platform.h"

#include <string.h>

typedef struct File {
    StagedFile staged;
    bool is_sent; /* To a device. */
} File;

static File *first_file(const Delivery *delivery)
{
    return (void *)delivery->files.data;
}

static size_t file_count(const Delivery *delivery)
{
    return delivery->files.size / sizeof(File);
}

bool delivery_has(const Delivery *delivery, const char *path)
{
    for (size_t i = 0; i < file_count(delivery); i++)
        if (strcmp(first_file(delivery)[i].staged.path, path) == 0)
            return true;
    return false;
}

void delivery_add(Delivery *delivery, const char *path, shale_bytes bytes, bool was_regular)
{
    buffer_append(&delivery->files, &(File){{path, {NULL, bytes.size}, was_regular}}, sizeof(File));
    buffer_append(&delivery->contents, bytes.data, bytes.size);
}

/* Changes nothing if it fails, or if it finds a device among the files. */
static int write_regular_files(File *files, size_t count, bool *has_device, const char **failed_path)
{
    int error = 0;
    *has_device = false;
    platform_delay_interrupts();
    for (size_t i = 0; i < count && !error; i++) {
        if (files[i].is_sent)
            continue;
        *failed_path = files[i].staged.path;
        error = platform_stage_file(&files[i].staged);
        *has_device |= files[i].staged.is_device;
    }
    for (size_t i = 0; i < count && !error && !*has_device; i++) {
        *failed_path = files[i].staged.path;
        error = files[i].is_sent ? 0 : platform_commit_file(&files[i].staged);
    }
    for (size_t i = 0; i < count; i++)
        platform_end_staging(&files[i].staged, !error && !*has_device);
    platform_allow_interrupts();
    return error;
}

static int write_devices(File *files, size_t count, const char **failed_path)
{
    int error = 0;
    for (size_t i = 0; i < count && !error; i++) {
        if (!files[i].staged.is_device || files[i].is_sent)
            continue;
        *failed_path = files[i].staged.path;
        error = platform_write_device(files[i].staged.path, files[i].staged.bytes);
        files[i].is_sent = true;
    }
    return error;
}

/* A device cannot be staged, and a pipe may block for longer than an interrupt should wait. So those are
 * written once the others are known to be writable, but while none of them is staged. */
int delivery_write(Delivery *delivery, const char **failed_path)
{
    File *files = first_file(delivery);
    size_t count = file_count(delivery);
    const char *bytes = buffer_string(&delivery->contents);
    for (size_t i = 0; i < count; bytes += files[i++].staged.bytes.size)
        files[i].staged.bytes.data = bytes;
    int error = 0;
    for (bool has_device = count > 0; has_device && !error;) {
        error = write_regular_files(files, count, &has_device, failed_path);
        error = error ? error : write_devices(files, count, failed_path);
    }
    return error;
}

void delivery_clear(Delivery *delivery)
{
    delivery->files.size = delivery->contents.size = 0;
}

void delivery_free(Delivery *delivery)
{
    buffer_free(&delivery->files);
    buffer_free(&delivery->contents);
}
