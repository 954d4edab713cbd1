import Foundation

/// Makes the sound: AVPlayer in an app, and libmpv in `earshot play`.
@MainActor
public protocol AudioOutput: AnyObject {
    /// The formats that it plays. The server converts any other.
    var decoders: Decoders { get }
    /// Called once, before any command. The output reads from `audio`, and reports what really happens to each load.
    func connect(to audio: AudioCache, report: @escaping @MainActor (AudioReport, LoadToken) -> Void)
    func perform(_ command: AudioCommand)
}

extension Volume {
    /// What to multiply the samples by, from 0 to 1. The square makes a slider's steps sound even.
    public var amplitude: Double { pow(Double(percent) / 100, 2) * pow(10, Double(gain) / 2000) }
}
