// The Linux calls that Swift's Glibc module leaves out.
#pragma once

#include <malloc.h>
#include <spawn.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

/// Like pread, but fails instead of waiting when the bytes are not in the page cache.
ssize_t earshot_read_cached(int descriptor, void *buffer, size_t count, int64_t offset);

/// Opens a new, empty file that is held in memory and goes with its last descriptor.
int earshot_open_memory_file(void);

/// Makes the child close every descriptor from `first` up.
int earshot_spawn_close_from(posix_spawn_file_actions_t *actions, int first);

/// Whether the other end of a socket has closed it. Never waits.
bool earshot_peer_has_closed(int socket);

/// Whether a path is on a file system that another machine, or a program behind FUSE, can change unseen.
bool earshot_is_remote(const char *path);
