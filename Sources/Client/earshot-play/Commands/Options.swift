import EarshotKit
import Foundation
import PlayerCommands
import SystemSupport

/// What the command line and the environment say.
struct Options {
    /// The operands as one text: a query, or an address.
    let text: String
    let server: String?
    let token: String?
    let folder: URL
    let scope: SearchScope
    let limit: Int
    let quality: Quality
    let printsJSON: Bool
    let audioDevice: String?
    let isMetered: Bool
    let user: String?
    let forgets: Bool
    let discardsEdits: Bool

    init(_ values: FlagValues, of command: PlayerCommand) throws(UsageError) {
        text = values.operands.joined(separator: " ").trimmingCharacters(in: .whitespacesAndNewlines)
        guard !text.isEmpty || command != .search else {
            throw UsageError("enter a search query, for example: earshot search yueguang")
        }
        guard text.unicodeScalars.count <= SearchResults.queryLengthLimit || command == .login else {
            throw UsageError(
                "a query can have at most \(SearchResults.queryLengthLimit) characters. Shorten it.")
        }
        server = values[.server]
        user = values[.user]
        audioDevice = values[.audioDevice]
        token = values.environment[PlayerCommand.tokenVariable]?.trimmingCharacters(
            in: .whitespacesAndNewlines)
        guard token?.unicodeScalars.allSatisfy({ ("!"..."~").contains($0) }) != false else {
            throw UsageError("\(PlayerCommand.tokenVariable) must contain only the sign-in token.")
        }
        folder = URL(filePath: try values.dataFolder(.playerData, named: "earshot-play"))
        scope = try values.choice(.scope) ?? .all
        limit = try values.number(.limit, in: 1...PageRequest.longest) ?? 50
        quality =
            try values.choice(.quality) { $0.kilobitsPerSecond.map(String.init) ?? $0.rawValue } ?? .source
        printsJSON = try values.isOn(.jsonLines)
        isMetered = try values.isOn(.metered)
        forgets = try values.isOn(.forget)
        discardsEdits = try values.isOn(.discard)
    }
}
