#include "CVips.h"

#include <vips/vips.h>

/// Leaves what it makes in `parts`, which has room for eight images.
static int letter(
    VipsImage **parts, const void *rgb, int side, const char *markup, const char *font, void **jpeg,
    size_t *jpeg_length) {
    const int margin = side / 12;
    const int width = side - 2 * margin, height = side * 2 / 5;
    parts[0] = vips_image_new_from_memory(rgb, (size_t)side * side * 3, side, side, 3, VIPS_FORMAT_UCHAR);
    if (parts[0] == NULL) return -1;
    if (vips_text(&parts[1], markup, "font", font, "width", width, "dpi", side / 2, NULL) != 0) return -1;

    // A title that is too long for the full size is set as large as it fits.
    VipsImage *text = parts[1];
    if (vips_image_get_width(text) > width || vips_image_get_height(text) > height) {
        if (vips_text(&parts[2], markup, "font", font, "width", width, "height", height, NULL) != 0) return -1;
        text = parts[2];
    }
    const int top = side - margin - vips_image_get_height(text);
    const double white[] = {255, 255, 255};
    parts[3] = vips_image_new_from_image(parts[0], white, 3);
    return parts[3] == NULL || vips_embed(text, &parts[4], margin, top, side, side, NULL) ||
           vips_ifthenelse(parts[4], parts[3], parts[0], &parts[5], "blend", TRUE, NULL) ||
           vips_copy(parts[5], &parts[6], "interpretation", VIPS_INTERPRETATION_sRGB, NULL) ||
           vips_jpegsave_buffer(parts[6], jpeg, jpeg_length, "Q", 82, "strip", TRUE, NULL);
}

EarshotImageResult earshot_vips_poster(
    const void *rgb, int side, const char *title, const char *font, void **jpeg, size_t *jpeg_length) {
    VipsImage *owner = vips_image_new();
    char *markup = g_markup_escape_text(title, -1);
    VipsImage **parts = (VipsImage **)vips_object_local_array(VIPS_OBJECT(owner), 8);
    int status = letter(parts, rgb, side, markup, font, jpeg, jpeg_length);
    g_free(markup);
    g_object_unref(owner);
    vips_error_clear();
    return status == 0 ? EarshotImageOK : EarshotImageUnreadable;
}
