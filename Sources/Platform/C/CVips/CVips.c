#include "CVips.h"

#include <vips/vips.h>

static void ignore_message(const char *domain, GLogLevelFlags level, const char *message, void *data) {}

bool earshot_vips_start(void) {
    if (VIPS_INIT("earshot") != 0) return false;
    // Covers are untrusted: keep to the loaders that libvips fuzzes.
    vips_block_untrusted_set(TRUE);
    // Results are cached on disk, and callers bring their own threads.
    vips_cache_set_max(0);
    vips_concurrency_set(1);
    g_log_set_handler("VIPS", G_LOG_LEVEL_WARNING, ignore_message, NULL);
    return true;
}

/// Releases the image.
static EarshotImageResult save(VipsImage *image, int quality, void **jpeg, size_t *jpeg_length) {
    VipsArrayDouble *white = vips_array_double_newv(1, 255.0);
    int status = vips_jpegsave_buffer(
        image, jpeg, jpeg_length, "Q", quality, "strip", TRUE, "optimize_coding", TRUE,
        "background", white, NULL);
    vips_area_unref(VIPS_AREA(white));
    g_object_unref(image);
    return status == 0 ? EarshotImageOK : EarshotImageUnreadable;
}

EarshotImageResult earshot_vips_thumbnail(
    const void *source, size_t source_length, int side, int quality, int64_t pixel_limit,
    void **jpeg, size_t *jpeg_length) {
    EarshotImageResult result = EarshotImageUnreadable;
    VipsImage *header = vips_image_new_from_buffer(source, source_length, "", NULL);
    if (header != NULL) {
        int64_t pixels = (int64_t)vips_image_get_width(header) * vips_image_get_height(header);
        // Asked to convert a picture that has no profile, libvips 8.14 shifts its colours: blue turns violet.
        const char *profile = vips_image_get_typeof(header, VIPS_META_ICC_NAME) != 0 ? "srgb" : NULL;
        g_object_unref(header);
        VipsImage *small = NULL;
        if (pixels > pixel_limit) {
            result = EarshotImageTooLarge;
        } else if (vips_thumbnail_buffer(
                       (void *)source, source_length, &small, side, "height", side, "size", VIPS_SIZE_DOWN,
                       "export_profile", profile, NULL) == 0) {
            result = save(small, quality, jpeg, jpeg_length);
        }
    }
    vips_error_clear();
    return result;
}

EarshotImageResult earshot_vips_square(
    const void *source, size_t source_length, int quarter_turns, int left, int top, int side, int quality,
    void **jpeg, size_t *jpeg_length) {
    static const VipsAngle angles[] = {VIPS_ANGLE_D0, VIPS_ANGLE_D90, VIPS_ANGLE_D180, VIPS_ANGLE_D270};
    EarshotImageResult result = EarshotImageUnreadable;
    VipsImage *whole = vips_image_new_from_buffer(source, source_length, "", NULL);
    VipsImage *turned = NULL, *square = NULL;
    if (whole != NULL && vips_rot(whole, &turned, angles[quarter_turns & 3], NULL) == 0 &&
        vips_extract_area(turned, &square, left, top, side, side, NULL) == 0) {
        result = save(square, quality, jpeg, jpeg_length);
    }
    g_clear_object(&turned);
    g_clear_object(&whole);
    vips_error_clear();
    return result;
}

bool earshot_vips_measure(const void *source, size_t source_length, int *width, int *height) {
    VipsImage *header = vips_image_new_from_buffer(source, source_length, "", NULL);
    vips_error_clear();
    if (header == NULL) return false;
    bool is_on_its_side = vips_image_get_orientation_swap(header);
    *(is_on_its_side ? height : width) = vips_image_get_width(header);
    *(is_on_its_side ? width : height) = vips_image_get_height(header);
    g_object_unref(header);
    return true;
}

void earshot_vips_free(void *jpeg) { g_free(jpeg); }
