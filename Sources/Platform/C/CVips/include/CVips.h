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
    const void *source, size_t source_length, int side, int64_t pixel_limit,
    void **jpeg, size_t *jpeg_length);

/// Writes a title in white on a square of RGB pixels, as a JPEG for `earshot_vips_free` to release.
EarshotImageResult earshot_vips_poster(
    const void *rgb, int side, const char *title, const char *font, void **jpeg, size_t *jpeg_length);

void earshot_vips_free(void *jpeg);
