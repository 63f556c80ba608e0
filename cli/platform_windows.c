/* Paths are UTF-8 in the program and UTF-16 here. Streams bypass the C library, so no line end is changed. */
#include "platform.h"

#ifdef _WIN32 /* Elsewhere it is built empty, since the linter needs a command for every file. */
#define WIN32_LEAN_AND_MEAN

#include "path.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

/* After windows.h, which it needs. */
#include <shellapi.h>

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

static int last_error(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_INVALID_NAME:
    case ERROR_BAD_NETPATH:
    case ERROR_DIRECTORY: return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT: return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return EBUSY;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return EEXIST;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return ENOSPC;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA: return EPIPE;
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    default: return EIO;
    }
}

/* Text. The caller frees what these return. */

static wchar_t *widen(const char *text, size_t size)
{
    wchar_t *wide = allocate_zeroed(size + 1, sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, text, (int)size, wide, (int)size);
    return wide;
}

static char *narrow(const wchar_t *wide)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = allocate_zeroed((size_t)size + 1, 1);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

/* A path may only be longer than MAX_PATH in the form \\?\C:\... */
static wchar_t *system_path(const char *path)
{
    enum { PREFIX = 4 };
    wchar_t *given = widen(path, strlen(path));
    DWORD size = GetFullPathNameW(given, 0, NULL, NULL);
    if (size < MAX_PATH)
        return given;
    wchar_t *full = allocate_zeroed(PREFIX + size, sizeof *full);
    wcscpy(full, L"\\\\?\\");
    bool is_on_drive = GetFullPathNameW(given, size, full + PREFIX, NULL) && full[PREFIX + 1] == ':';
    free(is_on_drive ? given : full);
    return is_on_drive ? full : given;
}

/* Interrupts. Each writer shares this lock, and the handler has a thread of its own. */

static SRWLOCK files_being_written = SRWLOCK_INIT;

static BOOL WINAPI on_interrupt(DWORD event)
{
    (void)event;
    AcquireSRWLockExclusive(&files_being_written);
    return FALSE; /* The default handler ends the program. */
}

void platform_delay_interrupts(void)
{
    AcquireSRWLockShared(&files_being_written);
}

void platform_allow_interrupts(void)
{
    ReleaseSRWLockShared(&files_being_written);
}

char **platform_start(char **arguments)
{
    SetConsoleCtrlHandler(on_interrupt, TRUE);
    int count;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    if (!wide)
        return arguments;
    arguments = allocate_zeroed((size_t)count + 1, sizeof *arguments);
    for (int i = 0; i < count; i++)
        arguments[i] = narrow(wide[i]);
    LocalFree((void *)wide);
    return arguments;
}

/* Reading. */

static int open_file(const char *path, DWORD access, DWORD disposition, HANDLE *file)
{
    wchar_t *wide = system_path(path);
    *file = CreateFileW(wide, access, SHARE_ALL, NULL, disposition, FILE_ATTRIBUTE_NORMAL, NULL);
    int error = *file == INVALID_HANDLE_VALUE ? last_error() : 0;
    DWORD attributes = error == EACCES ? GetFileAttributesW(wide) : INVALID_FILE_ATTRIBUTES;
    free(wide);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY ? EISDIR : error;
}

static FileId id_of(HANDLE file)
{
    BY_HANDLE_FILE_INFORMATION about;
    if (GetFileType(file) != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &about))
        return (FileId){0};
    return (FileId){about.dwVolumeSerialNumber, (uint64_t)about.nFileIndexHigh << 32 | about.nFileIndexLow};
}

FileId platform_file_id(const char *path)
{
    HANDLE file;
    if (open_file(path, 0, OPEN_EXISTING, &file))
        return (FileId){0};
    FileId id = id_of(file);
    CloseHandle(file);
    return id;
}

static int read_all(HANDLE file, Buffer *text, FileId *id)
{
    *id = id_of(file);
    text->size = 0;
    while (text->size <= LARGEST_SOURCE) {
        DWORD count, wanted = (DWORD)text->size / 2 + READ_STEP;
        if (!ReadFile(file, buffer_reserve(text, wanted), wanted, &count, NULL))
            return GetLastError() == ERROR_BROKEN_PIPE ? 0 : last_error(); /* That is how a pipe ends. */
        if (!count)
            return 0;
        text->size += count;
    }
    return EFBIG;
}

static int read_file(const char *path, bool must_be_regular, Buffer *text, FileId *id)
{
    HANDLE file;
    int error = open_file(path, GENERIC_READ, OPEN_EXISTING, &file);
    if (error)
        return must_be_regular && error == EISDIR ? ENOENT : error;
    error = must_be_regular && GetFileType(file) != FILE_TYPE_DISK ? ENOENT : read_all(file, text, id);
    CloseHandle(file);
    return error;
}

int platform_read_input(const char *path, Buffer *text, FileId *id)
{
    return path_is_standard_stream(path) ? read_all(GetStdHandle(STD_INPUT_HANDLE), text, id)
                                         : read_file(path, false, text, id);
}

int platform_read_include(const char *path, Buffer *text, FileId *id)
{
    return read_file(path, true, text, id);
}

/* Writing. */

