#include <gnutls/gnutls.h>
#include <microhttpd.h>

// MHD_get_connection_info is variadic, which Swift cannot call.

static inline const struct sockaddr *earshot_client_address(struct MHD_Connection *connection) {
    const union MHD_ConnectionInfo *info =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS);
    return info ? info->client_addr : NULL;
}

static inline int earshot_connection_socket(struct MHD_Connection *connection) {
    const union MHD_ConnectionInfo *info =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD);
    return info ? info->connect_fd : -1;
}

/// NULL for plain HTTP.
static inline gnutls_session_t earshot_tls_session(struct MHD_Connection *connection) {
    const union MHD_ConnectionInfo *info =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_GNUTLS_SESSION);
    return info ? (gnutls_session_t)info->tls_session : NULL;
}

// Swift finds these only in whichever C module has included <sys/socket.h> first, which differs between builds.
static const int earshot_stream_socket = SOCK_STREAM;
static const int earshot_listening_socket = SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC;
