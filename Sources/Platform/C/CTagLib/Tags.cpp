#include <taglib/aifffile.h>
#include <taglib/apeproperties.h>
#include <taglib/asfproperties.h>
#include <taglib/fileref.h>
#include <taglib/flacfile.h>
#include <taglib/infotag.h>
#include <taglib/mp4properties.h>
#include <taglib/mpcproperties.h>
#include <taglib/mpegproperties.h>
#include <taglib/opusproperties.h>
#include <taglib/tpropertymap.h>
#include <taglib/vorbisproperties.h>
#include <taglib/wavpackproperties.h>
#include <taglib/wavproperties.h>

#include <string>
#include <tuple>
#include <utility>

#include "CTagLib.h"
#include "DescriptorStream.hpp"
#include "Pictures.hpp"
#include "UnmappedTags.hpp"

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

template <typename Kind, typename Value>
bool is(Value *value) {
    return dynamic_cast<Kind *>(value) != nullptr;
}

std::pair<const char *, const char *> containerAndCodec(File *file, AudioProperties *audio) {
    if (is<MPEG::Properties>(audio)) return {"mp3", "mp3"};
    if (is<FLAC::Properties>(audio)) return {is<FLAC::File>(file) ? "flac" : "ogg", "flac"};
    if (is<Vorbis::Properties>(audio)) return {"ogg", "vorbis"};
    if (is<Ogg::Opus::Properties>(audio)) return {"ogg", "opus"};
    if (is<RIFF::WAV::Properties>(audio)) return {"wav", "pcm"};
    if (is<RIFF::AIFF::Properties>(audio)) return {"aiff", "pcm"};
    if (is<APE::Properties>(audio)) return {"ape", "ape"};
    if (is<WavPack::Properties>(audio)) return {"wv", "wavpack"};
    if (is<MPC::Properties>(audio)) return {"mpc", "musepack"};
    if (is<ASF::Properties>(audio)) return {"asf", "wma"};
    if (auto *mp4 = dynamic_cast<MP4::Properties *>(audio)) {
        return {"mp4", mp4->codec() == MP4::Properties::ALAC ? "alac" : "aac"};
    }
    return {"", ""};
}

}  // namespace

bool earshot_read_tags(
    int descriptor, long size, const char *extension, EarshotTagVisitor visitor,
    EarshotAudioProperties *properties) {
    static const LenientText lenient;
    RIFF::Info::Tag::setStringHandler(&lenient);

    DescriptorStream stream(descriptor, size, extension);
    const FileRef reference(&stream);
    if (reference.isNull()) return false;
    AudioProperties *audio = reference.audioProperties();
    if (!audio || audio->sampleRate() <= 0) return false;

    std::tie(properties->container, properties->codec) = containerAndCodec(reference.file(), audio);
    properties->milliseconds = audio->lengthInMilliseconds();
    properties->kilobits_per_second = audio->bitrate();
    properties->sample_rate = audio->sampleRate();
    properties->channels = audio->channels();

    PropertyMap tags = reference.file()->properties();
    addUnmappedTags(reference.file(), tags);
    for (const auto &[name, values] : tags) {
        for (const auto &value : values) {
            visitor.tag(visitor.context, name.toCString(true), value.toCString(true));
        }
    }
    visitPictures(reference.file(), visitor);
    return true;
}
