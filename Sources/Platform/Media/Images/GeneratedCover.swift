import CVips
import Cryptography
import Foundation
import SystemSupport

/// A generated cover: a title under the waveform of two voices, in colours that follow from a seed.
public struct GeneratedCover: Sendable {
    /// The least that Apple Podcasts accepts.
    public static let side = 1400

    private static let font = "Noto Sans CJK SC, WenQuanYi Micro Hei, sans Bold 15"
    private static let titleLengthLimit = 90
    private static let threads = BlockingPool(name: "posters", threads: 1)

    private let title: String
    private let dice: [Double]

    /// Covers with the same seed have the same colours.
    public init(title: String, seed: String) {
        let limit = Self.titleLengthLimit
        self.title = title.count > limit ? title.prefix(limit) + "…" : title
        self.dice = Digest.of(seed.utf8).map { Double($0) / 256 }
    }

    public func jpeg() async throws -> [UInt8] {
        try await Self.threads.run {
            guard Thumbnailer.isStarted else { throw Thumbnailer.Failure.unreadable }
            let pixels = background()
            // A title that no font can draw must not cost an episode its cover.
            guard let jpeg = draw(title, on: pixels) ?? draw("·", on: pixels) else {
                throw Thumbnailer.Failure.unreadable
            }
            return jpeg
        }
    }

    private func draw(_ text: String, on pixels: [UInt8]) -> [UInt8]? {
        var jpeg: UnsafeMutableRawPointer?
        var length = 0
        let result = earshot_vips_poster(pixels, Int32(Self.side), text, Self.font, &jpeg, &length)
        defer { earshot_vips_free(jpeg) }
        return result == EarshotImageOK ? Array(UnsafeRawBufferPointer(start: jpeg, count: length)) : nil
    }

    private func background() -> [UInt8] {
        let light = Self.colour(hue: dice[0], brightness: 0.78)
        let dark = Self.colour(hue: dice[0] + 0.06, brightness: 0.24)
        let side = Self.side
        var pixels = [UInt8](repeating: 0, count: side * side * 3)
        for row in 0..<side {
            let y = Double(row) / Double(side)
            for column in 0..<side {
                let x = Double(column) / Double(side)
                let shade = min(y * 0.9 + x * 0.2, 1)
                let base = light * (1 - shade) + dark * shade
                let colour = base + (255 - base) * waveform(atX: x, y: y)
                let place = (row * side + column) * 3
                pixels[place] = UInt8(colour.x)
                pixels[place + 1] = UInt8(colour.y)
                pixels[place + 2] = UInt8(colour.z)
            }
        }
        return pixels
    }

    /// How much white there is at a point: rounded bars that swell and ebb in turns, one voice fainter than the other.
    private func waveform(atX x: Double, y: Double) -> Double {
        let margin = 0.072
        let middle = 0.27
        let turnLength = 7
        let barCount = 21
        let pitch = (1 - 2 * margin) / Double(barCount)
        let bar = Int(((x - margin) / pitch).rounded(.down))
        guard (0..<barCount).contains(bar), abs(y - middle) < 0.2 else { return 0 }

        let swell = sin(.pi * (Double(bar % turnLength) + 0.5) / Double(turnLength))
        let reach = 0.16 * swell * (0.35 + 0.65 * dice[(bar + 1) % dice.count])
        let offset = (x: x - margin - (Double(bar) + 0.5) * pitch, y: max(abs(y - middle) - reach, 0))
        let inside = (pitch * 0.28 - hypot(offset.x, offset.y)) * Double(Self.side)
        return min(max(inside, 0), 1) * ((bar / turnLength).isMultiple(of: 2) ? 0.94 : 0.5)
    }

    private static func colour(hue: Double, brightness: Double) -> SIMD3<Double> {
        let channels = [0, 1, 2].map { 0.62 + 0.38 * cos(2 * .pi * (hue - Double($0) / 3)) }
        return SIMD3(channels) * brightness * 255
    }
}
