import EarshotKit
import Foundation

/// A command cannot do what it was asked to.
struct CommandError: Error, CustomStringConvertible {
    static let signedOut = CommandError(
        "Your session has ended. Sign in again with earshot login URL")
    static let noDevice = CommandError(
        "No audio device was found. Connect one, or select one with --audio-device.")

    let description: String

    init(_ description: String) {
        self.description = description
    }

    init(noMatchFor query: String) {
        self.init("Nothing matches \"\(query)\". Try fewer words, or pinyin.")
    }
}

extension Error {
    /// The cause and the way out, for a person.
    var explanation: String {
        if (self as? APIError)?.code == .signInNeeded { return CommandError.signedOut.description }
        return (self as? any LocalizedError)?.errorDescription ?? "\(self)"
    }
}

extension PlaybackFailure {
    var explanation: String { "Couldn't play \"\(title)\". \(fault.explanation)" }
}
