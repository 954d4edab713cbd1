import SystemSupport

/// Real media files, made with FFmpeg or, where hundreds are needed, by hand.
public enum Samples {
    /// A second of a tone, in the format that the extension and `options` name.
    public static func encode(
        to path: FilePath, tags: [String: String] = [:], options: [FilePath] = []
    ) async throws {
        let metadata = tags.flatMap { name, value -> [FilePath] in ["-metadata", "\(name)=\(value)"] }
        let input: [FilePath] = ["-v", "error", "-y", "-f", "lavfi", "-i", "sine=440:duration=1"]
        try await run("ffmpeg", input + options + metadata + [path])
    }

    /// What FFmpeg writes with these options, which name the format. Through a pipe, it cannot go back to fill in lengths.
    public static func piped(_ options: String, sound: String = "sine=440:duration=3") async throws -> [UInt8]
    {
        let words = options.split(separator: " ").map { FilePath(String($0)) }
        return try await run("ffmpeg", ["-v", "error", "-f", "lavfi", "-i", FilePath(sound)] + words + ["-"])
    }

    /// The same as a file, with its headers complete.
    public static func encoded(
        _ options: String, sound: String = "sine=440:duration=3"
    ) async throws -> [UInt8] {
        let scratch = try Scratch()
        defer { withExtendedLifetime(scratch) {} }
        let words = options.split(separator: " ").map { FilePath(String($0)) }
        try await run(
            "ffmpeg", ["-v", "error", "-f", "lavfi", "-i", FilePath(sound)] + words + [scratch.path / "file"])
        return try (scratch.path / "file").contents(limit: 1 << 26)
    }

    /// A PNG of one colour.
    public static func picture(_ colour: String, size: String = "64x64") async throws -> [UInt8] {
        let input: [FilePath] = ["-v", "error", "-f", "lavfi", "-i", "color=\(colour):size=\(size)"]
        return try await run("ffmpeg", input + ["-frames:v", "1", "-c:v", "png", "-f", "image2pipe", "-"])
    }

    /// A valid MP3 of silence with an ID3v2.4 tag. `tags` is by frame id, such as `TIT2`.
    /// Files that differ in `sound` differ in their audio's bytes.
    public static func mp3(
        _ tags: [String: String], sound: String = "", frames: Int = 40,
        pictures: [(type: UInt8, png: [UInt8])] = []
    )
        -> [UInt8]
    {
        let utf8: UInt8 = 3
        var body = tags.sorted(by: <).flatMap { frame($0.key, [utf8] + $0.value.utf8) }
        for (type, png) in pictures {
            let description = [UInt8(ascii: "a") + type, 0]
            body += frame("APIC", [utf8] + "image/png\0".utf8 + [type] + description + png)
        }
        let tag = body.isEmpty ? [] : "ID3".utf8 + [4, 0, 0] + size(of: body) + body
        // MPEG-1 layer III, 128 kbit/s at 44.1 kHz: 417 bytes and 26 ms to a frame.
        let silence: [UInt8] =
            [0xFF, 0xFB, 0x90, 0x00] + [UInt8](repeating: 0, count: 413 - sound.utf8.count) + sound.utf8
        return tag + repeatElement(silence, count: frames).joined()
    }

    private static func frame(_ id: String, _ content: [UInt8]) -> [UInt8] {
        id.utf8 + size(of: content) + [0, 0] + content
    }

    private static func size(of bytes: [UInt8]) -> [UInt8] {
        [21, 14, 7, 0].map { UInt8(bytes.count >> $0 & 0x7F) }
    }
}

extension String {
    /// As a program that knows no Unicode would have saved it. `encoding` is a name that `iconv` knows.
    public func bytes(in encoding: String) async throws -> [UInt8] {
        try await run(
            "sh", ["-c", #"printf %s "$0" | iconv -f UTF-8 -t "$1""#, FilePath(self), FilePath(encoding)])
    }

    /// As such bytes look in a tag that claims to be Latin-1.
    public func disguised(in encoding: String) async throws -> String {
        String(UnicodeScalarView(try await bytes(in: encoding).map { Unicode.Scalar($0) }))
    }
}
