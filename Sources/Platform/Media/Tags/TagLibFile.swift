import CTagLib
import Cryptography
import SystemSupport

/// A file as TagLib reads it. A damaged file can crash or hang TagLib, so only a child process does this.
struct TagLibFile {
    /// Its `container` is empty if TagLib found only tags, or nothing.
    let audio: AudioFile
    /// Whether there is no need to ask FFmpeg, which takes hundreds of times as long.
    let isComplete: Bool
    /// The front cover, or else the first picture.
    let picture: [UInt8]?

    init(_ path: FilePath) throws(UnreadableFile) {
        switch AudioFileName(path) {
        case .locked: throw UnreadableFile.locked
        case .unsupported: throw UnreadableFile.unsupported
        case .readable, .possibleVideo, nil: break
        }
        do {
            self = try Self.read(AudioLayout(file: OpenFile(path)))
        } catch let error as FileError {
            throw .cannotOpen(error.code.description)
        } catch {
            throw error as? UnreadableFile ?? .notAudio
        }
    }

    private init(audio: AudioFile, isComplete: Bool, picture: [UInt8]?) {
        self.audio = audio
        self.isComplete = isComplete
        self.picture = picture
    }

    private static func read(_ layout: AudioLayout) throws -> TagLibFile {
        let file = layout.file
        guard file.stamp.size > 0 else { throw UnreadableFile.empty }
        let container = try layout.container()
        if container == nil, try layout.isLocked() { throw UnreadableFile.locked }

        let collector = TagCollector()
        let format = try layout.extensionForTagLib(container)
        let id3 =
            try ID3Repair.repairedTag(in: file, at: layout.startOfID3(in: container), always: format == nil)
            ?? []
        let found = file.withDescriptor {
            earshot_read_tags($0, Int(file.stamp.size), format, id3, id3.count, collector.visitor)
        }
        guard !found.is_encrypted else { throw UnreadableFile.locked }

        var audio = AudioFile(
            container: String(cString: found.container), codec: String(cString: found.codec),
            milliseconds: Int(found.milliseconds), kilobitsPerSecond: Int(found.kilobits_per_second),
            sampleRate: Int(found.sample_rate), channels: Int(found.channels), bitDepth: Int(found.bit_depth),
            pictureName: collector.picture.map { Digest.name(of: $0) }, tags: collector.tags)
        if container == .flac, let block = try layout.flacCueBlock(),
            let sheet = FLACCueBlock(block).cueSheet(for: audio)
        {
            audio.tags.fillGaps(from: ["CUESHEET": sheet])
        }
        if !audio.container.isEmpty { try AudioSampler(file: file, container: audio.container).sign(&audio) }

        var isComplete = false
        if let container, container.rawValue == audio.container, audio.milliseconds > 0 {
            isComplete = try layout.isPlain(container) && !audio.mayBeCompressedDTS
        }
        return TagLibFile(audio: audio, isComplete: isComplete, picture: collector.picture)
    }
}

extension AudioLayout {
    /// TagLib goes by the extension, and downloads are often misnamed. `nil` for a container that it does not know.
    fileprivate func extensionForTagLib(_ container: Container?) throws(FileError) -> String? {
        switch container {
        case .ogg:
            let head = try file.read(upTo: 48, at: 0)
            return head.has("OpusHead", at: 28) ? "opus" : head.has("Speex", at: 28) ? "spx" : "oga"
        case .aiff, .ape, .asf, .flac, .mp3, .mp4, .mpc, .wav, .wv: return container?.rawValue
        case .dsf, .tak, .tta: return nil
        // An MP3 may start with junk.
        case nil: return file.path.fileExtension == "mp3" ? "mp3" : nil
        }
    }
}

/// Receives what the C++ code finds.
private final class TagCollector {
    private(set) var tags = Tags()
    private(set) var picture: [UInt8]?
    private var hasFront = false

    /// It may be used for as long as this object lasts.
    var visitor: EarshotTagVisitor {
        EarshotTagVisitor(
            context: Unmanaged.passUnretained(self).toOpaque(),
            tag: { context, name, value in
                TagCollector.at(context).tags.append(String(cString: name), String(cString: value))
            },
            picture: { context, bytes, count, isFront in
                TagCollector.at(context).offer(
                    UnsafeRawBufferPointer(start: bytes, count: count), isFront: isFront)
            })
    }

    private static func at(_ context: UnsafeMutableRawPointer) -> TagCollector {
        Unmanaged.fromOpaque(context).takeUnretainedValue()
    }

    private func offer(_ bytes: UnsafeRawBufferPointer, isFront: Bool) {
        guard bytes.count <= Thumbnailer.byteLimit, picture == nil || (isFront && !hasFront) else { return }
        picture = Array(bytes)
        hasFront = isFront
    }
}
