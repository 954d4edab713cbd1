// GLib, for its checksums and for the headers that libvips needs, whose own pkg-config file adds -pthread, which SwiftPM refuses.
#include <glib-object.h>
