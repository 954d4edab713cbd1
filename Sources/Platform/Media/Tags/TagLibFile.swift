import CTagLib
import Cryptography
import SystemSupport

/// A file as TagLib reads it. A damaged file can crash or hang TagLib, so only a child process does this.
struct TagLibFile {
    static let extensions: Set = [
        "mp3", "flac", "m4a", "m4b", "ogg", "oga", "opus", "wav", "aif", "aiff", "aifc", "ape", "wv", "wma",
        "mpc",
    ]

    let audio: AudioFile
    /// The front cover, or else the first picture.
    let picture: [UInt8]?

    init(_ path: FilePath) throws(UnreadableFile) {
        let collector = Collector()
        let visitor = EarshotTagVisitor(
            context: Unmanaged.passUnretained(collector).toOpaque(),
            tag: { context, name, value in
                Collector.at(context).tags.append(String(cString: name), String(cString: value))
            },
            picture: { context, bytes, count, isFront in
                Collector.at(context).offer(
                    UnsafeRawBufferPointer(start: bytes, count: count), isFront: isFront)
            })

        let (file, head) = try Self.reading { () throws(FileError) in
            let file = try OpenFile(path)
            return (file, try file.read(upTo: 48, at: 0))
        }
        guard !head.isEmpty else { throw .empty }
        let format = Self.format(startingWith: head) ?? path.fileExtension
        let found = withUnsafeTemporaryAllocation(of: EarshotAudioProperties.self, capacity: 1) { result in
            guard let properties = result.baseAddress,
                file.withDescriptor({
                    earshot_read_tags($0, Int(file.stamp.size), format, visitor, properties)
                })
            else { return EarshotAudioProperties?.none }
            return properties.pointee
        }
        guard let found else { throw .notAudio }

        let container = String(cString: found.container)
        var audio = AudioFile(
            container: container, codec: String(cString: found.codec),
            milliseconds: Int(found.milliseconds), kilobitsPerSecond: Int(found.kilobits_per_second),
            sampleRate: Int(found.sample_rate), channels: Int(found.channels),
            pictureName: collector.picture.map { Digest.name(of: $0) }, tags: collector.tags)
        try Self.reading { () throws(FileError) in
            try AudioSampler(file: file, container: container).sign(&audio)
        }
        self.audio = audio
        picture = collector.picture
    }

    private static func reading<Value>(_ work: () throws(FileError) -> Value) throws(UnreadableFile) -> Value
    {
        do {
            return try work()
        } catch {
            throw .cannotOpen(error.code.description)
        }
    }

    /// The extension that the file should have: downloads are often misnamed.
    private static func format(startingWith head: [UInt8]) -> String? {
        func has(_ mark: String, at offset: Int = 0) -> Bool {
            head.dropFirst(offset).starts(with: mark.utf8)
        }
        if has("fLaC") { return "flac" }
        if has("ftyp", at: 4) { return "m4a" }
        if has("WAVE", at: 8) { return "wav" }
        if has("MAC ") { return "ape" }
        if has("OggS") { return has("OpusHead", at: 28) ? "opus" : "oga" }
        return nil
    }
}

private final class Collector {
    var tags = Tags()
    private(set) var picture: [UInt8]?
    private var hasFront = false

    static func at(_ context: UnsafeMutableRawPointer) -> Collector {
        Unmanaged.fromOpaque(context).takeUnretainedValue()
    }

    func offer(_ bytes: UnsafeRawBufferPointer, isFront: Bool) {
        guard bytes.count <= Thumbnailer.byteLimit, picture == nil || (isFront && !hasFront) else { return }
        picture = Array(bytes)
        hasFront = isFront
    }
}
