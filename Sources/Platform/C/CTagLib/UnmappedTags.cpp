#include "UnmappedTags.hpp"

#include <taglib/aifffile.h>
#include <taglib/asftag.h>
#include <taglib/id3v2tag.h>
#include <taglib/mp4tag.h>
#include <taglib/mpegfile.h>
#include <taglib/popularimeterframe.h>
#include <taglib/synchronizedlyricsframe.h>
#include <taglib/wavfile.h>

#include <cstdio>
#include <string>

using namespace TagLib;

namespace {

void add(const String &name, const StringList &values, PropertyMap &tags) {
    if (!values.isEmpty() && !tags.contains(name)) tags.insert(name, values);
}

/// Free-form items, such as ReplayGain, are named "----:owner:name".
void add(MP4::Tag *tag, PropertyMap &tags) {
    for (const auto &[name, item] : tag->itemMap()) {
        if (name.startsWith("----:")) add(name.substr(name.rfind(":") + 1), item.toStringList(), tags);
        if (name == "rate") add("RATING", item.toStringList(), tags);
    }
}

void add(ASF::Tag *tag, PropertyMap &tags) {
    for (const auto &[name, attributes] : tag->attributeListMap()) {
        StringList values;
        for (const auto &attribute : attributes) {
            if (attribute.type() == ASF::Attribute::UnicodeType) values.append(attribute.toString());
            if (attribute.type() == ASF::Attribute::BoolType) values.append(attribute.toBool() ? "1" : "0");
        }
        add(name, values, tags);
    }
}

/// Each piece is a line, unless the pieces are syllables and have line breaks of their own.
String asLRC(const ID3v2::SynchronizedLyricsFrame::SynchedTextList &pieces) {
    bool areSyllables = false;
    for (const auto &piece : pieces) areSyllables |= piece.text.find("\n") >= 0;
    String lyrics;
    bool isAtLineStart = true;
    for (const auto &piece : pieces) {
        bool breaksBefore = piece.text.startsWith("\n");
        if (!areSyllables || isAtLineStart || breaksBefore) {
            char time[32];
            std::snprintf(time, sizeof time, "\n[%u:%02u.%03u]", piece.time / 60000, piece.time / 1000 % 60,
                          piece.time % 1000);
            lyrics += time;
        }
        String words = piece.text.substr(breaksBefore ? 1 : 0);
        isAtLineStart = words.find("\n") >= 0;
        lyrics += words;
    }
    return lyrics;
}

/// Each player's rating from 0 to 255, a space, and its play count.
StringList popularimeters(ID3v2::Tag *tag) {
    StringList values;
    for (auto *any : tag->frameList("POPM")) {
        auto *frame = dynamic_cast<ID3v2::PopularimeterFrame *>(any);
        if (frame) values.append(std::to_string(frame->rating()) + " " + std::to_string(frame->counter()));
    }
    return values;
}

/// Gives the disc's subtitle, ratings, and timed lyrics in the LRC format.
void add(ID3v2::Tag *tag, PropertyMap &tags) {
    if (!tag) return;
    add("POPM", popularimeters(tag), tags);
    for (auto *frame : tag->frameList("TSST")) add("DISCSUBTITLE", frame->toString(), tags);

    using Frame = ID3v2::SynchronizedLyricsFrame;
    for (auto *any : tag->frameList("SYLT")) {
        auto *frame = dynamic_cast<Frame *>(any);
        if (!frame || frame->timestampFormat() != Frame::AbsoluteMilliseconds) continue;
        add("SYNCEDLYRICS", asLRC(frame->synchedText()), tags);
    }
}

}  // namespace

void addUnmappedTags(File *file, PropertyMap &tags) {
    if (auto *mp4 = dynamic_cast<MP4::Tag *>(file->tag())) {
        add(mp4, tags);
    } else if (auto *asf = dynamic_cast<ASF::Tag *>(file->tag())) {
        add(asf, tags);
    } else if (auto *mpeg = dynamic_cast<MPEG::File *>(file)) {
        add(mpeg->ID3v2Tag(), tags);
    } else if (auto *aiff = dynamic_cast<RIFF::AIFF::File *>(file)) {
        add(aiff->tag(), tags);
    } else if (auto *wav = dynamic_cast<RIFF::WAV::File *>(file)) {
        add(wav->ID3v2Tag(), tags);
    }
}
