// TagLib's own C interface offers neither the property map nor pictures.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/// What TagLib found out about a file's audio. A number that is not known is 0.
typedef struct {
    /// FFmpeg's names for the container and the codec, so that both readers speak alike. Empty if TagLib
    /// found no audio that it knows.
    const char *_Nonnull container;
    const char *_Nonnull codec;
    int milliseconds;
    int kilobits_per_second;
    int sample_rate;
    int channels;
    /// 0 for lossy audio.
    int bit_depth;
    bool is_encrypted;
} EarshotAudioProperties;

/// Receives a file's tags and pictures. The pointers are valid only during the call.
typedef struct {
    void *_Nonnull context;
    void (*_Nonnull tag)(void *_Nonnull context, const char *_Nonnull name, const char *_Nonnull value);
    void (*_Nonnull picture)(void *_Nonnull context, const char *_Nonnull bytes, size_t count, bool is_front);
} EarshotTagVisitor;

/// Reads an open file, as the format that `extension` names. With none, it reads only the APE and ID3v1 tags at its
/// end. Unless it is empty, `id3` is an ID3v2 tag that comes before all others.
EarshotAudioProperties earshot_read_tags(
    int descriptor, long size, const char *_Nullable extension, const unsigned char *_Nullable id3, size_t id3_length,
    EarshotTagVisitor visitor);

#ifdef __cplusplus
}
#endif
