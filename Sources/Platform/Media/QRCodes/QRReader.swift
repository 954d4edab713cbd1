import SystemSupport

/// Finds a QR code with zbar, in a child process because the pixels are untrusted.
public enum QRReader {
    private static let timeLimit = Duration.seconds(20)
    private static let textByteLimit = 8192
    /// zbarimg's exit status for a picture without a code.
    private static let nothingFound: Int32 = 4

    /// `pixels` has one byte for each, row by row. `nil` if it shows no code. Blocks.
    public static func text(in pixels: [UInt8], width: Int, workingIn parent: FilePath) throws -> String? {
        let folder = try WorkingFolder(in: parent)
        defer { withExtendedLifetime(folder) {} }
        let file = folder.path / "picture.pgm"
        try file.write(Array("P5 \(width) \(pixels.count / width) 255\n".utf8) + pixels)
        let options: [FilePath] = [
            "--quiet", "--raw", "--oneshot", "--nodbus", "-Sdisable", "-Sqrcode.enable",
        ]
        do {
            let output = try Command("zbarimg", options + [file])
                .run(by: Deadline(after: timeLimit), outputLimit: textByteLimit)
            return String(decoding: output, as: UTF8.self)
        } catch ProcessError.ended(.exited(nothingFound), _) {
            return nil
        }
    }
}
