// Finds the headers that libvips needs. Its own pkg-config file adds -pthread, which SwiftPM refuses.
#include <glib-object.h>
