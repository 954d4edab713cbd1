import SystemSupport

/// Builds FFmpeg's command lines. Every call blocks.
enum FFmpeg {
    /// Bare runs of frames, whose length FFmpeg estimates from the first few.
    static let containersWithoutLength: Set = [
        "aac", "ac3", "adx", "amr", "dts", "eac3", "gsm", "loas", "mlp", "mpeg", "mpegts", "shn", "spdif",
        "truehd",
    ]

    /// A file that is really a playlist could make FFmpeg read other files, so only these are accepted.
    private static let containers =
        containersWithoutLength.sorted() + [
            "aiff", "ape", "asf", "au", "avi", "caf", "dsf", "dtshd", "flac", "flv", "iff", "libopenmpt",
            "matroska", "mov", "mp3", "mpc", "mpc8", "nut", "ogg", "oma", "rm", "sox", "tak", "tta", "voc",
            "vqf", "w64", "wav", "wsd", "wv",
        ]

    /// `path` is only ever a local file's name, whatever characters it holds.
    static func url(of path: FilePath) -> FilePath {
        FilePath(bytes: "file:".utf8 + path.bytes)
    }

    /// One name for what FFmpeg calls, for example, "mov,mp4,m4a,3gp,3g2,mj2".
    static func container(named names: String) -> String {
        let first = String(names.prefix { $0 != "," })
        return ["mov": "mp4", "mpc8": "mpc"][first] ?? first
    }

    static func command(
        _ program: FilePath, reading path: FilePath, with inputOptions: [FilePath] = [], _ options: [FilePath]
    ) throws(FileError) -> Command {
        let limits: [FilePath] = [
            "-protocol_whitelist", "file", "-format_whitelist", FilePath(containers.joined(separator: ",")),
        ]
        let input = try limits + formatOptions(for: path) + inputOptions + ["-i", url(of: path)]
        return Command(program, ["-v", "error"] + input + options)
    }

    /// Of the first audio stream alone, with nothing in the output that differs from one run to the next.
    static func conversion(
        of path: FilePath, with inputOptions: [FilePath], _ options: [FilePath]
    ) throws(FileError) -> Command {
        let common: [FilePath] = [
            "-nostdin", "-y", "-map", "0:a:0", "-map_metadata", "-1", "-map_chapters", "-1",
            "-fflags", "+bitexact", "-flags:a", "+bitexact",
        ]
        return try command("ffmpeg", reading: path, with: inputOptions, common + options)
    }

    /// 0 if there is no sound. Copying packets is much quicker than decoding them, but leaves out the last one's length,
    /// and fails if they have no times.
    static func measureMicroseconds(of path: FilePath, by deadline: Deadline) throws -> Int {
        let hasLongPackets = try [.flac, .wv].contains(AudioLayout(file: OpenFile(path)).container())
        for codec: FilePath in hasLongPackets ? ["pcm_s16le"] : ["copy", "pcm_s16le"] {
            let options: [FilePath] = ["-c:a", codec, "-f", "null", "-progress", "pipe:1", "/dev/null"]
            let progress = try conversion(of: path, with: [], options).run(by: deadline, outputLimit: 1 << 20)
            let times = String(decoding: progress, as: UTF8.self).split(separator: "\n")
                .compactMap { $0.hasPrefix("out_time_us=") ? Int($0.trimmingPrefix("out_time_us=")) : nil }
            if let end = times.last, end > 0 { return end }
        }
        return 0
    }

    private static func formatOptions(for path: FilePath) throws(FileError) -> [FilePath] {
        let layout = AudioLayout(file: try OpenFile(path))
        guard try layout.container() == .wav else { return [] }
        // FFmpeg finds DTS only near the start. After a few seconds of silence, it would play it as noise.
        if try layout.wavContent() == .dts { return ["-f", "dts"] }
        return try layout.isPipedRF64() ? ["-ignore_length", "1"] : []
    }
}
