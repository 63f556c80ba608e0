#define _XOPEN_SOURCE 700    /* NOLINT(bugprone-reserved-identifier): the name is POSIX's. */
#define _FILE_OFFSET_BITS 64 /* NOLINT(bugprone-reserved-identifier) */

#include "platform.h"

#include "path.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Signals. An interrupt ends the program once no file is half written. */

static atomic_int files_being_written, pending_signal;

static void end_if_interrupted(void)
{
    int number = pending_signal;
    if (number && !files_being_written) {
        (void)signal(number, SIG_DFL);
        (void)raise(number);
    }
}

static void on_interrupt(int number)
{
    pending_signal = number;
    end_if_interrupted();
}

void platform_allow_interrupts(void)
{
    files_being_written--;
    end_if_interrupted();
}

void platform_delay_interrupts(void)
{
    files_being_written++;
    if (!pending_signal)
        return;
    platform_allow_interrupts();
    for (;;)
        pause(); /* The last thread that is writing ends the program. */
}

char **platform_start(char **arguments)
{
    static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU};
    for (size_t i = 0; i < COUNT_OF(interrupts); i++) {
        struct sigaction inherited, action = {.sa_handler = on_interrupt, .sa_flags = SA_RESTART};
        if (sigaction(interrupts[i], &action, &inherited) == 0 && inherited.sa_handler == SIG_IGN)
            sigaction(interrupts[i], &inherited, NULL);
    }
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    return arguments;
}

/* Reading. */

static FileId id_of(const struct stat *status)
{
    return S_ISREG(status->st_mode) ? (FileId){(uint64_t)status->st_dev, status->st_ino} : (FileId){0};
}

FileId platform_file_id(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? id_of(&status) : (FileId){0};
}

/* Knowing a regular file's size saves the read that would only find its end. */
static int read_all(int file, const struct stat *status, Buffer *text)
{
    if (status->st_size > LARGEST_SOURCE)
        return EFBIG;
    size_t known_size = S_ISREG(status->st_mode) ? (size_t)status->st_size : 0;
    text->size = 0;
    do {
        size_t wanted = text->size < known_size ? known_size - text->size : READ_STEP;
        ssize_t count = read(file, buffer_reserve(text, wanted), wanted);
        if (count <= 0)
            return count < 0 ? errno : 0;
        text->size += (size_t)count;
    } while (text->size != known_size && text->size <= LARGEST_SOURCE);
    return text->size > LARGEST_SOURCE ? EFBIG : 0;
}

static int read_and_close(int file, bool must_be_regular, Buffer *text, FileId *id)
{
    if (file < 0)
        return errno;
    struct stat status;
    int error = fstat(file, &status) == 0 ? 0 : errno;
    if (!error) {
        *id = id_of(&status);
        error = must_be_regular && !S_ISREG(status.st_mode) ? ENOENT : read_all(file, &status, text);
    }
    close(file);
    return error;
}

int platform_read_input(const char *path, Buffer *text, FileId *id)
{
    int file = path_is_standard_stream(path) ? dup(STDIN_FILENO) : open(path, O_RDONLY);
    return read_and_close(file, false, text, id);
}

int platform_read_include(const char *path, Buffer *text, FileId *id)
{
    /* Opening a named pipe would otherwise wait for a writer. */
    int error = read_and_close(open(path, O_RDONLY | O_NONBLOCK), true, text, id);
    return error == ENOTDIR ? ENOENT : error;
}

/* Writing. On ext4, creating a file directly costs half as much as renaming a temporary one into place, and
 * finding that an old one is already right costs a tenth as much as replacing it. */

static int write_all(int file, shale_bytes bytes)
{
    for (size_t done = 0; done < bytes.size;) {
        ssize_t count = write(file, (const char *)bytes.data + done, bytes.size - done);
        if (count < 0)
            return errno;
        done += (size_t)count;
    }
    return 0;
}

static int write_and_close(int file, shale_bytes bytes)
{
    int error = write_all(file, bytes);
    return close(file) == 0 || error ? error : errno;
}

/* Fails with EEXIST if `path` is there already. */
static int create_file(StagedFile *file, const char *path)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (descriptor < 0)
        return errno;
    file->created = copy_text(path);
    return write_and_close(descriptor, file->bytes);
}

static int create_temporary(StagedFile *file)
{
    static atomic_uint serial;
    Buffer path = {0};
    int error = EEXIST;
    while (error == EEXIST) {
        path.size = 0;
        buffer_append(&path, file->destination, (size_t)(path_base(file->destination) - file->destination));
        buffer_add(&path, ".shale-");
        buffer_add_number(&path, (uint64_t)getpid() << 32 | serial++);
        error = create_file(file, buffer_string(&path));
    }
    buffer_free(&path);
    return error;
}

