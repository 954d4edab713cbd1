import SystemSupport

/// The pictures that are decoded by FFmpeg, in a child process, because libvips does not trust its own loaders of them.
/// The raw value is FFmpeg's name for the container.
enum ExternalPictureFormat: String {
    case bmp = "bmp_pipe"
    case avif = "mov"
    case jpegXL = "jpegxl_pipe"

    private static let waitLimit = Duration.seconds(60)
    /// Larger than any picture that is shown or kept.
    private static let sideLimit = 4096

    init?(head: [UInt8]) {
        if head.has("BM", at: 0) {
            self = .bmp
        } else if head.has("ftypavi", at: 4) {
            self = .avif
        } else if head.starts(with: [0xFF, 0x0A]) || head.has("JXL ", at: 4) {
            self = .jpegXL
        } else {
            return nil
        }
    }

    /// Blocks.
    func png(of picture: [UInt8], or cancellation: Cancellation) throws -> [UInt8] {
        let fitting =
            "'min(iw,\(Self.sideLimit))':'min(ih,\(Self.sideLimit))':force_original_aspect_ratio=decrease"
        let input: [FilePath] = [
            "-v", "error", "-nostdin", "-protocol_whitelist", "file", "-f", FilePath(rawValue),
            "-max_pixels", "\(Thumbnailer.pixelLimit)",
        ]
        let output: [FilePath] = [
            "-map", "0:v:0", "-frames:v", "1", "-vf", "scale=\(fitting),format=rgba", "-c:v", "png",
            "-compression_level", "1", "-f", "image2pipe", "pipe:1",
        ]
        do {
            return try OpenFile.lend(picture) { path in
                try Command("ffmpeg", input + ["-i", FFmpeg.url(of: path)] + output).run(
                    by: Deadline(after: Self.waitLimit, or: cancellation),
                    outputLimit: 2 * Thumbnailer.byteLimit)
            }
        } catch is ProcessError {
            throw Thumbnailer.Failure.unreadable
        }
    }
}
