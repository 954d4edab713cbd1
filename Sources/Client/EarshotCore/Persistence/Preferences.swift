import EarshotModel

/// What belongs to this device.
public struct Preferences: Equatable, Sendable {
    static let version = 1

    let device: DeviceID
    let volume: Int
    let evensOutLoudness: Bool
    let repeatMode: Queue.Repeat
    /// The server's time of the last offer to carry on that the listener turned down.
    let declinedOffer: Timestamp?
    // codec: default if missing
    var speech = SpeechSettings()
    let correctionsSeen: Int64?
    let radio: RadioSeed?
}