/* Asking for a byte too many finds a longer file. */
static bool holds(const char *path, shale_bytes bytes)
{
    char block[READ_STEP];
    int file = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
    bool is_same = file >= 0;
    for (size_t done = 0; is_same && done <= bytes.size; done += sizeof block) {
        size_t left = bytes.size - done, count = left < sizeof block ? left : sizeof block;
        is_same = read(file, block, count + (count < sizeof block)) == (ssize_t)count &&
                  memcmp(block, (const char *)bytes.data + done, count) == 0;
    }
    if (file >= 0)
        close(file);
    return is_same;
}

/* Of a link that leads nowhere yet. */
static int create_link_target(StagedFile *file)
{
    int descriptor = open(file->path, O_WRONLY | O_CREAT, 0666);
    if (descriptor < 0)
        return errno;
    file->created = realpath(file->path, NULL);
    return write_and_close(descriptor, file->bytes);
}

/* Such a link, like /dev/stdout, may lead to a regular file that somebody else is writing too. */
static bool is_link_to_descriptor(const char *path)
{
    return strncmp(path, "/dev/", strlen("/dev/")) == 0 || strncmp(path, "/proc/", strlen("/proc/")) == 0;
}

int platform_stage_file(StagedFile *file)
{
    const char *path = file->path;
    if (file->was_regular && holds(path, file->bytes)) {
        file->destination = copy_text(path);
        return 0;
    }
    int error = file->was_regular ? EEXIST : create_file(file, path);
    if (error != EEXIST)
        return error;
    struct stat status;
    if (lstat(path, &status) != 0)
        return errno == ENOENT ? create_file(file, path) : errno;
    bool is_link = S_ISLNK(status.st_mode);
    if (is_link && stat(path, &status) != 0)
        return errno == ENOENT ? create_link_target(file) : errno;
    if (S_ISDIR(status.st_mode))
        return EISDIR;
    file->is_device = !S_ISREG(status.st_mode) || (is_link && is_link_to_descriptor(path));
    if (file->is_device)
        return 0;
    file->destination = is_link ? realpath(path, NULL) : copy_text(path);
    if (!file->destination)
        return errno;
    bool is_right = (uint64_t)status.st_size == file->bytes.size && holds(file->destination, file->bytes);
    return is_right ? 0 : create_temporary(file);
}

int platform_commit_file(StagedFile *file)
{
    /* The new time tells a build system that the file is up to date. */
    if (!file->destination || (!file->created && utimensat(AT_FDCWD, file->destination, NULL, 0) == 0))
        return 0;
    int error = file->created ? 0 : create_temporary(file);
    return error || rename(file->created, file->destination) == 0 ? error : errno;
}

void platform_end_staging(StagedFile *file, bool is_kept)
{
    if (file->created && !is_kept)
        unlink(file->created);
    free(file->created);
    free(file->destination);
    file->created = file->destination = NULL;
}

int platform_write_device(const char *path, shale_bytes bytes)
{
    int file = open(path, O_WRONLY | O_APPEND);
    return file < 0 ? errno : write_and_close(file, bytes);
}

int platform_write_output(shale_bytes bytes)
{
    return write_all(STDOUT_FILENO, bytes);
}

void platform_write_messages(shale_bytes bytes)
{
    (void)write_all(STDERR_FILENO, bytes); /* There is nowhere left to report a failure. */
}

bool platform_messages_can_have_color(void)
{
    const char *terminal = getenv("TERM");
    return !(terminal && strcmp(terminal, "dumb") == 0) && isatty(STDERR_FILENO);
}

/* Threads. */

struct Monitor {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    ThreadWork *work;
    void *shared;
};

uint32_t platform_core_count(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (uint32_t)count : 1;
}

static void *run_thread(void *argument)
{
    Monitor *monitor = argument;
    monitor->work(monitor, monitor->shared);
    return NULL;
}

static bool start_thread(pthread_t *thread, Monitor *monitor)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK);
    bool has_started = pthread_create(thread, &attributes, run_thread, monitor) == 0;
    pthread_attr_destroy(&attributes);
    return has_started;
}

void platform_run_threads(uint32_t count, ThreadWork *work, void *shared)
{
    Monitor monitor = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, work, shared};
    pthread_t *threads = allocate_zeroed(count, sizeof(pthread_t));
    uint32_t started = 0;
    while (started + 1 < count && start_thread(&threads[started], &monitor))
        started++;
    run_thread(&monitor);
    while (started)
        pthread_join(threads[--started], NULL);
    free(threads);
}

void monitor_enter(Monitor *monitor)
{
    pthread_mutex_lock(&monitor->lock);
}

void monitor_leave(Monitor *monitor)
{
    pthread_mutex_unlock(&monitor->lock);
}

void monitor_wait(Monitor *monitor)
{
    pthread_cond_wait(&monitor->changed, &monitor->lock);
}

void monitor_wake_all(Monitor *monitor)
{
    pthread_cond_broadcast(&monitor->changed);
}
