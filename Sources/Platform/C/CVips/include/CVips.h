// libvips takes variadic options, which Swift cannot call.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    EarshotImageOK,
    EarshotImageUnreadable,
    EarshotImageTooLarge,
} EarshotImageResult;

/// Starts libvips. Call it once, before anything else here.
bool earshot_vips_start(void);

/// Fits a picture into a square, never enlarging it, as a JPEG for `earshot_vips_free` to release.
EarshotImageResult earshot_vips_thumbnail(
    const void *source, size_t source_length, int side, int quality, int64_t pixel_limit,
    void **jpeg, size_t *jpeg_length);

/// Turns a picture clockwise and cuts a square out of it, as a JPEG for `earshot_vips_free` to release.
EarshotImageResult earshot_vips_square(
    const void *source, size_t source_length, int quarter_turns, int left, int top, int side, int quality,
    void **jpeg, size_t *jpeg_length);

/// Reads a picture's upright size from its header.
bool earshot_vips_measure(const void *source, size_t source_length, int *width, int *height);

/// Writes a title in white on a square of RGB pixels, as a JPEG for `earshot_vips_free` to release.
EarshotImageResult earshot_vips_poster(
    const void *rgb, int side, const char *title, const char *font, void **jpeg, size_t *jpeg_length);

void earshot_vips_free(void *jpeg);
