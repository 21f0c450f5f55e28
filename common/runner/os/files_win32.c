#include "os/os.h"

#include <workbook/move_win32.h>
#include <workbook/text_win32.h>

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <wctype.h>

struct Lock {
    HANDLE file;
};

static uint64_t join_halves(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

FileInfo os_file_info(const char *path)
{
    WIN32_FILE_ATTRIBUTE_DATA data;
    if (!GetFileAttributesExW(wide_from_utf8(path), GetFileExInfoStandard, &data)) {
        return (FileInfo){0};
    }
    /* OneDrive's ordinary folders are reparse points too, so only the tag tells a link. */
    bool is_folder = (data.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
    if (is_folder && (data.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0) {
        WIN32_FIND_DATAW entry = {0};
        FindClose(FindFirstFileW(wide_from_utf8(path), &entry));
        is_folder = entry.dwReserved0 != IO_REPARSE_TAG_SYMLINK &&
                    entry.dwReserved0 != IO_REPARSE_TAG_MOUNT_POINT;
    }
    FILETIME time = data.ftLastWriteTime;
    return (FileInfo){
        .exists = true,
        .is_folder = is_folder,
        .modified = join_halves(time.dwHighDateTime, time.dwLowDateTime) * 100,
        .size = join_halves(data.nFileSizeHigh, data.nFileSizeLow),
    };
}

FILE *os_open(const char *path, const char *mode)
{
    return _wfopen(wide_from_utf8(path), wide_from_utf8(mode));
}

/* The C library that MinGW uses has no "x" mode. */
FILE *os_create_new(const char *path)
{
    int file = _wopen(wide_from_utf8(path), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY,
                      _S_IREAD | _S_IWRITE);
    return file >= 0 ? _fdopen(file, "wb") : NULL;
}

List os_list_folder(const char *path)
{
    List names = {0};
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide_from_utf8(text_format("%s/*", path)), &entry);
    if (search == INVALID_HANDLE_VALUE) {
        return names;
    }
    do {
        const char *name = utf8_from_wide(entry.cFileName);
        if (!text_equals(name, ".") && !text_equals(name, "..")) {
            list_add(&names, name);
        }
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return names;
}

void os_make_folder(const char *path)
{
    CreateDirectoryW(wide_from_utf8(path), NULL);
}

bool os_remove(const char *path)
{
    return DeleteFileW(wide_from_utf8(path)) || RemoveDirectoryW(wide_from_utf8(path));
}

bool os_rename(const char *from, const char *to)
{
    DWORD error = move_file_over(wide_from_utf8(from), wide_from_utf8(to));
    if (error == 0) {
        return true;
    }
    errno = error == ERROR_DISK_FULL ? ENOSPC : EACCES;
    return false;
}

uint64_t os_free_bytes(void)
{
    ULARGE_INTEGER free_bytes;
    return GetDiskFreeSpaceExW(L".", &free_bytes, NULL, NULL) ? free_bytes.QuadPart : UINT64_MAX;
}

/* Each look at a file goes through the virus scanner and OneDrive, so we wait to be notified.
 * Some network drives notify nobody, and for them there is a look every second anyway. */
bool os_folder_may_have_changed(const char *folder)
{
    static HANDLE notification;
    static double last_yes;
    if (notification == NULL) {
        notification = FindFirstChangeNotificationW(
            wide_from_utf8(os_absolute_path(os_current_folder(), folder)), TRUE,
            FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_SIZE | FILE_NOTIFY_CHANGE_LAST_WRITE);
    }
    if (notification != INVALID_HANDLE_VALUE &&
        WaitForSingleObject(notification, 0) == WAIT_OBJECT_0) {
        FindNextChangeNotification(notification);
    } else if (os_seconds() - last_yes < 1) {
        return false;
    }
    last_yes = os_seconds();
    return true;
}

const char *os_current_folder(void)
{
    DWORD count = GetCurrentDirectoryW(0, NULL);
    wchar_t *folder = pool_alloc(((size_t)count + 1) * sizeof *folder);
    GetCurrentDirectoryW(count, folder);
    folder[0] =
        towupper(folder[0]); /* the drive, as CMake and so the compiler's messages spell it */
    return text_replace(utf8_from_wide(folder), "\\", "/");
}

bool os_change_folder(const char *path)
{
    return SetCurrentDirectoryW(wide_from_utf8(path)) != 0;
}

/* Windows has several kinds of half-absolute path, such as \games and D:games, and knows best. */
const char *os_absolute_path(const char *folder, const char *path)
{
    enum {
        LONGEST_PATH = 32768
    };
    const char *here = os_current_folder();
    wchar_t *absolute = pool_alloc(LONGEST_PATH * sizeof *absolute);
    os_change_folder(folder);
    GetFullPathNameW(wide_from_utf8(path), LONGEST_PATH, absolute, NULL);
    os_change_folder(here);
    return text_replace(utf8_from_wide(absolute), "\\", "/");
}

Lock *os_try_lock(const char *path)
{
    HANDLE file = CreateFileW(wide_from_utf8(path), GENERIC_WRITE, 0, NULL, OPEN_ALWAYS, 0, NULL);
    if (file == INVALID_HANDLE_VALUE && GetLastError() == ERROR_SHARING_VIOLATION) {
        return NULL;
    }
    Lock *lock = pool_alloc(sizeof *lock);
    lock->file = file;
    return lock;
}

void os_unlock(Lock *lock)
{
    CloseHandle(lock->file);
}
