/* Keeps the shortest input for each kind of finding, so that one run can collect many. */
#include "fuzz.h"

#include <ctype.h>
#include <sys/stat.h>

static const char *kept_in, *outputs_folder, *subject_flags;
static const Input *subject;

void keep_findings_in(const char *folder)
{
    kept_in = folder;
}

void keep_outputs_in(const char *folder)
{
    outputs_folder = folder;
}

void findings_set_subject(const Input *input, const char *flags)
{
    subject = input;
    subject_flags = flags;
}

/* The words of the first line, without what is quoted or numbered. */
static void summarize(char *summary, size_t room, const char *details)
{
    size_t length = 0;
    bool is_quoted = false;
    for (const char *at = details; *at && *at != '\n' && length + 1 < room; at++) {
        is_quoted ^= *at == '\'';
        if (!is_quoted && isalpha((unsigned char)*at))
            summary[length++] = *at;
        else if (length && summary[length - 1] != '_')
            summary[length++] = '_';
    }
    summary[length] = 0;
}

static FILE *create(const char *path)
{
    FILE *file = fopen(path, "wb");
    if (!file) {
        perror(path);
        abort();
    }
    return file;
}

static void write_file(const char *path, shale_bytes bytes)
{
    FILE *file = create(path);
    (void)fwrite(bytes.data, 1, bytes.size, file);
    (void)fclose(file);
}

void report_finding(const char *kind, const char *details)
{
    if (!kept_in) {
        (void)fprintf(stderr, "%s, with %s\n%s\n", kind, subject_flags, details);
        abort();
    }
    char summary[80], path[FILENAME_MAX];
    struct stat earlier;
    summarize(summary, sizeof summary, details);
    (void)snprintf(path, sizeof path, "%s/%s-%s", kept_in, kind, summary);
    if (stat(path, &earlier) == 0 && (size_t)earlier.st_size <= subject->whole.size)
        return;
    write_file(path, subject->whole);
    (void)snprintf(path, sizeof path, "%s/%s-%s.txt", kept_in, kind, summary);
    FILE *file = create(path);
    (void)fprintf(file, "%s\n%s\n", subject_flags, details);
    (void)fclose(file);
}

void keep_output(shale_bytes code)
{
    enum { MOST_KEPT = 4096 };
    static int count;
    if (!outputs_folder || count == MOST_KEPT)
        return;
    char path[FILENAME_MAX];
    (void)snprintf(path, sizeof path, "%s/%d.wasm", outputs_folder, ++count);
    write_file(path, code);
    (void)snprintf(path, sizeof path, "%s/%d", outputs_folder, count);
    write_file(path, subject->whole);
}
