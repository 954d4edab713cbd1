import Foundation
import SystemSupport

/// The part of ffprobe's JSON that a scan uses.
struct ProbeReport: Decodable {
    struct Stream: Decodable {
        let codecType: String?
        let codecName: String?
        let codecTagString: String?
        let profile: String?
        let sampleRate: String?
        let sampleFmt: String?
        let bitRate: String?
        let channels: Int?
        let bitsPerSample: Int?
        let bitsPerRawSample: String?
        let duration: String?
        let disposition: [String: Int]?
        let tags: [String: String]?
    }

    struct Format: Decodable {
        let formatName: String
        let duration: String?
        let tags: [String: String]?
    }

    static let options: [FilePath] = ["-of", "json", "-show_format", "-show_streams"]

    /// TagLib's names for the tags that FFmpeg calls something else. Matroska's may start with what they are about.
    private static let tagNames = [
        "ALBUM_ARTIST": "ALBUMARTIST", "TRACK": "TRACKNUMBER", "DISC": "DISCNUMBER",
        "ARTIST-SORT": "ARTISTSORT", "ALBUM-SORT": "ALBUMSORT", "TITLE-SORT": "TITLESORT",
        "TSO2": "ALBUMARTISTSORT", "TCMP": "COMPILATION", "TDOR": "ORIGINALDATE", "TORY": "ORIGINALDATE",
        "MUSICBRAINZ ALBUM ID": "MUSICBRAINZ_ALBUMID", "MUSICBRAINZ ARTIST ID": "MUSICBRAINZ_ARTISTID",
        "MUSICBRAINZ ALBUM ARTIST ID": "MUSICBRAINZ_ALBUMARTISTID", "AUTHOR": "ARTIST",
        "PART_NUMBER": "TRACKNUMBER", "DATE_RELEASED": "RELEASEDATE", "DATE_RECORDED": "ORIGINALDATE",
        "ALBUM/TITLE": "ALBUM", "ALBUM/ARTIST": "ALBUMARTIST", "ALBUM/PART_NUMBER": "DISCNUMBER",
        "ALBUM/TOTAL_PARTS": "TRACKTOTAL",
    ]

    let streams: [Stream]
    let format: Format

    init?(json: [UInt8]) {
        let decoder = JSONDecoder()
        decoder.keyDecodingStrategy = .convertFromSnakeCase
        guard let report = try? decoder.decode(Self.self, from: Data(json)) else { return nil }
        self = report
    }

    var container: String { FFmpeg.container(named: format.formatName) }
    var audio: Stream? { streams.first { $0.codecType == "audio" } }
    var pictures: [Stream] { streams.filter { $0.codecType == "video" } }

    /// The file's, and where it lacks one, the audio stream's.
    var tags: Tags {
        var tags = Self.tags(format.tags)
        tags.fillGaps(from: Self.tags(audio?.tags))
        return tags
    }

    private static func tags(_ written: [String: String]?) -> Tags {
        var tags = Tags()
        for (key, value) in (written ?? [:]).sorted(by: <) {
            let name = key.uppercased()
            let bare = String(name.trimmingPrefix("ALBUM/").trimmingPrefix("TRACK/"))
            tags.append(tagNames[name] ?? tagNames[bare] ?? bare, value)
        }
        return tags
    }
}

extension ProbeReport.Stream {
    private static let losslessCodecs: Set = [
        "alac", "ape", "dst", "flac", "mlp", "mp4als", "ralf", "shorten", "tak", "truehd", "tta", "wavpack",
        "wmalossless",
    ]
    private static let lossyPCM: Set = ["pcm_alaw", "pcm_mulaw"]
    private static let encryptedCodecTags: Set = ["aavd", "drms", "enca"]

    var isEncrypted: Bool { codecTagString.map(Self.encryptedCodecTags.contains) ?? false }
    /// Whether it is a cover, and not a video.
    var isAttached: Bool { disposition?["attached_pic"] == 1 }

    /// With one name for all kinds of PCM, and for all of DSD, as TagLib's reader has.
    var codec: String {
        guard let codecName else { return "" }
        if codecName.hasPrefix("dsd_") || codecName == "dst" { return "dsd" }
        return codecName.hasPrefix("pcm_") && !Self.lossyPCM.contains(codecName) ? "pcm" : codecName
    }

    /// 0 for lossy audio.
    var bitDepth: Int {
        if codec == "dsd" { return 1 }
        guard codec == "pcm" || Self.losslessCodecs.contains(codec) || profile == "DTS-HD MA" else {
            return 0
        }
        let stated = [bitsPerRawSample.flatMap { Int($0) }, bitsPerSample].compactMap(\.self).first { $0 > 0 }
        return stated ?? (sampleFmt?.hasPrefix("s16") == true ? 16 : 24)
    }
}
