import SystemSupport

extension Doctor {
    /// What Earshot starts, beside itself. Blocks.
    var programs: [Finding] {
        let others: [(program: FilePath, package: String, use: String)] = [
            ("pdftotext", "poppler-utils", "reads PDF sources"),
            ("espeak-ng", "espeak-ng", "is the fallback voice"),
            ("zbarimg", "zbar-tools", "reads QR codes in images"),
        ]
        return [ffmpeg]
            + others.map { program, package, use in
                Command(program).installedProgram() == nil
                    ? Finding(
                        .lacking, "\(program)", "it \(use), and is missing. Run: apt install \(package)")
                    : Finding(.fine, "\(program)", "it is installed.")
            }
    }

    private var ffmpeg: Finding {
        let advice =
            "Transcoding, gapless playback, fingerprints and episodes need it. Run: apt install ffmpeg"
        func words(of program: FilePath, _ option: FilePath) throws -> [String] {
            let output = try Command(program, ["-hide_banner", option]).run(
                by: Deadline(after: .seconds(30)), outputLimit: 1 << 20)
            return String(decoding: output, as: UTF8.self).split(whereSeparator: \.isWhitespace).map(
                String.init)
        }
        return Finding("FFmpeg", advice: advice) {
            let abilities = try Set(words(of: "ffmpeg", "-encoders") + words(of: "ffmpeg", "-muxers"))
            let version = try words(of: "ffprobe", "-version").dropFirst(2).first ?? ""
            let missing = ["aac", "flac", "libmp3lame", "libopus", "chromaprint"].filter {
                !abilities.contains($0)
            }
            return missing.isEmpty
                ? (.fine, "version \(version) has all required features.")
                : (.broken, "this build lacks \(missing.joined(separator: ", ")). \(advice)")
        }
    }
}
