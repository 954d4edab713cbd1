#include <taglib/apefile.h>
#include <taglib/fileref.h>
#include <taglib/id3v2framefactory.h>
#include <taglib/infotag.h>
#include <taglib/mpegfile.h>
#include <taglib/tbytevectorstream.h>
#include <taglib/tpropertymap.h>

#include "CTagLib.h"
#include "DescriptorStream.hpp"
#include "MergedTags.hpp"
#include "Pictures.hpp"
#include "Properties.hpp"

using namespace TagLib;

namespace {

/// TagLib drops RIFF INFO text that is not UTF-8. As Latin-1 its bytes survive, to be repaired later.
class LenientText final : public RIFF::Info::StringHandler {
public:
    String parse(const ByteVector &bytes) const override {
        const String text(bytes, String::UTF8);
        return text.isEmpty() ? String(bytes, String::Latin1) : text;
    }
};

void read(File *file, PropertyMap &tags, const EarshotTagVisitor &visitor) {
    fillGaps(tags, file);
    visitPictures(file, visitor);
}

}  // namespace

EarshotAudioProperties earshot_read_tags(
    int descriptor, long size, const char *extension, const unsigned char *id3, size_t id3_length,
    EarshotTagVisitor visitor) {
    static const LenientText lenient;
    RIFF::Info::Tag::setStringHandler(&lenient);

    PropertyMap tags;
    if (id3_length > 0) {
        ByteVectorStream bytes(ByteVector(reinterpret_cast<const char *>(id3), id3_length));
        MPEG::File tagAlone(&bytes, ID3v2::FrameFactory::instance(), false);
        read(&tagAlone, tags, visitor);
    }

    DescriptorStream stream(descriptor, size, extension ? extension : "");
    const FileRef reference = extension ? FileRef(&stream) : FileRef(new APE::File(&stream, false));
    File *file = reference.isNull() ? nullptr : reference.file();
    if (file) read(file, tags, visitor);
    for (const auto &[name, values] : tags) {
        for (const auto &value : values) {
            visitor.tag(visitor.context, name.toCString(true), value.toCString(true));
        }
    }
    return propertiesOf(file);
}
