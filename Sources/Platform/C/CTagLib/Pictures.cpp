#include "Pictures.hpp"

#include <taglib/aifffile.h>
#include <taglib/apefile.h>
#include <taglib/apetag.h>
#include <taglib/asffile.h>
#include <taglib/attachedpictureframe.h>
#include <taglib/flacfile.h>
#include <taglib/id3v2tag.h>
#include <taglib/mp4file.h>
#include <taglib/mpcfile.h>
#include <taglib/mpegfile.h>
#include <taglib/wavfile.h>
#include <taglib/wavpackfile.h>
#include <taglib/xiphcomment.h>

using namespace TagLib;

namespace {

void offer(const ByteVector &bytes, bool isFront, const EarshotTagVisitor &visitor) {
    if (!bytes.isEmpty()) visitor.picture(visitor.context, bytes.data(), bytes.size(), isFront);
}

/// ID3, FLAC and ASF number the kinds of picture alike. The back is never the cover.
void offerByType(const ByteVector &bytes, int type, const EarshotTagVisitor &visitor) {
    if (type != FLAC::Picture::BackCover) offer(bytes, type == FLAC::Picture::FrontCover, visitor);
}

void visit(ID3v2::Tag *tag, const EarshotTagVisitor &visitor) {
    if (!tag) return;
    for (auto *frame : tag->frameList("APIC")) {
        if (auto *picture = dynamic_cast<ID3v2::AttachedPictureFrame *>(frame)) {
            offerByType(picture->picture(), picture->type(), visitor);
        }
    }
}

void visit(const List<FLAC::Picture *> &pictures, const EarshotTagVisitor &visitor) {
    for (auto *picture : pictures) {
        offerByType(picture->data(), picture->type(), visitor);
    }
}

void visit(APE::Tag *tag, const EarshotTagVisitor &visitor) {
    if (!tag) return;
    for (const auto &[name, item] : tag->itemListMap()) {
        if (!name.startsWith("COVER ART") || name == "COVER ART (BACK)") continue;
        // A file name and a zero byte come before the picture.
        const ByteVector bytes = item.binaryData();
        offer(bytes.mid(bytes.find('\0') + 1), name == "COVER ART (FRONT)", visitor);
    }
}

void visit(MP4::Tag *tag, const EarshotTagVisitor &visitor) {
    if (!tag) return;
    for (const auto &cover : tag->item("covr").toCoverArtList()) offer(cover.data(), true, visitor);
}

void visit(ASF::Tag *tag, const EarshotTagVisitor &visitor) {
    if (!tag) return;
    for (const auto &attribute : tag->attribute("WM/Picture")) {
        const ASF::Picture picture = attribute.toPicture();
        if (!picture.isValid()) continue;
        offerByType(picture.picture(), picture.type(), visitor);
    }
}

}  // namespace

void visitPictures(File *file, const EarshotTagVisitor &visitor) {
    if (auto *mpeg = dynamic_cast<MPEG::File *>(file)) {
        visit(mpeg->ID3v2Tag(), visitor);
        visit(mpeg->APETag(), visitor);
    } else if (auto *flac = dynamic_cast<FLAC::File *>(file)) {
        visit(flac->pictureList(), visitor);
        visit(flac->ID3v2Tag(), visitor);
    } else if (auto *mp4 = dynamic_cast<MP4::File *>(file)) {
        visit(mp4->tag(), visitor);
    } else if (auto *wav = dynamic_cast<RIFF::WAV::File *>(file)) {
        visit(wav->ID3v2Tag(), visitor);
    } else if (auto *aiff = dynamic_cast<RIFF::AIFF::File *>(file)) {
        visit(aiff->tag(), visitor);
    } else if (auto *ape = dynamic_cast<APE::File *>(file)) {
        visit(ape->APETag(), visitor);
    } else if (auto *wavPack = dynamic_cast<WavPack::File *>(file)) {
        visit(wavPack->APETag(), visitor);
    } else if (auto *musepack = dynamic_cast<MPC::File *>(file)) {
        visit(musepack->APETag(), visitor);
    } else if (auto *asf = dynamic_cast<ASF::File *>(file)) {
        visit(asf->tag(), visitor);
    } else if (auto *comment = dynamic_cast<Ogg::XiphComment *>(file->tag())) {
        visit(comment->pictureList(), visitor);
    }
}
