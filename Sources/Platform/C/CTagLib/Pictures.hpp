#pragma once

#include <taglib/tfile.h>

#include "CTagLib.h"

/// Hands every picture embedded in `file` to the visitor.
void visitPictures(TagLib::File *file, const EarshotTagVisitor &visitor);
