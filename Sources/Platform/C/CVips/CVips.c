#include "CVips.h"

#include <vips/vips.h>

static void ignore_message(const char *domain, GLogLevelFlags level, const char *message, void *data) {}

bool earshot_vips_start(void) {
    if (VIPS_INIT("earshot") != 0) return false;
    // Covers come from strangers: keep to the loaders that libvips fuzzes.
    vips_block_untrusted_set(TRUE);
    // Results are cached on disk, and callers bring their own threads.
    vips_cache_set_max(0);
    vips_concurrency_set(1);
    g_log_set_handler("VIPS", G_LOG_LEVEL_WARNING, ignore_message, NULL);
    return true;
}

static EarshotImageResult shrink(
    const void *source, size_t length, bool has_profile, int side, void **jpeg, size_t *jpeg_length) {
    VipsImage *small = NULL;
    // Asked to convert a picture that has no profile, libvips 8.14 shifts its colours: blue turns violet.
    if (vips_thumbnail_buffer(
            (void *)source, length, &small, side, "height", side, "size", VIPS_SIZE_DOWN,
            "export_profile", has_profile ? "srgb" : NULL, NULL) != 0) {
        return EarshotImageUnreadable;
    }
    VipsArrayDouble *white = vips_array_double_newv(1, 255.0);
    int status = vips_jpegsave_buffer(
        small, jpeg, jpeg_length, "Q", 84, "strip", TRUE, "optimize_coding", TRUE,
        "background", white, NULL);
    vips_area_unref(VIPS_AREA(white));
    g_object_unref(small);
    return status == 0 ? EarshotImageOK : EarshotImageUnreadable;
}

EarshotImageResult earshot_vips_thumbnail(
    const void *source, size_t source_length, int side, int64_t pixel_limit,
    void **jpeg, size_t *jpeg_length) {
    EarshotImageResult result = EarshotImageUnreadable;
    VipsImage *header = vips_image_new_from_buffer(source, source_length, "", NULL);
    if (header != NULL) {
        int64_t pixels = (int64_t)vips_image_get_width(header) * vips_image_get_height(header);
        bool has_profile = vips_image_get_typeof(header, VIPS_META_ICC_NAME) != 0;
        g_object_unref(header);
        result = pixels > pixel_limit ? EarshotImageTooLarge
                                      : shrink(source, source_length, has_profile, side, jpeg, jpeg_length);
    }
    vips_error_clear();
    return result;
}

void earshot_vips_free(void *jpeg) { g_free(jpeg); }
