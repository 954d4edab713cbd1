// Preloaded into a program, this adds 5 ms to each open and stat below the folder DRIVE, as a NAS would.
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void wait_for(const char *path) {
    if (path && strncmp(path, DRIVE, strlen(DRIVE)) == 0) usleep(5000);
}

#define SLOW(result, name, parameters, arguments) \
    result name parameters { \
        wait_for(path); \
        return ((result(*) parameters)dlsym(RTLD_NEXT, #name))arguments; \
    }

#define SLOW_OPEN(name) \
    int name(const char *path, int flags, ...) { \
        va_list rest; \
        va_start(rest, flags); \
        int mode = flags & O_CREAT ? va_arg(rest, int) : 0; \
        va_end(rest); \
        wait_for(path); \
        return ((int (*)(const char *, int, ...))dlsym(RTLD_NEXT, #name))(path, flags, mode); \
    }

SLOW_OPEN(open)
SLOW_OPEN(open64)
SLOW(FILE *, fopen, (const char *path, const char *mode), (path, mode))
SLOW(FILE *, fopen64, (const char *path, const char *mode), (path, mode))
SLOW(DIR *, opendir, (const char *path), (path))
SLOW(int, stat, (const char *path, struct stat *status), (path, status))
SLOW(int, stat64, (const char *path, struct stat64 *status), (path, status))
SLOW(int, lstat, (const char *path, struct stat *status), (path, status))
SLOW(int, lstat64, (const char *path, struct stat64 *status), (path, status))