static int write_all(HANDLE file, shale_bytes bytes)
{
    for (size_t done = 0; done < bytes.size;) {
        DWORD count, wanted = bytes.size - done < MAXLONG ? (DWORD)(bytes.size - done) : MAXLONG;
        if (!WriteFile(file, (const char *)bytes.data + done, wanted, &count, NULL))
            return last_error();
        done += count;
    }
    return 0;
}

static int write_and_close(HANDLE file, shale_bytes bytes)
{
    int error = write_all(file, bytes);
    return CloseHandle(file) || error ? error : last_error();
}

static int create_temporary(StagedFile *file)
{
    static volatile LONG serial;
    Buffer path = {0};
    HANDLE handle = INVALID_HANDLE_VALUE;
    int error = EEXIST;
    while (error == EEXIST) {
        path.size = 0;
        buffer_append(&path, file->path, (size_t)(path_base(file->path) - file->path));
        buffer_add(&path, ".shale-");
        buffer_add_number(&path,
                          (uint64_t)GetCurrentProcessId() << 32 | (DWORD)InterlockedIncrement(&serial));
        error = open_file(buffer_string(&path), GENERIC_WRITE, CREATE_NEW, &handle);
    }
    file->created = error ? NULL : copy_string(path.data, path.size);
    buffer_free(&path);
    return error ? error : write_and_close(handle, file->bytes);
}

/* Opening a named pipe connects to it, which only its writer may do. */
static bool is_in_device_namespace(const char *path)
{
    return strspn(path, "/\\") == 2 && path[2] == '.' && strspn(path + 3, "/\\");
}

int platform_stage_file(StagedFile *file)
{
    file->is_device = is_in_device_namespace(file->path);
    if (file->is_device)
        return 0;
    HANDLE handle;
    int error = open_file(file->path, GENERIC_WRITE, OPEN_EXISTING, &handle);
    if (error)
        return error == ENOENT ? create_temporary(file) : error;
    file->is_device = GetFileType(handle) != FILE_TYPE_DISK;
    CloseHandle(handle);
    return file->is_device ? 0 : create_temporary(file);
}

int platform_commit_file(StagedFile *file)
{
    wchar_t *from = system_path(file->created), *to = system_path(file->path);
    int error = MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING) ? 0 : last_error();
    free(from);
    free(to);
    return error;
}

void platform_end_staging(StagedFile *file, bool is_kept)
{
    if (file->created && !is_kept) {
        wchar_t *wide = system_path(file->created);
        DeleteFileW(wide);
        free(wide);
    }
    free(file->created);
    file->created = NULL;
}

int platform_write_device(const char *path, shale_bytes bytes)
{
    HANDLE file;
    int error = open_file(path, GENERIC_WRITE, OPEN_EXISTING, &file);
    return error ? error : write_and_close(file, bytes);
}

/* A console has a code page of its own, but takes UTF-16 whatever that is. */
static int write_stream(DWORD which, shale_bytes bytes)
{
    HANDLE stream = GetStdHandle(which);
    DWORD mode, count;
    if (!bytes.size || !GetConsoleMode(stream, &mode))
        return write_all(stream, bytes);
    wchar_t *wide = widen(bytes.data, bytes.size);
    int error = WriteConsoleW(stream, wide, (DWORD)wcslen(wide), &count, NULL) ? 0 : last_error();
    free(wide);
    return error;
}

int platform_write_output(shale_bytes bytes)
{
    return write_stream(STD_OUTPUT_HANDLE, bytes);
}

void platform_write_messages(shale_bytes bytes)
{
    (void)write_stream(STD_ERROR_HANDLE, bytes); /* There is nowhere left to report a failure. */
}

bool platform_messages_can_have_color(void)
{
    HANDLE stream = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode;
    return GetConsoleMode(stream, &mode) && SetConsoleMode(stream, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

/* Threads. */

struct Monitor {
    SRWLOCK lock;
    CONDITION_VARIABLE changed;
    ThreadWork *work;
    void *shared;
};

uint32_t platform_core_count(void)
{
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return system.dwNumberOfProcessors;
}

static DWORD WINAPI run_thread(void *argument)
{
    Monitor *monitor = argument;
    monitor->work(monitor, monitor->shared);
    return 0;
}

void platform_run_threads(uint32_t count, ThreadWork *work, void *shared)
{
    Monitor monitor = {SRWLOCK_INIT, CONDITION_VARIABLE_INIT, work, shared};
    HANDLE *threads = allocate_zeroed(count, sizeof(HANDLE));
    uint32_t started = 0;
    while (started + 1 < count && (threads[started] = CreateThread(NULL, THREAD_STACK, run_thread, &monitor,
                                                                   STACK_SIZE_PARAM_IS_A_RESERVATION, NULL)))
        started++;
    run_thread(&monitor);
    while (started--) {
        WaitForSingleObject(threads[started], INFINITE);
        CloseHandle(threads[started]);
    }
    free((void *)threads);
}

void monitor_enter(Monitor *monitor)
{
    AcquireSRWLockExclusive(&monitor->lock);
}

void monitor_leave(Monitor *monitor)
{
    ReleaseSRWLockExclusive(&monitor->lock);
}

void monitor_wait(Monitor *monitor)
{
    SleepConditionVariableSRW(&monitor->changed, &monitor->lock, INFINITE, 0);
}

void monitor_wake_all(Monitor *monitor)
{
    WakeAllConditionVariable(&monitor->changed);
}
#endif
