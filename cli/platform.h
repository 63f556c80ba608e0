/* Everything that the program asks of the operating system. Calls that can fail return 0 or an errno. */
#ifndef SHALE_CLI_PLATFORM_H
#define SHALE_CLI_PLATFORM_H

#include "buffer.h"

/* Tells regular files apart, whatever their names. All zeros for anything else. */
typedef struct FileId {
    uint64_t device, number;
} FileId;

static inline bool is_regular_file(FileId id)
{
    return id.device || id.number;
}

static inline bool is_same_file(FileId a, FileId b)
{
    return is_regular_file(a) && a.device == b.device && a.number == b.number;
}

enum { LARGEST_SOURCE = 256 << 20, READ_STEP = 16 << 10, THREAD_STACK = 8 << 20 };

/* Turns a closed pipe or a file size limit into a failed write, and lets interrupts be delayed.
 * Returns main's arguments, which end with NULL, as this interface spells paths: on Windows, in UTF-8. */
char **platform_start(char **arguments);

FileId platform_file_id(const char *path);
/* These replace the contents of `text`. An input may be a pipe, a device or "-". */
int platform_read_input(const char *path, Buffer *text, FileId *id);
/* What is not a regular file counts as missing: ENOENT. */
int platform_read_include(const char *path, Buffer *text, FileId *id);

/* A file is written in two steps, of which the first may well fail but can be undone. */
typedef struct StagedFile {
    const char *path;
    shale_bytes bytes;
    bool was_regular;  /* A hint: the path led to a regular file a moment ago. */
    bool is_device;    /* Or a pipe, or whatever else is no regular file. Staging only finds that out. */
    char *created;     /* What staging has made, or NULL. */
    char *destination; /* The file that committing replaces, or NULL. */
} StagedFile;

/* Files are staged between these two, which do not nest. */
void platform_delay_interrupts(void);
void platform_allow_interrupts(void);
int platform_stage_file(StagedFile *file);
int platform_commit_file(StagedFile *file);
/* Unless it is kept, removes the file that staging has made. */
void platform_end_staging(StagedFile *file, bool is_kept);
int platform_write_device(const char *path, shale_bytes bytes);

int platform_write_output(shale_bytes bytes);
void platform_write_messages(shale_bytes bytes);
bool platform_messages_can_have_color(void);

/* One lock and one condition, shared by the threads of platform_run_threads. */
typedef struct Monitor Monitor;
typedef void ThreadWork(Monitor *monitor, void *shared);

uint32_t platform_core_count(void);
/* Runs `work` on up to `count` threads, the caller's among them, and waits for them. */
void platform_run_threads(uint32_t count, ThreadWork *work, void *shared);
void monitor_enter(Monitor *monitor);
void monitor_leave(Monitor *monitor);
void monitor_wait(Monitor *monitor);
void monitor_wake_all(Monitor *monitor);

#endif
