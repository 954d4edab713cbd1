#include "Properties.hpp"

#include <taglib/aiffproperties.h>
#include <taglib/apeproperties.h>
#include <taglib/asfproperties.h>
#include <taglib/flacfile.h>
#include <taglib/mp4properties.h>
#include <taglib/mpcproperties.h>
#include <taglib/mpegproperties.h>
#include <taglib/opusproperties.h>
#include <taglib/speexproperties.h>
#include <taglib/vorbisproperties.h>
#include <taglib/wavpackproperties.h>
#include <taglib/wavproperties.h>

using namespace TagLib;

namespace {

struct Format {
    const char *container = "";
    const char *codec = "";
    int bitDepth = 0;
    bool isEncrypted = false;
};

Format formatOf(File *file, AudioProperties *audio) {
    if (dynamic_cast<MPEG::Properties *>(audio)) return {"mp3", "mp3"};
    if (dynamic_cast<Vorbis::Properties *>(audio)) return {"ogg", "vorbis"};
    if (dynamic_cast<Ogg::Opus::Properties *>(audio)) return {"ogg", "opus"};
    if (dynamic_cast<Ogg::Speex::Properties *>(audio)) return {"ogg", "speex"};
    if (dynamic_cast<MPC::Properties *>(audio)) return {"mpc", "musepack"};
    if (auto *flac = dynamic_cast<FLAC::Properties *>(audio)) {
        return {dynamic_cast<FLAC::File *>(file) ? "flac" : "ogg", "flac", flac->bitsPerSample()};
    }
    if (auto *wav = dynamic_cast<RIFF::WAV::Properties *>(audio)) return {"wav", "pcm", wav->bitsPerSample()};
    if (auto *aiff = dynamic_cast<RIFF::AIFF::Properties *>(audio)) return {"aiff", "pcm", aiff->bitsPerSample()};
    if (auto *ape = dynamic_cast<APE::Properties *>(audio)) return {"ape", "ape", ape->bitsPerSample()};
    if (auto *wavPack = dynamic_cast<WavPack::Properties *>(audio)) {
        return {"wv", "wavpack", wavPack->bitsPerSample()};
    }
    if (auto *asf = dynamic_cast<ASF::Properties *>(audio)) {
        if (asf->codec() != ASF::Properties::WMA9Lossless) return {"asf", "wma", 0, asf->isEncrypted()};
        return {"asf", "wmalossless", asf->bitsPerSample(), asf->isEncrypted()};
    }
    if (auto *mp4 = dynamic_cast<MP4::Properties *>(audio)) {
        if (mp4->codec() != MP4::Properties::ALAC) return {"mp4", "aac", 0, mp4->isEncrypted()};
        return {"mp4", "alac", mp4->bitsPerSample(), mp4->isEncrypted()};
    }
    return {};
}

}  // namespace

EarshotAudioProperties propertiesOf(File *file) {
    AudioProperties *audio = file ? file->audioProperties() : nullptr;
    const Format format = formatOf(file, audio);
    if (!audio || audio->sampleRate() <= 0) return {"", "", 0, 0, 0, 0, 0, format.isEncrypted};
    return {format.container,    format.codec,      audio->lengthInMilliseconds(), audio->bitrate(),
            audio->sampleRate(), audio->channels(), format.bitDepth,               format.isEncrypted};
}
