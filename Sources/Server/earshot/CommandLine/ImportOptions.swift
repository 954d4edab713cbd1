import SystemSupport

/// What to import, and for whom.
struct ImportOptions: Equatable, Sendable {
    enum Source: Equatable, Sendable {
        case files([FilePath])
        /// Of a NetEase playlist or an OpenSubsonic server.
        case address(String)
    }

    let source: Source
    let user: String
    /// Their name in the other program.
    let sourceUser: String?
    let data: FilePath
    let isDryRun: Bool

    init(_ values: FlagValues) throws(UsageError) {
        guard let first = values.operands.first, !first.isEmpty else {
            throw UsageError("specify what to import, for example: earshot import navidrome.db --user admin")
        }
        guard let user = values[.user] else {
            throw UsageError(
                "specify who gets the data with --user NAME. \"earshot user list\" shows the users.")
        }
        let isAddress = ["http://", "https://"].contains(where: first.lowercased().hasPrefix)
        guard !isAddress || values.operands.count == 1 else {
            throw UsageError("specify either one address, or files.")
        }
        source = isAddress ? .address(first) : .files(values.operands.map(values.path))
        self.user = user
        sourceUser = values[.fromUser]
        data = try values.dataFolder()
        isDryRun = try values.isOn(.dryRun)
    }
}

extension Flag {
    static let user = Flag(name: "user", valueName: "NAME", help: "The Earshot user who gets the data.")
    static let fromUser = Flag(
        name: "from-user", valueName: "NAME",
        help: "Their name in the other program or on the other server. Default: the same name")
    static let dryRun = Flag(
        name: "dry-run", valueName: nil, help: "Shows what would be added, and changes nothing.")
}
