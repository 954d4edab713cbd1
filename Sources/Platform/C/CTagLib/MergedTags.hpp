#pragma once

#include <taglib/tfile.h>
#include <taglib/tpropertymap.h>

/// Adds, from each of a file's tags in turn, the names that are still missing. TagLib itself reads only the first.
void fillGaps(TagLib::PropertyMap &tags, TagLib::File *file);
