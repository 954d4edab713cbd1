#define _GNU_SOURCE
#include "CLinux.h"

#include <poll.h>
#include <sys/uio.h>

ssize_t earshot_read_cached(int descriptor, void *buffer, size_t count, int64_t offset) {
    struct iovec target = {.iov_base = buffer, .iov_len = count};
    return preadv2(descriptor, &target, 1, offset, RWF_NOWAIT);
}

int earshot_spawn_close_from(posix_spawn_file_actions_t *actions, int first) {
    return posix_spawn_file_actions_addclosefrom_np(actions, first);
}

bool earshot_peer_has_closed(int socket) {
    struct pollfd watch = {.fd = socket, .events = POLLRDHUP};
    return poll(&watch, 1, 0) > 0;
}
