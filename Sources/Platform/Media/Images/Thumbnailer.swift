import CVips
import SystemSupport

/// Shrinks, measures and crops pictures with libvips.
public final class Thumbnailer: Sendable {
    public enum Failure: Error, Equatable, CustomStringConvertible {
        case unreadable
        case tooManyPixels

        public var description: String {
            switch self {
            case .unreadable: "it is damaged, or is not an image"
            case .tooManyPixels: "it has more than \(Thumbnailer.pixelLimit / 1_000_000) megapixels"
            }
        }
    }

    /// The raw value is JPEG's.
    public enum Quality: Int32, Sendable {
        case forShowing = 84
        /// For a picture from which others are made.
        case forKeeping = 93
    }

    /// The largest picture file that is read.
    public static let byteLimit = 64 * 1024 * 1024
    public static let pixelLimit: Int64 = 120_000_000

    static let isStarted = earshot_vips_start()

    private let threads: BlockingPool

    public init(threads: Int) {
        self.threads = BlockingPool(name: "pictures", threads: threads)
    }

    /// Whether a file starts as a picture of a known format does. A failed download often does not. Blocks.
    public static func isPicture(_ file: OpenFile) throws(FileError) -> Bool {
        let head = try file.read(upTo: 12, at: 0)
        let marks: [[UInt8]] =
            [[0xFF, 0xD8]] + [[0x89] + "PNG".utf8]
            + ["RIFF", "GIF8", "II*\0", "MM\0*"].map { Array($0.utf8) }
        return marks.contains { head.starts(with: $0) } || ExternalPictureFormat(head: head) != nil
    }

    /// An upright sRGB JPEG without metadata that fits a square of `side` pixels. It is never enlarged.
    public func jpeg(of picture: [UInt8], side: Int, quality: Quality = .forShowing) async throws -> [UInt8] {
        let picture = try await inTrustedFormat(picture)
        return try await convert(picture) {
            earshot_vips_thumbnail(
                picture, picture.count, Int32(side), quality.rawValue, Self.pixelLimit, $0, $1)
        }
    }

    /// Turns one of this type's own JPEGs clockwise, and then cuts a square out of it.
    public func square(
        of jpeg: [UInt8], quarterTurns: Int, left: Int, top: Int, side: Int
    ) async throws -> [UInt8] {
        try await convert(jpeg) {
            earshot_vips_square(
                jpeg, jpeg.count, Int32(quarterTurns), Int32(left), Int32(top), Int32(side),
                Quality.forKeeping.rawValue, $0, $1)
        }
    }

    /// Upright. The start of a file is usually enough.
    public func size(of picture: [UInt8]) async throws -> (width: Int, height: Int) {
        let picture = try await inTrustedFormat(picture)
        return try await threads.runCancellable { _, _ in
            var width: Int32 = 0
            var height: Int32 = 0
            guard Self.isStarted, !picture.isEmpty,
                earshot_vips_measure(picture, picture.count, &width, &height)
            else { throw Failure.unreadable }
            return (Int(width), Int(height))
        }
    }

    private func inTrustedFormat(_ picture: [UInt8]) async throws -> [UInt8] {
        guard let format = ExternalPictureFormat(head: picture) else { return picture }
        return try await threads.runCancellable { try format.png(of: picture, or: $1) }
    }

    private typealias Conversion =
        @Sendable (
            _ jpeg: UnsafeMutablePointer<UnsafeMutableRawPointer?>, _ length: UnsafeMutablePointer<Int>
        ) ->
        EarshotImageResult

    private func convert(_ picture: [UInt8], by conversion: @escaping Conversion) async throws -> [UInt8] {
        try await threads.runCancellable { _, _ in
            guard Self.isStarted, !picture.isEmpty else { throw Failure.unreadable }
            var jpeg: UnsafeMutableRawPointer?
            var length = 0
            let result = conversion(&jpeg, &length)
            defer { earshot_vips_free(jpeg) }

            switch result {
            case EarshotImageOK: return Array(UnsafeRawBufferPointer(start: jpeg, count: length))
            case EarshotImageTooLarge: throw Failure.tooManyPixels
            default: throw Failure.unreadable
            }
        }
    }
}
