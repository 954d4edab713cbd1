#define _GNU_SOURCE
#include "CLinux.h"

#include <linux/magic.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/uio.h>
#include <sys/vfs.h>

ssize_t earshot_read_cached(int descriptor, void *buffer, size_t count, int64_t offset) {
    struct iovec target = {.iov_base = buffer, .iov_len = count};
    return preadv2(descriptor, &target, 1, offset, RWF_NOWAIT);
}

int earshot_open_memory_file(void) {
    return memfd_create("earshot", MFD_CLOEXEC);
}

int earshot_spawn_close_from(posix_spawn_file_actions_t *actions, int first) {
    return posix_spawn_file_actions_addclosefrom_np(actions, first);
}

bool earshot_peer_has_closed(int socket) {
    struct pollfd watch = {.fd = socket, .events = POLLRDHUP};
    return poll(&watch, 1, 0) > 0;
}

bool earshot_is_remote(const char *path) {
    struct statfs system;
    if (statfs(path, &system) != 0) return true;
    switch ((uint32_t)system.f_type) {
    case BTRFS_SUPER_MAGIC:
    case EXFAT_SUPER_MAGIC:
    case EXT4_SUPER_MAGIC:
    case F2FS_SUPER_MAGIC:
    case MSDOS_SUPER_MAGIC:
    case OVERLAYFS_SUPER_MAGIC:
    case TMPFS_MAGIC:
    case XFS_SUPER_MAGIC:
    case 0x2FC12FC1:  // ZFS
        return false;
    default:
        return true;
    }
}
