#pragma once

#include <taglib/tfile.h>
#include <taglib/tpropertymap.h>

/// Adds the tags that TagLib 1.13 leaves out of a file's property map.
void addUnmappedTags(TagLib::File *file, TagLib::PropertyMap &tags);
