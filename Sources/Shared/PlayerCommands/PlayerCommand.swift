import SystemSupport

/// The commands that `earshot` lists, and hands on to `earshot-play`.
public enum PlayerCommand: String, CommandSyntax {
    case play
    case search
    case download
    case login
    case logout

    public static let tokenVariable = "EARSHOT_TOKEN"

    public var summary: String {
        switch self {
        case .play: "Open the terminal player, and play the best match for a query if there is one."
        case .search: "Search the library. Exits with 1 if nothing matches."
        case .download:
            "Download the best match for a query. With no query, resume earlier downloads."
        case .login: "Sign in to a server, or switch to a saved one. With no address, list saved servers."
        case .logout: "Sign out, and erase the queue and the downloads on this machine."
        }
    }

    public var essentials: String {
        switch self {
        case .play, .download: "[QUERY]"
        case .search: "QUERY"
        case .login: "[URL]"
        case .logout: ""
        }
    }

    public var flags: [Flag] {
        switch self {
        case .play: [.server, .scope, .jsonLines, .audioDevice, .metered, .playerData]
        case .search: [.server, .scope, .jsonLines, .limit, .playerData]
        case .download: [.server, .scope, .jsonLines, .quality, .playerData]
        case .login: [.user, .playerData]
        case .logout: [.server, .forget, .discard, .playerData]
        }
    }

    public var takesOperands: Bool { self != .logout }
    public var actions: [HelpRow] { [] }

    public var secrets: [HelpRow] {
        flags.contains(.scope) ? [(Self.tokenVariable, "A token to use in place of the stored sign-in.")] : []
    }
}

extension Flag {
    public static let server = Flag(
        name: "server", valueName: "URL",
        help: "The server address. Default: the last one used with earshot login")
    public static let scope = Flag(
        name: "scope", valueName: "KIND",
        help: "The type of result: all, artists, albums or tracks. Default: all")
    public static let jsonLines = Flag(
        name: "json", valueName: nil, help: "Prints JSON, one object on each line.")
    public static let limit = Flag(
        name: "limit", valueName: "N", help: "The maximum number of results. Default: 50")
    public static let quality = Flag(
        name: "quality", valueName: "KBPS", help: "One of source, 256, 192, 128 and 96. Default: source")
    public static let audioDevice = Flag(
        name: "audio-device", valueName: "NAME",
        help: "The audio output, such as alsa/hw:1 or pulse. Default: the system default")
    public static let metered = Flag(
        name: "metered", valueName: nil,
        help: "Saves data: streams at 192 kbit/s, and preloads less.")
    public static let user = Flag(
        name: "user", valueName: "NAME",
        help: "The username. Prompts for the password, or reads it from standard input.")
    public static let forget = Flag(
        name: "forget", valueName: nil, help: "Also removes the server from the saved list.")
    public static let discard = Flag(
        name: "discard", valueName: nil,
        help: "Signs out even if edits and plays have not been synced.")
    public static let playerData = Flag(
        name: "player-data", valueName: "DIR",
        help: "Where the player keeps sign-ins and music. Default: ~/.local/share/earshot-play")
}
