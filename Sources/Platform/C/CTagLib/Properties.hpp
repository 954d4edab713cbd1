#pragma once

#include <taglib/tfile.h>

#include "CTagLib.h"

/// What TagLib found out about the audio of a file, which may be null.
EarshotAudioProperties propertiesOf(TagLib::File *file);
