import SystemSupport

/// Builds FFmpeg's command lines.
enum FFmpeg {
    /// A file that is really a playlist could make FFmpeg read other files, so only these are accepted.
    private static let containers = "aac,aiff,ape,asf,dsf,flac,iff,mov,mp3,mpc,mpc8,ogg,wav,wv"

    /// `path` is only ever a local file's name, whatever characters it holds.
    static func url(of path: FilePath) -> FilePath {
        FilePath(bytes: "file:".utf8 + path.bytes)
    }

    static func command(
        _ program: FilePath, reading path: FilePath, with inputOptions: [FilePath] = [], _ options: [FilePath]
    ) -> Command {
        let input: [FilePath] = [
            "-v", "error", "-protocol_whitelist", "file", "-format_whitelist", FilePath(containers),
        ]
        return Command(program, input + inputOptions + ["-i", url(of: path)] + options)
    }

    /// Of the first audio stream alone, with nothing in the output that differs from one run to the next.
    static func conversion(of path: FilePath, with inputOptions: [FilePath], _ options: [FilePath]) -> Command
    {
        let common: [FilePath] = [
            "-nostdin", "-y", "-map", "0:a:0", "-map_metadata", "-1", "-map_chapters", "-1",
            "-fflags", "+bitexact", "-flags:a", "+bitexact",
        ]
        return command("ffmpeg", reading: path, with: inputOptions, common + options)
    }
}
