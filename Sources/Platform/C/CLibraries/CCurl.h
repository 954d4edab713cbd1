// libcurl takes its options through variadic functions, which Swift cannot call.
#include <curl/curl.h>

static inline void earshot_curl_set_number(CURL *curl, CURLoption option, long value) {
    curl_easy_setopt(curl, option, value);
}

static inline void earshot_curl_set_pointer(CURL *curl, CURLoption option, const void *value) {
    curl_easy_setopt(curl, option, value);
}

/// Each callback is given `context`.
static inline void earshot_curl_set_callbacks(
    CURL *curl, void *context, curl_write_callback receive, curl_write_callback header,
    curl_xferinfo_callback tick, curl_opensocket_callback open_socket) {
    curl_easy_setopt(curl, CURLOPT_HEADERFUNCTION, header);
    curl_easy_setopt(curl, CURLOPT_HEADERDATA, context);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, context);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, tick);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, context);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(curl, CURLOPT_OPENSOCKETFUNCTION, open_socket);
    curl_easy_setopt(curl, CURLOPT_OPENSOCKETDATA, context);
}

static inline long earshot_curl_status(CURL *curl) {
    long status = 0;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    return status;
}

static inline const char *earshot_curl_destination(CURL *curl) {
    char *address = NULL;
    curl_easy_getinfo(curl, CURLINFO_EFFECTIVE_URL, &address);
    return address;
}

static inline const struct sockaddr *earshot_curl_address(const struct curl_sockaddr *socket) {
    return &socket->addr;
}
