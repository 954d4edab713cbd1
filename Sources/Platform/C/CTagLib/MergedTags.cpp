#include "MergedTags.hpp"

#include <taglib/apefile.h>
#include <taglib/apetag.h>
#include <taglib/flacfile.h>
#include <taglib/id3v1tag.h>
#include <taglib/id3v2tag.h>
#include <taglib/mpcfile.h>
#include <taglib/mpegfile.h>
#include <taglib/wavfile.h>
#include <taglib/wavpackfile.h>

#include <algorithm>

#include "UnmappedTags.hpp"

using namespace TagLib;

namespace {

/// A program that cannot write a script leaves a question mark for each character.
bool saysSomething(const StringList &values) {
    return std::any_of(values.begin(), values.end(), [](const String &value) {
        return std::any_of(value.begin(), value.end(), [](wchar_t c) { return c != ' ' && c != '?' && c != 0; });
    });
}

void fill(PropertyMap &tags, const PropertyMap &others) {
    for (const auto &[name, values] : others) {
        if (saysSomething(values) && !saysSomething(tags.value(name))) tags.replace(name, values);
    }
}

/// `Tag::properties` is not virtual in TagLib 1.13, so each kind of tag must be called as itself.
template <typename Kind>
void fill(PropertyMap &tags, Kind *tag) {
    if (tag) fill(tags, tag->properties());
}

void fill(PropertyMap &tags, ID3v1::Tag *tag) {
    if (!tag) return;
    PropertyMap others = tag->properties();
    // Genre 0 is Blues, but it is far more often a byte that was never set.
    if (tag->genreNumber() == 0) others.erase("GENRE");
    fill(tags, others);
}

}  // namespace

void fillGaps(PropertyMap &tags, File *file) {
    if (tags.isEmpty()) {
        tags = file->properties();
    } else {
        fill(tags, file->properties());
    }
    if (auto *mpeg = dynamic_cast<MPEG::File *>(file)) {
        fill(tags, mpeg->APETag());
        if (mpeg->hasID3v1Tag()) fill(tags, mpeg->ID3v1Tag());
    } else if (auto *flac = dynamic_cast<FLAC::File *>(file)) {
        fill(tags, flac->ID3v2Tag());
        fill(tags, flac->ID3v1Tag());
    } else if (auto *wav = dynamic_cast<RIFF::WAV::File *>(file)) {
        fill(tags, wav->InfoTag());
    } else if (auto *ape = dynamic_cast<APE::File *>(file)) {
        fill(tags, ape->ID3v1Tag());
    } else if (auto *wavPack = dynamic_cast<WavPack::File *>(file)) {
        fill(tags, wavPack->ID3v1Tag());
    } else if (auto *musepack = dynamic_cast<MPC::File *>(file)) {
        fill(tags, musepack->ID3v1Tag());
    }
    addUnmappedTags(file, tags);
}
